#include "store/record.hpp"

#include "store/digest.hpp"

#include <dlx/error.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>
#include <utility>

namespace dlx::detail {
namespace {

std::string checksum(const std::map<std::string, std::vector<std::string>>& values) {
  Digest digest;
  for (const auto& [key, texts] : values) {
    digest.add(key);
    digest.add(texts.size());
    for (const std::string& text : texts) digest.add(text);
  }
  return digest.hex();
}

std::string text_of(const nlohmann::json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number_unsigned()) throw Error("it has a value that is no text or whole number");
  return std::to_string(value.get<std::uint64_t>());
}

}  // namespace

RecordWriter::RecordWriter(std::string_view format, std::uint32_t version) {
  add("format", format);
  add("version", version);
}

void RecordWriter::add(std::string_view key, std::uint32_t number) {
  add_member(key, std::to_string(number), {std::to_string(number)});
}

void RecordWriter::add(std::string_view key, std::string_view text) {
  add_member(key, nlohmann::json(text).dump(), {std::string(text)});
}

// An element a line, as the length of a line has a limit.
void RecordWriter::add(std::string_view key, const std::vector<std::string>& texts) {
  add_member(key, nlohmann::json(texts).dump(0), texts);
}

void RecordWriter::add_member(std::string_view key, std::string_view json,
                              std::vector<std::string> texts) {
  json_ += fmt::format("{}\"{}\":{}", json_.empty() ? '{' : ',', key, json);
  values_[std::string(key)] = std::move(texts);
}

std::string RecordWriter::finish() {
  add("checksum", checksum(values_));
  return json_ + '}';
}

RecordReader::RecordReader(const std::string& json, std::string_view format,
                           std::uint32_t version) {
  const auto object = nlohmann::json::parse(json, nullptr, false);
  if (!object.is_object()) throw Error("it is not a whole JSON object");
  for (const auto& member : object.items()) {
    std::vector<std::string>& texts = values_[member.key()];
    if (!member.value().is_array()) {
      texts.push_back(text_of(member.value()));
      continue;
    }
    for (const nlohmann::json& element : member.value()) texts.push_back(text_of(element));
  }
  if (!values_.contains("format") || text("format") != format)
    throw Error(fmt::format("its format is not {}", format));
  if (number("version") > version) {
    throw Error(
        fmt::format("its version is {}, which needs a later release of dlx", number("version")));
  }
  const std::string sealed = text("checksum");
  values_.erase("checksum");
  if (sealed != checksum(values_)) throw Error("it has been altered: the checksum is wrong");
}

const std::vector<std::string>& RecordReader::texts(const std::string& key) const {
  const auto found = values_.find(key);
  if (found == values_.end()) throw Error(fmt::format("it has no {}", key));
  return found->second;
}

const std::string& RecordReader::text(const std::string& key) const {
  if (texts(key).size() != 1) throw Error(fmt::format("its {} is not one value", key));
  return texts(key).front();
}

std::uint32_t RecordReader::number(const std::string& key) const {
  const auto value = parse_integer(text(key));
  if (!value || !std::in_range<std::uint32_t>(*value))
    throw Error(fmt::format("its {} is not a number", key));
  return static_cast<std::uint32_t>(*value);
}

}  // namespace dlx::detail
