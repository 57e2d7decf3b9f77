#include "fpuzzles/values.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace dlx::sudoku::detail::fpuzzles {

bool is_among(std::span<const std::string_view> keys, std::string_view key) {
  return std::ranges::count(keys, key) != 0;
}

const Json& member(const Json& object, const std::string& key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
}

int number(const Json& value, std::optional<int> otherwise) {
  if (otherwise && !value.is_number() && says_nothing(value)) return *otherwise;
  constexpr long long most = 10'000;
  const long long whole = parse_whole_number(trim(text_of(value))).value_or(-1);
  if (whole < 0 || whole > most)
    throw Error(quote(text_of(value)) + " is no number that it can have");
  return static_cast<int>(whole);
}

const Json& list(const Json& value) {
  static const Json none = Json::array();
  if (!value.is_array() && !says_nothing(value))
    throw Error("it has something else in place of a list");
  return value.is_array() ? value : none;
}

bool is_on(const Json& value) {
  if (says_nothing(value) || value == "false") return false;
  const bool is_true = value.is_boolean() && value.get<bool>();
  if (is_true || value == 1 || value == "true") return true;
  throw Error(quote(text_of(value)) + " is neither true nor false");
}

std::optional<Place> Place::named(const Json& name) {
  const std::string text = lower_case(text_of(name));
  const std::size_t middle = text.find('c');
  if (!text.starts_with('r') || middle == std::string::npos) return std::nullopt;
  const long long row = parse_integer(text.substr(1, middle - 1)).value_or(-1);
  const long long column = parse_integer(text.substr(middle + 1)).value_or(-1);
  if (std::min(row, column) < 0 || std::max(row, column) > max_size + 1) return std::nullopt;
  return Place{static_cast<int>(row), static_cast<int>(column)};
}

std::string Place::name() const { return fmt::format("R{}C{}", row, column); }

std::optional<int> Place::cell(Shape shape) const {
  if (std::min(row, column) < 1 || std::max(row, column) > shape.size()) return std::nullopt;
  return (row - 1) * shape.size() + column - 1;
}

int cell_named(Shape shape, const Json& name) {
  if (const auto cell = Place::named(name).value_or(Place{}).cell(shape)) return *cell;
  throw Error(
      fmt::format("{0} is no cell; give R1C1 to R{1}C{1}", quote(text_of(name)), shape.size()));
}

std::vector<int> cells_named(Shape shape, const Json& names) {
  std::vector<int> all;
  for (const Json& name : list(names)) all.push_back(cell_named(shape, name));
  if (all.empty()) throw Error("a mark has no cells");
  return all;
}

Place place_of_clue(Shape shape, const Rule& rule) {
  const Place first = Place::of(shape, rule.cells.at(0));
  return first - (rule.more.size() == 2 ? Place{rule.more[0], rule.more[1]}
                                        : Place::of(shape, rule.cells.at(1)) - first);
}

}  // namespace dlx::sudoku::detail::fpuzzles
