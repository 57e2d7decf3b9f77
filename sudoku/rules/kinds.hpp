#pragma once

#include <dlx/sudoku/grid.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace dlx::sudoku::detail {

/// What a file says of one rule.
struct Mark {
  Shape shape;
  std::vector<int> cells{};
  std::optional<int> value{};
  /// A second list, of cells or of numbers.
  std::vector<int> more{};
};

/// All that readers and writers know of a rule.
struct RuleKind {
  /// How f-puzzles writes it. The first two have no marks.
  enum class Form {
    flag,      ///< True or false.
    negative,  ///< Its key is in the list "negative".
    cell,
    cells,  ///< Each of them has the rule.
    area,
    pair,
    line,
    arrow,
    clone,
    quadruple,
    beside_house,
    beside_diagonal,
  };

  std::string_view name;
  std::string_view key;
  Form form = Form::flag;
  Rule (*make)(const Mark&) = nullptr;
  /// "{}" stands for the rule's value.
  std::string_view sentence;
  std::string_view color{};
  /// The name by which the extensions of f-puzzles know its drawings. Empty if SudokuPad draws it.
  std::string_view drawn_as{};
};

/// Null if there is none.
const RuleKind* kind_of(const Rule& rule);
const RuleKind* kind_with_key(std::string_view key, bool is_negative);

}  // namespace dlx::sudoku::detail
