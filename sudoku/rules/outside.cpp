// The rules whose clues stand outside the grid.
#include <dlx/sudoku/rules.hpp>

#include <algorithm>

namespace dlx::sudoku::rules {
namespace {

/// An automaton along a row or a column, with two numbers as its state. `next` is also given the
/// highest digit.
using State = std::pair<int, int>;

template <class Next, class Accepts>
Rule along_house(std::string name, std::vector<int> cells, int clue, Next next, Accepts accepts) {
  const auto encode = [=](Encoder& encoder) {
    const Shape shape = encoder.shape();
    const int step = std::ssize(cells) == shape.size() ? cells[1] - cells[0] : 0;
    const auto strays = [=](int a, int b) {
      return b - a != step || (shape.row(a) != shape.row(b) && shape.column(a) != shape.column(b));
    };
    if (step == 0 || std::ranges::adjacent_find(cells, strays) != cells.end())
      throw Error("a clue outside the grid needs a whole row or column, in order");
    encoder.require_automaton(
        cells, State{}, [&](State state, int digit) { return next(state, digit, shape.size()); },
        accepts);
  };
  return {std::move(name), encode, std::move(cells), clue};
}

std::optional<State> only_if(bool is_allowed, State state) {
  return is_allowed ? std::optional(state) : std::nullopt;
}

}  // namespace

Rule little_killer(std::vector<int> cells, int sum, std::pair<int, int> step) {
  const auto encode = [=](Encoder& encoder) {
    std::vector<Encoder::Term> terms;
    terms.reserve(cells.size());
    for (const int cell : cells) terms.push_back({cell});
    encoder.require_sum(terms, sum);
  };
  return {"little-killer", encode, std::move(cells), sum, {step.first, step.second}};
}

Rule sandwich(std::vector<int> cells, int sum) {
  const auto next = [sum](State state, int digit, int top) {
    const auto [crusts, filling] = state;
    if (digit == 1 || digit == top)
      return only_if(crusts == 0 || (crusts == 1 && filling == sum), {crusts + 1, 0});
    return crusts == 1 ? only_if(filling + digit <= sum, {1, filling + digit}) : state;
  };
  return along_house("sandwich", std::move(cells), sum, next,
                     [](State state) { return state.first == 2; });
}

Rule x_sum(std::vector<int> cells, int sum) {
  const auto next = [sum](State state, int digit, int /*top*/) {
    const auto [total, to_add] = state;
    if (total > 0 && to_add == 0) return only_if(true, state);
    const State later{total + digit, (total == 0 ? digit : to_add) - 1};
    return only_if(later.second == 0 ? later.first == sum : later.first < sum, later);
  };
  return along_house("x-sum", std::move(cells), sum, next,
                     [](State state) { return state.second == 0; });
}

Rule skyscraper(std::vector<int> cells, int seen) {
  const auto next = [seen](State state, int digit, int /*top*/) {
    const auto [tallest, count] = state;
    return digit <= tallest ? only_if(digit < tallest, state)
                            : only_if(count < seen, {digit, count + 1});
  };
  return along_house("skyscraper", std::move(cells), seen, next,
                     [seen](State state) { return state.second == seen; });
}

}  // namespace dlx::sudoku::rules
