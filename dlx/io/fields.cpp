#include <dlx/fields.hpp>

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

namespace dlx {
namespace {

/// Takes the quotes that `line` starts with off it, and gives the text between them. If they never
/// close, it takes nothing.
std::string take_quoted(std::string_view& line) {
  std::string text;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '"' && (++at == line.size() || line[at] != '"')) {
      line.remove_prefix(at);
      return text;
    }
    text += line[at];
  }
  return "";
}

}  // namespace

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view take_field(std::string_view& text, std::string_view separators) {
  std::bitset<256> marks;
  for (const unsigned char c : separators) marks.set(c);
  const auto is_separator = [&](unsigned char c) { return marks[c]; };
  const auto begin = std::find_if_not(text.begin(), text.end(), is_separator);
  const auto end = std::find_if(begin, text.end(), is_separator);
  text = {end, text.end()};
  return {begin, end};
}

std::vector<std::string> split_fields(std::string_view text, std::string_view separators) {
  std::vector<std::string> fields;
  for (auto field = take_field(text, separators); !field.empty();
       field = take_field(text, separators))
    fields.emplace_back(field);
  return fields;
}

std::vector<std::string> split_cells(std::string_view line, char separator, Padding padding) {
  std::vector<std::string> cells;
  for (bool has_more = !line.empty(); has_more;) {
    while (line.starts_with(' ') || (separator != '\t' && line.starts_with('\t')))
      line.remove_prefix(1);
    std::string cell = line.starts_with('"') ? take_quoted(line) : "";
    const std::size_t end = line.find(separator);
    cell += line.substr(0, end);
    if (separator != ' ' || !cell.empty()) cells.emplace_back(trim(cell));
    has_more = end != std::string_view::npos;
    line.remove_prefix(end + 1);
  }
  while (padding == Padding::drop && !cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool is_title(std::span<const std::string> cells, std::size_t fewest_values,
              const std::function<std::size_t(std::string_view cell)>& values_in) {
  bool has_word = false;
  std::size_t values = 0;
  for (const std::string& cell : cells) {
    if (cell.empty()) continue;
    const std::size_t spelled = values_in(cell);
    has_word = has_word || spelled == 0;
    values += spelled;
  }
  return has_word && values < fewest_values;
}

std::optional<long long> parse_integer(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  long long value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

// By a stream, since libc++ has no from_chars for doubles before version 20.
std::optional<double> parse_real(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

std::optional<long long> parse_whole_number(std::string_view text) {
  if (const auto integer =
          parse_integer(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0))))
    return integer;
  const auto value = parse_real(text);
  if (!value || std::abs(*value) >= 0x1p53 || *value != std::trunc(*value)) return std::nullopt;
  return static_cast<long long>(*value);
}

}  // namespace dlx
