// A matrix whose first column names its rows.
#include "io/readers.hpp"

#include <dlx/fields.hpp>

#include <algorithm>
#include <array>

namespace dlx::detail {
namespace {

/// A line, split after its first cell. A label may hold any separator but the one that ends it.
struct Labelled {
  Labelled(std::string_view line, char separator) {
    if (separator == ' ') line = trim(line);
    const std::size_t closing =
        line.starts_with('"') ? line.find(std::string{'"', separator}, 1) : 0;
    const std::size_t end = line.find(separator, closing == std::string_view::npos ? 0 : closing);
    if (end == std::string_view::npos) return;
    const std::vector<std::string> first = split_cells(line.substr(0, end), separator);
    if (!first.empty()) label = first.front();
    rest = line.substr(end + 1);
  }

  [[nodiscard]] bool is_row() const {
    return !label.empty() && rest.find_first_of("01") != std::string_view::npos &&
           is_matrix_row(rest);
  }
  /// Rather than a bit, or what a spreadsheet writes in place of one.
  [[nodiscard]] bool has_name() const {
    constexpr std::array<std::string_view, 7> values{"true", "false", "nan", "na",
                                                     "#n/a", "null",  "none"};
    return !is_matrix_row(label) && std::ranges::count(values, lower_case(label)) == 0;
  }

  std::string label;
  std::string_view rest;
};

bool is_blank(std::string_view line) { return take_field(line, ",; \t\"").empty(); }

/// The one before the last cell.
char last_separator(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(",; \t") + 1);
  const std::size_t at = line.find_last_of(",;\t");
  return at == std::string_view::npos ? ' ' : line[at];
}

}  // namespace

std::optional<LabelledText> take_row_labels(const ProblemText& text, const ReadOptions& options) {
  std::size_t end = text.size();
  while (end > 1 && is_blank(text[end - 1])) --end;
  const char separator = last_separator(text[end - 1]);
  std::size_t first = options.header == true ? 1 : 0;
  while (first < end && !Labelled(text[first], separator).is_row()) ++first;
  if (first == end) return std::nullopt;
  const auto cells_at = [&](std::size_t index) {
    return split_cells(text[index], separator).size();
  };
  const std::size_t cells = cells_at(first);
  // A row with a slip in it must not pass for the header.
  while (first > 1 && cells_at(first - 1) == cells &&
         cells_at(first - 2) >= std::max<std::size_t>(cells - 1, 2))
    --first;
  const bool has_corner = first > 0 && cells_at(first - 1) == cells;
  std::size_t names = 0;
  for (std::size_t index = first; index < end; ++index)
    names += Labelled(text[index], separator).has_name() ? 1 : 0;
  const bool has_blank_corner = has_corner && Labelled(text[first - 1], separator).label.empty();
  if (!has_blank_corner && 2 * names <= end - first) return std::nullopt;

  std::vector<std::string> labels;
  ProblemText bare = text.with_lines([&](std::size_t index) {
    if (index + (has_corner ? 1 : 0) < first) return text[index];
    const Labelled line(text[index], separator);
    if (index < first || is_blank(text[index])) return line.rest;
    if (is_blank(line.rest))
      throw text.error(index, "this row has a label and no values; give a 0 or 1 for each column");
    if (line.label.ends_with('"') && std::ranges::count(text[index], '"') == 1)
      throw text.error(index, "this label starts on an earlier line; keep it on one");
    labels.push_back(line.label);
    return line.rest;
  });
  return LabelledText{std::move(bare), std::move(labels), has_blank_corner};
}

}  // namespace dlx::detail
