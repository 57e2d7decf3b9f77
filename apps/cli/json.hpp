#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace dlx::cli {

/// One line of JSON output: an object that starts with a status.
class JsonLine {
 public:
  using Value =
      std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string,
                   std::vector<std::int64_t>, std::vector<std::uint32_t>, std::vector<std::string>>;

  explicit JsonLine(std::string_view status) { add("status", std::string(status)); }

  /// An integer that a double may not hold is added as a string too, under `key` and "_exact".
  JsonLine& add(std::string key, Value value);
  /// Null if there is no value.
  template <class Plain>
  JsonLine& add(std::string key, const std::optional<Plain>& value) {
    return value ? add(std::move(key), *value) : add(std::move(key), nullptr);
  }
  /// With its line end.
  [[nodiscard]] std::string text() const;

 private:
  std::vector<std::pair<std::string, Value>> fields_;
};

}  // namespace dlx::cli
