#pragma once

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
  };

  /// By its name in any case, unless just one has that very spelling. Throws `Error` if several do.
  [[nodiscard]] std::optional<std::size_t> find_column(std::string_view name) const;
  /// The same, but it throws if there is none too.
  [[nodiscard]] std::size_t column(std::string_view name) const;
  [[nodiscard]] Error error(const Row& row, std::string_view cause) const {
    return {file, row.line, cause};
  }

  std::string file;
  char separator = ',';
  Row header;
  std::vector<Row> rows;
};

/// Reads CSV, split by commas, semicolons or tabs. Throws `Error` at a fault.
Table read_table(std::istream& input, const std::string& name, const Warn& warn = {});

/// From names down the side and across the top to the columns "row", "column" and "cost". A blank
/// cell makes no row.
Table unfold_grid(const Table& grid);

/// With its line end. A spreadsheet that opens it takes no cell for a formula.
std::string to_csv(std::span<const std::string> cells, char separator);

/// `text` in small letters, also beyond ASCII.
std::wstring folded(const std::string& text);

}  // namespace dlx::plan
