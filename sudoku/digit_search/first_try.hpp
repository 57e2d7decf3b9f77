#pragma once

#include "digit_search/digit_search.hpp"

#include <dlx/sudoku/solve.hpp>
#include <dlx/watchdog.hpp>

namespace dlx::sudoku::detail {

/// Decides which variants the digit search gets, and how long it may take before the engines do.
/// It keeps the search for as long as the grids have the same rules.
class FirstTry {
 public:
  /// As `Statistics::engine` and `Settings::without` name it.
  static constexpr std::string_view name = "digits";

  struct Outcome {
    Result<std::uint64_t> solutions;
    /// Then `visit` has been shown nothing.
    bool gave_up = true;
  };

  /// Counts up to `limit` solutions, and shows each to `visit` unless that is empty.
  Outcome run(const Grid& grid, const Settings& settings, std::uint64_t limit,
              const SolutionVisitor& visit);

 private:
  bool prepare(const Grid& grid, const Settings& settings);
  [[nodiscard]] bool should_give_up(std::uint64_t solutions, bool only_counts) const;

  /// It keeps the rules that the search refers to.
  std::optional<Grid> ruled_;
  std::optional<DigitSearch> search_;
  /// Nothing where the engines would be far slower.
  std::optional<std::uint64_t> most_work_;
};

}  // namespace dlx::sudoku::detail
