#include "rate/rater.hpp"

#include "rate/techniques.hpp"

#include <algorithm>
#include <array>

namespace dlx::sudoku::detail {
namespace {

struct Technique {
  Level level;
  bool (*apply)(Worksheet&);
};

template <bool (*Apply)(Worksheet&, int), int Size>
bool of_size(Worksheet& sheet) {
  return Apply(sheet, Size);
}

/// The easiest first.
constexpr auto techniques = std::to_array<Technique>({
    {Level::easy, hidden_singles},
    {Level::easy, naked_single},
    {Level::easy, limits_and_pairs},
    {Level::easy, sums_and_lines},
    {Level::medium, locked_candidates},
    {Level::medium, of_size<naked_subset, 2>},
    {Level::medium, of_size<hidden_subset, 2>},
    {Level::medium, of_size<implied_sums, 2>},
    {Level::hard, of_size<implied_sums, max_size>},
    {Level::hard, of_size<naked_subset, 3>},
    {Level::hard, of_size<hidden_subset, 3>},
    {Level::hard, of_size<fish, 2>},
    {Level::hard, of_size<wing, 2>},
    {Level::hard, of_size<fish, 3>},
    {Level::hard, of_size<wing, 3>},
    {Level::hard, of_size<naked_subset, 4>},
    {Level::hard, of_size<hidden_subset, 4>},
    {Level::hard, of_size<fish, 4>},
});

constexpr std::string_view last_resort = "trial and error";

struct Hardest {
  Level level = Level::easy;
  std::string_view technique = "none";
};

/// Goes on until the sheet is solved, or no technique gets further.
Hardest deduce(Worksheet& sheet) {
  Hardest hardest;
  std::size_t untouched = 0;
  while (!sheet.is_solved()) {
    // A cage may show that it needs a digit without striking any, which is a reason to go round.
    const auto needs = sheet.needs();
    std::size_t next = 0;
    while (next < techniques.size() && !techniques[next].apply(sheet) && sheet.needs() == needs)
      ++next;
    if (next == techniques.size()) return {Level::expert, last_resort};
    if (next < untouched) continue;
    untouched = next + 1;
    hardest = {techniques[next].level, sheet.technique()};
  }
  return hardest;
}

void place_by_trial(Worksheet& sheet, const Grid& solution) {
  int best = 0;
  int fewest = max_size + 1;
  for (int cell = 0; cell < sheet.shape().cells(); ++cell) {
    const int marks = std::popcount(sheet.marks(cell));
    if (marks == 0 || marks >= fewest) continue;
    fewest = marks;
    best = cell;
  }
  sheet.place({best, solution.digit(best)}, last_resort, [&] {
    return "any other digit in " + sheet.shape().cell_name(best) + " leads to no solution";
  });
}

}  // namespace

Worksheet& Rater::sheet_for(const Grid& puzzle) {
  return sheet_ && sheet_->is_for(puzzle) ? *sheet_ : sheet_.emplace(puzzle);
}

Level Rater::level_of(const Grid& puzzle) {
  Worksheet& sheet = sheet_for(puzzle);
  sheet.start(puzzle, nullptr, {});
  return deduce(sheet).level;
}

Rating Rater::rate(const Grid& puzzle, const Grid& solution, const RateQuery& query) {
  Rating rating{.solutions = 1};
  Worksheet& sheet = sheet_for(puzzle);
  sheet.start(puzzle, query.lists_steps ? &rating.steps : nullptr, query.symbols);
  const auto [level, technique] = deduce(sheet);
  rating.level = level;
  rating.technique = technique;
  while (query.lists_steps && !sheet.is_solved()) {
    place_by_trial(sheet, solution);
    deduce(sheet);
  }
  return rating;
}

}  // namespace dlx::sudoku::detail
