// The one file that includes the JSON library, which is slow to compile.
#include "cli/json.hpp"

#include <nlohmann/json.hpp>

namespace dlx::cli {

JsonLine& JsonLine::add(std::string key, Value value) {
  fields_.emplace_back(std::move(key), std::move(value));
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
