#pragma once

#include <dlx/json.hpp>

namespace dlx::cli {

/// Every line of JSON output starts with a status.
inline JsonObject json_with_status(std::string_view status) {
  JsonObject object;
  object.add("status", std::string(status));
  return object;
}

}  // namespace dlx::cli
