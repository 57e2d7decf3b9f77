#include "io/readers.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace dlx::detail {
namespace {

constexpr std::string_view between_cells = ",; \t\"";

char separator_of(std::string_view line) {
  line = trim(line);
  const std::size_t at = line.find_first_of(",;\t");
  return at == std::string_view::npos ? ' ' : line[at];
}

/// "00" and "01" are the names of items, not bits.
std::optional<bool> parse_bit(std::string_view cell) {
  if (cell == "0" || cell == "1") return cell == "1";
  const auto value = cell.size() > 2 && (cell[1] == '.' || cell[1] == 'E')
                         ? parse_whole_number(cell)
                         : std::nullopt;
  if (!value || *value < 0 || *value > 1) return std::nullopt;
  return *value == 1;
}

bool is_empty_row(std::string_view line) { return take_field(line, between_cells).empty(); }

std::size_t count_cells(std::string_view row) {
  std::size_t cells = 0;
  while (!take_field(row, between_cells).empty()) ++cells;
  return cells;
}

/// A header may be split another way than the rows.
std::vector<std::string> cells_of_header(std::string_view line, char separator) {
  return split_cells(
      line, line.find(separator) != std::string_view::npos ? separator : separator_of(line));
}

/// The names in a header, or none if it gives sizes, which must then be right.
std::vector<std::string> read_header(std::string_view line, char separator, std::size_t rows,
                                     std::size_t columns) {
  std::vector<long long> sizes;
  std::string_view rest = line;
  while (const auto size = parse_integer(take_field(rest, between_cells))) sizes.push_back(*size);
  if (sizes.size() == count_cells(line) && sizes.size() <= 2 && sizes.size() != columns) {
    if (std::cmp_equal(sizes.back(), columns) &&
        (sizes.size() == 1 || std::cmp_equal(sizes[0], rows)))
      return {};
    throw Error(
        fmt::format("the sizes {} do not fit the matrix, which has {} rows and {} columns; correct "
                    "or remove them",
                    quote(line), rows, columns));
  }
  if (columns <= 2 && sizes.size() == columns && std::cmp_equal(sizes.back(), columns)) return {};
  auto names = cells_of_header(line, separator);
  if (names.size() != columns) {
    throw Error(
        fmt::format("the header has {} names for {} columns; name each, or start a title with '|'",
                    names.size(), columns));
  }
  if (const auto unnamed = std::ranges::find(names, ""); unnamed != names.end()) {
    throw Error(fmt::format("column {} has no name; name it", unnamed - names.begin() + 1));
  }
  return names;
}

/// Throws `Error` at a cell that is not a bit, so that a bad cell is not taken for a wrong length.
std::vector<bool> read_row(std::string_view line) {
  std::vector<bool> bits;
  const char separator = separator_of(line);
  const std::vector<std::string> cells = split_cells(line, separator);
  for (std::string_view rest : cells) {
    for (auto cell = take_field(rest, between_cells); !cell.empty();
         cell = take_field(rest, between_cells)) {
      const auto bit = parse_bit(cell);
      if (!bit) {
        throw Error(fmt::format("{} is in a matrix row; write 0 or 1, and start a title with '|'",
                                quote(cell)));
      }
      bits.push_back(*bit);
    }
  }
  // Several tabs may only line the columns up, unless the gaps could stand for the 0s.
  const bool is_lined_up = separator == '\t' && std::ranges::count(bits, false) != 0;
  if (std::ranges::count(cells, "") != 0 && !is_lined_up)
    throw Error("this row has an empty cell; write 0 or 1 there");
  return bits;
}

void add_row(Problem& problem, const std::vector<bool>& bits) {
  if (bits.size() != problem.item_count()) {
    throw Error(
        fmt::format("this row has {} values, not {}; give a 0 or 1 for each column, or the format "
                    "if this is no matrix",
                    bits.size(), problem.item_count()));
  }
  std::vector<Use> uses;
  for (ItemId column = 0; column < bits.size(); ++column) {
    if (bits[column]) uses.emplace_back(column);
  }
  problem.add_option(uses);
}

std::size_t bits_in(std::string_view cell) { return is_matrix_row(cell) ? 1 : 0; }

/// Drops the titles above the first row. The last of them stays if it is meant as a header.
void drop_titles(const ProblemText& text, std::vector<std::size_t>& lines) {
  const auto row =
      std::ranges::find_if(lines, [&](std::size_t line) { return is_matrix_row(text[line]); });
  if (row == lines.end()) return;
  const char separator = separator_of(text[*row]);
  const std::size_t columns = count_cells(text[*row]);
  const auto is_skipped = [&](std::size_t index) {
    const std::string_view line = trim(text[index]);
    const std::vector<std::string> cells = split_cells(text[index], separator);
    if (index == row[-1] && (cells.size() == columns || count_cells(line) == columns)) return false;
    if (line.starts_with('#')) return true;
    // Names above a row with a slip in it.
    if (cells.size() == columns && columns > 1 && index != row[-1] &&
        !is_title(split_cells(text[row[-1]], separator), 1, bits_in))
      return false;
    std::string_view rest = line;
    return is_title(cells, 1, bits_in) && !parse_integer(take_field(rest, between_cells)) &&
           (cells.size() == 1 || index != row[-1]);
  };
  // With spaces between the bits, words above them may as well be the items of a DLX file.
  if (separator != ' ')
    lines.erase(lines.begin(), std::find_if_not(lines.begin(), row, is_skipped));
}

/// A first line that fits both as a row and as names, or nearly so.
std::optional<std::string_view> doubt_of_header(std::string_view line, bool has_header) {
  const std::vector<std::string> cells = split_cells(line, separator_of(line));
  bool counts_up = true;
  for (std::size_t i = 0; i < cells.size(); ++i)
    counts_up = counts_up && cells[i] == std::to_string(i);
  if (!has_header && counts_up && cells.size() == 2 && separator_of(line) == ',')
    return "this line may be a row, or number the columns; pass --no-header or --header";
  const auto is_integer = [](const std::string& cell) { return parse_integer(cell).has_value(); };
  if (has_header && !is_title(cells, 1, bits_in) && !std::ranges::all_of(cells, is_integer))
    return "this line may name the columns, or be a row with a slip; pass --header, or correct it";
  return std::nullopt;
}

Reading read_bits(const ProblemText& text, const ReadOptions& options) {
  std::vector<std::size_t> filled;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (!is_empty_row(text[index])) filled.push_back(index);
  }
  if (filled.empty()) throw text.error(0, "the matrix has no values; add rows of 0s and 1s");
  drop_titles(text, filled);
  const bool has_header =
      filled.size() > 1 && options.header.value_or(!is_matrix_row(text[filled[0]]));
  const std::size_t first_row = filled[has_header ? 1 : 0];
  std::size_t columns = 0;
  text.read_lines(first_row, first_row + 1,
                  [&](std::string_view line) { columns = read_row(line).size(); });

  Problem problem;
  text.read_lines(filled[0], filled[0] + 1, [&](std::string_view line) {
    std::vector<std::string> names;
    if (has_header)
      names = read_header(line, separator_of(text[first_row]), filled.size() - 1, columns);
    for (std::size_t column = 0; column < columns; ++column) {
      problem.add_primary(names.empty() ? fmt::format("c{}", column + 1) : names[column]);
    }
  });
  text.read_lines(first_row, text.size(), [&](std::string_view line) {
    if (!is_empty_row(line)) add_row(problem, read_row(line));
  });
  Reading reading{std::move(problem)};
  if (const auto doubt = doubt_of_header(text[filled[0]], has_header);
      doubt && !options.header.has_value())
    reading.doubt = text.error(filled[0], *doubt);
  return reading;
}

}  // namespace

bool is_matrix_row(std::string_view line) {
  for (auto cell = take_field(line, between_cells); !cell.empty();
       cell = take_field(line, between_cells)) {
    if (!parse_bit(cell)) return false;
  }
  return true;
}

bool resembles_matrix_row(std::string_view line) {
  const std::string first = lower_case(take_field(line, between_cells));
  const bool has_label = count_cells(line) > 1 && is_matrix_row(line);
  return parse_bit(first) || first == "true" || first == "false" || has_label;
}

Reading read_matrix(const ProblemText& text, const ReadOptions& options) {
  const std::optional<LabelledText> labelled = take_row_labels(text, options);
  if (!labelled) return read_bits(text, options);
  ReadOptions bare = options;
  bare.header = labelled->surely_has_header ? std::optional(true) : std::nullopt;
  Reading reading = read_bits(labelled->matrix, bare);
  if (reading.problem.option_count() != labelled->labels.size())
    throw text.error(0, "the header could be a row too; put a name or a blank above the labels");
  // The labels have shown which lines are rows.
  if (options.header || labelled->labels.size() == text.size()) reading.doubt.reset();
  for (OptionId row = 0; row < labelled->labels.size(); ++row)
    reading.problem.set_label(row, labelled->labels[row]);
  return reading;
}

}  // namespace dlx::detail
