#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace dlx {

/// Writes a JSON object in ASCII, with its keys in the order they are added.
class JsonObject {
 public:
  using Value =
      std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string,
                   std::vector<std::int64_t>, std::vector<std::uint32_t>, std::vector<std::string>>;

  /// An integer that a double may not hold is added as a string too, under `key` and "_exact".
  /// Bytes that are not UTF-8 become U+FFFD, and a number that is not finite becomes null.
  JsonObject& add(std::string_view key, const Value& value);
  /// Null if there is no value.
  template <class Plain>
  JsonObject& add(std::string_view key, const std::optional<Plain>& value) {
    return value ? add(key, *value) : add(key, nullptr);
  }

  /// A list of lists.
  JsonObject& add_rows(std::string_view key, const std::vector<std::vector<std::string>>& rows);

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string line() const { return text() + '\n'; }

 private:
  using Rows = std::vector<std::vector<std::string>>;
  std::vector<std::pair<std::string, std::variant<Value, Rows>>> members_;
};

}  // namespace dlx
