#include "edge_table.hpp"

#include <dlx/fields.hpp>

#include <algorithm>

namespace dlx::puzzles {
namespace {

/// The line without the attributes or comment that may follow its last name.
std::string_view without_tail(std::string_view line) {
  if (is_comment(line)) return {};
  const std::size_t after_quotes = line.starts_with('"') ? line.rfind('"') : 0;
  return line.substr(0, std::min(line.find(" {", after_quotes), line.find(" # ", after_quotes)));
}

/// Programs print an edge as a pair: "(1, 2)" or "[1, 2],".
std::string_view without_brackets(std::string_view line) {
  std::string_view pair = trim(line);
  if (pair.ends_with(',')) pair.remove_suffix(1);
  const bool is_pair =
      pair.find_first_of("([") == 0 && pair.find_first_of("()[]", 1) == pair.size() - 1;
  return is_pair && pair.size() > 1 ? pair.substr(1, pair.size() - 2) : line;
}

/// The one that splits most lines, or a space. Names may then hold any of the others.
char separator_of(const std::vector<Line>& lines) {
  const auto lines_with = [&](std::string_view marks) {
    return std::ranges::count_if(lines, [&](const Line& line) {
      const std::string_view text = trim(without_tail(line.text));
      return !text.empty() && text.find_first_of(marks) < text.size() - 1;
    });
  };
  constexpr std::array<std::string_view, 3> candidates{"\t", ";", ","};
  const std::string_view best = *std::ranges::max_element(candidates, {}, lines_with);
  return 2 * lines_with(best) >= std::max<std::ptrdiff_t>(lines_with("\t;, "), 1) ? best[0] : ' ';
}

}  // namespace

EdgeTable::EdgeTable(const GraphText& text) : text_(text), separator_(separator_of(text.lines)) {
  for (const Line& line : text.lines) {
    rows_.push_back(&line);
    if (cells(rows_.size() - 1).empty()) rows_.pop_back();
  }
}

Row EdgeTable::cells(std::size_t row) const {
  std::string text(without_brackets(without_tail(rows_[row]->text)));
  if (separator_ == ' ') {
    text = trim(text);
    std::ranges::replace(text, '\t', ' ');
    if (!text.starts_with('"')) text.resize(std::min(text.find(" #"), text.size()));
    if (text.ends_with(';') || text.ends_with(',')) text.pop_back();
  }
  return split_cells(text, separator_);
}

Row EdgeTable::operator[](std::size_t row) const {
  Row filled = cells(row);
  if (separator_ == '\t') std::erase(filled, "");
  return filled;
}

bool is_weight(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  return parse_integer(cell) || parse_real(cell);
}

}  // namespace dlx::puzzles
