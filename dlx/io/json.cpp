#include <dlx/json.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <concepts>

namespace dlx {
namespace {

/// Most readers of JSON hold numbers as doubles.
bool may_be_rounded(std::integral auto number) {
  constexpr std::int64_t most = (std::int64_t{1} << 53) - 1;
  return std::cmp_greater(number, most) || std::cmp_less(number, -most);
}

/// The value in strings, if a reader may round it.
std::optional<JsonObject::Value> exact_text(const JsonObject::Value& value) {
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

JsonObject& JsonObject::add(std::string_view key, const Value& value) {
  members_.emplace_back(key, value);
  const auto exact = exact_text(value);
  return exact ? add(std::string(key) + "_exact", *exact) : *this;
}

JsonObject& JsonObject::add_rows(std::string_view key, const Rows& rows) {
  members_.emplace_back(key, rows);
  return *this;
}

std::string JsonObject::text() const {
  using Json = nlohmann::ordered_json;
  Json::object_t object;
  object.reserve(members_.size());
  for (const auto& [key, member] : members_) {
    const Value* const value = std::get_if<Value>(&member);
    object[key] = value == nullptr
                      ? Json(std::get<Rows>(member))
                      : std::visit([](const auto& plain) { return Json(plain); }, *value);
  }
  return Json(std::move(object)).dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace dlx
