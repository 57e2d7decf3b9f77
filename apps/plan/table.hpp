#pragma once

#include <dlx/amounts.hpp>
#include <dlx/error.hpp>

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dlx::plan {

inline constexpr std::size_t max_table_rows = 1'000'000;
inline constexpr std::size_t max_table_cells = 10'000'000;
inline constexpr std::size_t max_table_bytes = std::size_t{256} << 20;

/// A spreadsheet. Every row has a cell for each column.
struct Table {
  struct Row {
    std::vector<std::string> cells;
    std::size_t line = 0;
    /// If not, it only declares values that the rules must count.
    bool can_be_chosen = true;
    std::optional<Amount> cost{};
    /// Its line in each table that was joined to the first. A line is 0 where that table has no
    /// part in it.
    std::vector<std::size_t> further_lines{};
  };
  /// A table that was joined to the first, and the first of the columns that it brought.
  struct Source {
    std::string file;
    std::size_t first_column = 0;
    char separator = ',';
  };

  /// By its name in any case, unless just one has that very spelling. Throws `Error` if several do.
  [[nodiscard]] std::optional<std::size_t> find_column(std::string_view name) const;
  /// The same, but it throws if there is none too.
  [[nodiscard]] std::size_t column(std::string_view name) const;
  /// Why there is none, with the nearest match.
  [[nodiscard]] std::string complaint_of_column(std::string_view name) const;

  /// Where a cell came from: 0 for the first table, and 1 for the next.
  [[nodiscard]] std::size_t source_of(const Row& row, std::size_t column) const;
  [[nodiscard]] const std::string& file_of(const Row& row, std::size_t column) const;
  [[nodiscard]] std::size_t line_of(const Row& row, std::size_t column) const;
  [[nodiscard]] Error error(const Row& row, std::string_view cause) const {
    return {file_of(row, 0), line_of(row, 0), cause};
  }
  [[nodiscard]] Error error(const Row& row, std::size_t column, std::string_view cause) const;

  [[nodiscard]] Notation notation_of(std::size_t column, std::optional<char> decimal_mark) const;
  /// Throws `Error` if the cell is no number, or is in doubt.
  [[nodiscard]] Amount amount(const Row& row, std::size_t column, const Notation& notation) const;

  /// As where files were joined. Throws `Error` at one that differs from the first.
  void drop_repeated_headers();

  std::string file;
  char separator = ',';
  Row header;
  std::vector<Row> rows;
  std::vector<Source> joined{};
};

/// Reads CSV, split by commas, semicolons or tabs. It may have no row below its header. Throws
/// `Error` at a fault.
Table read_table(std::istream& input, const std::string& name);

/// Whether the numbers under such a heading name things, as under "id" or "room", and are no
/// amounts.
bool names_ids(std::string_view heading);

/// Also true of one that has been guarded already, by a ' before it.
bool starts_as_formula(std::string_view cell);
/// With its line end. A spreadsheet that opens it takes no cell for a formula.
std::string to_csv(std::span<const std::string> cells, char separator);

}  // namespace dlx::plan
