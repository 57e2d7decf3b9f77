#include <dlx/fields.hpp>

#include <boost/tokenizer.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace dlx {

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
  // Most characters lie above every separator, and one comparison settles those.
  const char highest = separators.empty() ? '\0' : std::ranges::max(separators);
  const auto is_separator = [&](char c) {
    return c <= highest && std::ranges::count(separators, c) != 0;
  };
  const auto* const begin = std::find_if_not(text.begin(), text.end(), is_separator);
  const auto* const end = std::find_if(begin, text.end(), is_separator);
  text = {end, text.end()};
  return {begin, end};
}

std::vector<std::string> split_cells(std::string_view line, char separator) {
  const std::string text(line);
  const boost::escaped_list_separator<char> rule("", std::string(1, separator), "\"");
  std::vector<std::string> cells;
  for (const std::string& cell : boost::tokenizer(text, rule)) {
    if (separator != ' ' || !cell.empty()) cells.emplace_back(trim(cell));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::optional<long long> parse_integer(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  long long value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<long long> parse_whole_number(std::string_view text) {
  if (const auto integer = parse_integer(text)) return integer;
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool is_whole = std::abs(value) < 0x1p53 && value == std::trunc(value);
  if (error != std::errc() || end != text.data() + text.size() || !is_whole) return std::nullopt;
  return static_cast<long long>(value);
}

}  // namespace dlx
