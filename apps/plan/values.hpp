#pragma once

#include "plan/table.hpp"

#include <cstdint>
#include <map>

namespace dlx::plan {

/// The values of one column. Cells that a person takes for the same are one value.
struct Values {
  static constexpr std::uint32_t blank = ~std::uint32_t{0};

  /// By row: the number of its value, or `blank`.
  std::vector<std::uint32_t> of_row;
  /// By value: the first row that has it.
  std::vector<std::size_t> first_rows;
};

using ValuesByColumn = std::map<std::size_t, Values>;

/// Throws `Error`, naming both lines, if two cells may or may not be the same. With `is_exact`,
/// only equal text is the same.
Values read_values(const Table& table, std::size_t column, bool is_exact);

}  // namespace dlx::plan
