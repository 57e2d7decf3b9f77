#pragma once

#include <dlx/sudoku/model.hpp>

#include <optional>

namespace dlx::scoring::detail {

/// A grid as a choice of one *template* for each digit: all the cells that it fills. Where rules
/// add to the rows, columns and boxes, fractions of single digits can score well above any
/// completion, but fractions of templates hardly do. So the bound is far better.
class Templates {
 public:
  /// Nothing if a rule ties different digits together, or there are more than `most` templates.
  static std::optional<Templates> of(const sudoku::Model& model, const sudoku::Grid& grid,
                                     std::size_t most);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] sudoku::Grid decode(std::span<const OptionId> cover) const;

 private:
  explicit Templates(sudoku::Shape shape);
  bool add_digit(const sudoku::Model& model, const sudoku::Grid& grid, int digit,
                 std::span<const int> digits_of_items, std::size_t most);

  sudoku::Shape shape_;
  /// Its items are the cells and then the digits. An option lists its digit first.
  Problem problem_;
};

}  // namespace dlx::scoring::detail
