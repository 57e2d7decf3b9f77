#include "model/combinations.hpp"

namespace dlx::sudoku::detail {
namespace {

void extend(Digits chosen, int largest, int count, int sum, std::vector<Digits>& found) {
  const int steps = count * (count - 1) / 2;
  if (count > largest || sum < count + steps || sum > count * largest - steps ||
      found.size() > most_combinations)
    return;
  if (count == 0) return found.push_back(chosen);
  extend(chosen | only(largest), largest - 1, count - 1, sum - largest, found);
  extend(chosen, largest - 1, count, sum, found);
}

}  // namespace

std::optional<std::vector<Digits>> combinations(int size, int count, int sum) {
  std::vector<Digits> found;
  extend(0, size, count, sum, found);
  if (found.size() > most_combinations) return std::nullopt;
  return found;
}

}  // namespace dlx::sudoku::detail
