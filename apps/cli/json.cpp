// The one file that includes the JSON library, which is slow to compile.
#include "cli/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <concepts>
#include <utility>

namespace dlx::cli {
namespace {

/// Most readers of JSON hold numbers as doubles.
bool may_be_rounded(std::integral auto number) {
  constexpr std::int64_t most = (std::int64_t{1} << 53) - 1;
  return std::cmp_greater(number, most) || std::cmp_less(number, -most);
}

/// The value in strings, if a reader may round it.
std::optional<JsonLine::Value> exact_text(const JsonLine::Value& value) {
  if (const auto* const number = std::get_if<std::int64_t>(&value);
      number != nullptr && may_be_rounded(*number))
    return std::to_string(*number);
  if (const auto* const number = std::get_if<std::uint64_t>(&value);
      number != nullptr && may_be_rounded(*number))
    return std::to_string(*number);
  const auto* const numbers = std::get_if<std::vector<std::int64_t>>(&value);
  if (numbers == nullptr ||
      std::ranges::none_of(*numbers, [](auto number) { return may_be_rounded(number); }))
    return std::nullopt;
  std::vector<std::string> texts;
  for (const std::int64_t number : *numbers) texts.push_back(std::to_string(number));
  return texts;
}

}  // namespace

JsonLine& JsonLine::add(std::string key, Value value) {
  auto exact = exact_text(value);
  fields_.emplace_back(key, std::move(value));
  if (exact) fields_.emplace_back(key + "_exact", std::move(*exact));
  return *this;
}

std::string JsonLine::text() const {
  nlohmann::ordered_json object;
  for (const auto& field : fields_)
    std::visit([&](const auto& value) { object[field.first] = value; }, field.second);
  // A file name need not be UTF-8.
  return object.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace dlx::cli
