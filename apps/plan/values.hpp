#pragma once

#include "plan/table.hpp"

#include <cstdint>
#include <map>
#include <unordered_map>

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

/// Tells which value of a column some text from elsewhere is.
class ValueFinder {
 public:
  ValueFinder(const Table& table, std::size_t column, const Values& values, bool is_exact);

  std::optional<std::uint32_t> find(const std::string& text);
  /// Why it finds none, with the nearest match.
  [[nodiscard]] std::string complaint_of(std::string_view text) const;

 private:
  std::string heading_;
  bool is_exact_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::optional<std::uint32_t>> by_text_;
  std::unordered_map<std::string, std::uint32_t> by_key_;
};

}  // namespace dlx::plan
