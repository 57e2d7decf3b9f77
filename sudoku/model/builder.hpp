#pragma once

#include "model/constraints.hpp"

#include <dlx/sudoku/model.hpp>

#include <string>
#include <vector>

namespace dlx::sudoku::detail {

/// A model under way. The options of the candidates must come first, but any rule may add to them,
/// so all options wait until the end.
class Builder {
 public:
  /// With an item for each cell.
  explicit Builder(Shape shape);

  [[nodiscard]] Shape shape() const { return shape_; }
  Problem& problem() { return problem_; }
  /// Adds an item "NAME#DIGIT" for each digit, which those cells' options of that digit hold.
  /// Returns the first.
  ItemId add_digit_items(const std::string& name, std::span<const int> cells, bool are_primary);
  void hold(int cell, int digit, WeightedUse use) {
    uses_[cell * shape_.size() + digit - 1].push_back(use);
  }
  /// A colored use that agrees with only that digit in that cell.
  Use digit_in(int cell, int digit);
  void add_option(std::vector<WeightedUse> uses, Cost cost = 0) {
    others_.emplace_back(std::move(uses), cost);
  }

  Problem finish(const Grid& grid, const CostOfDigit& cost_of);

 private:
  Shape shape_;
  Problem problem_;
  /// By cell and digit.
  std::vector<std::vector<WeightedUse>> uses_;
  std::vector<Use> colored_;
  std::vector<std::pair<std::vector<WeightedUse>, Cost>> others_;
};

}  // namespace dlx::sudoku::detail
