#include "program/values.hpp"

#include <dlx/error.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace dlx::cli {
namespace {

/// Takes a number that is not negative off the front of `text`.
std::optional<double> take_amount(std::string_view& text) {
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.eE+-"));
  text.remove_prefix(number.size());
  const auto value = parse_real(number);
  return value >= 0 ? value : std::nullopt;
}

std::pair<std::uint64_t, std::uint64_t> parse_pair(std::string_view text,
                                                   std::string_view separators,
                                                   std::string_view example, std::uint64_t most) {
  const std::size_t at = text.find_first_of(separators);
  if (at == std::string_view::npos)
    throw Error(fmt::format("{} is not two numbers; write them as in {}", quote(text), example));
  return {parse_in_range(text.substr(0, at), 1, most),
          parse_in_range(text.substr(at + 1), 1, most)};
}

}  // namespace

std::uint64_t parse_in_range(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  throw Error(
      fmt::format("{} will not do; give a whole number from {} to {}", quote(text), least, most));
}

double parse_seconds(std::string_view text) {
  std::string_view rest = text;
  const auto seconds = take_amount(rest);
  if (!seconds || !rest.empty())
    throw Error(fmt::format("{} is not a time; give seconds, as in 2.5", quote(text)));
  return *seconds;
}

double parse_percent(std::string_view text) {
  std::string_view rest = text;
  const auto percent = take_amount(rest);
  if (!percent || !(rest.empty() || rest == "%"))
    throw Error(
        fmt::format("{} is not a percentage; give one of 0 or more, as in 2.5", quote(text)));
  return *percent;
}

std::uint64_t parse_bytes(std::string_view text) {
  std::string_view unit = text;
  double bytes = take_amount(unit).value_or(0);
  const std::size_t letter =
      unit.empty() ? std::string_view::npos : std::string_view("KkMmGgTt").find(unit.front());
  if (letter != std::string_view::npos) {
    bytes = std::ldexp(bytes, 10 * static_cast<int>(letter / 2 + 1));
    unit.remove_prefix(1);
  }
  if (bytes < 1 || bytes > 0x1p60 ||
      !(unit.empty() || unit == "B" || unit == "b" || unit == "iB")) {
    throw Error(fmt::format("{} is not a size; write it as in 500M or 2G", quote(text)));
  }
  return static_cast<std::uint64_t>(bytes);
}

std::vector<OptionId> parse_options(std::string_view text) {
  std::vector<OptionId> options;
  for (auto field = take_field(text, ", "); !field.empty(); field = take_field(text, ", ")) {
    options.push_back(static_cast<OptionId>(parse_in_range(field, 0, max_options)));
  }
  return options;
}

Part parse_part(std::string_view text) {
  const auto [index, count] = parse_pair(text, "/", "2/8", max_parts);
  if (index > count)
    throw Error(
        fmt::format("there is no part {} of {}; count parts from 1 to {}", index, count, count));
  return {static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(count)};
}

sudoku::Shape parse_box(std::string_view text) {
  const auto [rows, columns] = parse_pair(text, "xX", "2x3", sudoku::max_size);
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

}  // namespace dlx::cli
