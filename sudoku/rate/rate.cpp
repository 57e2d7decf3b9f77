#include "rate/rater.hpp"
#include "searcher.hpp"

#include <array>

namespace dlx::sudoku {

std::string_view to_string(Level level) {
  constexpr std::array<std::string_view, 4> names{"easy", "medium", "hard", "expert"};
  return names.at(static_cast<std::size_t>(level));
}

std::vector<Result<Rating>> rate(std::span<const Grid> puzzles, const Settings& settings,
                                 const RateQuery& query) {
  detail::Searcher searcher;
  detail::Rater rater;
  std::vector<Result<Rating>> ratings;
  for (const auto& [count, status, statistics] : searcher.count(puzzles, settings, 2)) {
    const Grid& puzzle = puzzles[ratings.size()];
    Result<Rating>& rating = ratings.emplace_back();
    rating = {{count == 0   ? 0
               : count == 1 ? 1
                            : 2},
              status == Status::stopped ? status : Status::complete,
              statistics};
    if (count != 1 || status != Status::complete) continue;
    // Only the steps past the last technique need the solution.
    Result<std::optional<Grid>> solved{puzzle};
    if (query.lists_steps) solved = searcher.solve({&puzzle, 1}, settings).front();
    rating.status = solved.status;
    if (solved.value) rating.value = rater.rate(puzzle, *solved.value, query);
  }
  return ratings;
}

Result<Rating> rate(const Grid& puzzle, const Settings& settings, const RateQuery& query) {
  return rate({&puzzle, 1}, settings, query).front();
}

}  // namespace dlx::sudoku
