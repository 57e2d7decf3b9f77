#pragma once

#include <dlx/problem.hpp>
#include <dlx/settings.hpp>
#include <dlx/sudoku/grid.hpp>

#include <functional>
#include <span>

namespace dlx::sudoku {

using CostOfDigit = std::function<Cost(int cell, int digit)>;

/// A grid as an exact-cover problem. There is an item for each cell ("r1c4"), and for each digit
/// in each row ("r1#7"), column ("c4#7"), box ("b2#7") and, if the rules say so, diagonal ("d1#7").
/// There is an option for each candidate, by cell and then by digit. So a blank 9x9 grid has 324
/// items and 729 options. The grid's own rules add items, and options after those.
Problem encode(const Grid& grid, const CostOfDigit& cost_of = {});

/// One problem for all grids of a shape: that of the blank grid, with the givens as settings.
class Model {
 public:
  explicit Model(Shape shape, const CostOfDigit& cost_of = {})
      : blank_(shape), problem_(encode(blank_, cost_of)) {}
  /// For all grids that share the regions and rules of this one.
  static Model for_rules_of(const Grid& grid, const CostOfDigit& cost_of = {});
  [[nodiscard]] bool is_for(const Grid& grid) const { return blank_.shares_rules_of(grid); }

  [[nodiscard]] Shape shape() const { return blank_.shape(); }
  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] OptionId option(int cell, int digit) const {
    return static_cast<OptionId>(cell * shape().size() + digit - 1);
  }
  [[nodiscard]] Candidate candidate(OptionId option) const {
    return {static_cast<int>(option) / shape().size(),
            static_cast<int>(option) % shape().size() + 1};
  }

  /// `settings`, forcing the givens of `grid` and forbidding what its pencil marks leave out.
  [[nodiscard]] Settings settings_for(const Grid& grid, Settings settings) const;
  [[nodiscard]] Grid decode(std::span<const OptionId> cover) const;

 private:
  Model(Grid blank, Problem problem) : blank_(std::move(blank)), problem_(std::move(problem)) {}

  Grid blank_;
  Problem problem_;
};

}  // namespace dlx::sudoku
