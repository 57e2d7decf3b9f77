#include "edge_table.hpp"

#include <dlx/fields.hpp>

#include <algorithm>

namespace dlx::puzzles {
namespace {

/// The line without the attributes or comment that may follow its last name.
std::string_view without_tail(std::string_view line) {
  if (is_comment(line)) return {};
  const std::string mask = without_quoted(line);
  return line.substr(0, std::min(mask.find(" {"), mask.find(" # ")));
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
  constexpr std::string_view marks = "\t;,";
  std::array<std::size_t, marks.size()> votes{};
  std::size_t split_lines = 0;
  for (const Line& line : lines) {
    std::string text = without_quoted(trim(without_tail(line.text)));
    if (!text.empty()) text.pop_back();
    for (std::size_t i = 0; i < marks.size(); ++i)
      votes[i] += text.find(marks[i]) != std::string::npos ? 1 : 0;
    split_lines += text.find_first_of("\t;, ") != std::string::npos ? 1 : 0;
  }
  const auto best = std::ranges::max_element(votes);
  return 2 * *best >= std::max<std::size_t>(split_lines, 1) ? marks[best - votes.begin()] : ' ';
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
    text.resize(std::min(without_quoted(text).find(" #"), text.size()));
    if (text.ends_with(';') || text.ends_with(',')) text.pop_back();
  }
  return split_cells(text, separator_);
}

Row EdgeTable::operator[](std::size_t row) const {
  Row filled = cells(row);
  if (separator_ == '\t') std::erase(filled, "");
  return filled;
}

std::vector<std::pair<std::string, std::string>> EdgeTable::attributes(std::size_t row) const {
  const std::string_view line = rows_[row]->text;
  const std::string_view tail = trim(line.substr(without_tail(line).size()));
  std::vector<std::pair<std::string, std::string>> pairs;
  if (!tail.starts_with('{')) return pairs;
  for (const std::string& entry : split_fields(tail, "{},")) {
    const std::size_t colon = entry.find(':');
    std::string_view name = std::string_view(entry).substr(0, colon);
    if (colon != std::string::npos)
      pairs.emplace_back(take_field(name, " '\""), entry.substr(colon + 1));
  }
  return pairs;
}

}  // namespace dlx::puzzles
