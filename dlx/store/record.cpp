// Boost's JSON reader is used here so that the library needs no dependency beyond Boost and fmt.
#include "store/record.hpp"

#include "store/digest.hpp"

#include <dlx/error.hpp>
#include <dlx/fields.hpp>

#define BOOST_BIND_GLOBAL_PLACEHOLDERS  // Silences a notice that Boost 1.74 gives about itself.
#include <fmt/format.h>
#include <boost/property_tree/json_parser.hpp>

#include <algorithm>
#include <map>
#include <sstream>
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

boost::property_tree::ptree parse(const std::string& json) {
  // The parser recurses, and a record has one object and one list.
  if (std::ranges::count_if(json, [](char c) { return c == '[' || c == '{'; }) > 16)
    throw Error("it is nested too deeply");
  boost::property_tree::ptree tree;
  std::istringstream stream(json);
  try {
    boost::property_tree::read_json(stream, tree);
  } catch (const boost::property_tree::json_parser_error& error) {
    throw Error(fmt::format("it is not whole JSON ({})", error.message()));
  }
  return tree;
}

}  // namespace

RecordWriter::RecordWriter(std::string_view format, std::uint32_t version) {
  add("format", format);
  add("version", version);
}

void RecordWriter::add(std::string_view key, std::uint32_t number) {
  json_.add(key, std::uint64_t{number});
  values_[std::string(key)] = {std::to_string(number)};
}

void RecordWriter::add(std::string_view key, std::string_view text) {
  json_.add(key, std::string(text));
  values_[std::string(key)] = {std::string(text)};
}

void RecordWriter::add(std::string_view key, const std::vector<std::string>& texts) {
  json_.add(key, texts);
  values_[std::string(key)] = texts;
}

std::string RecordWriter::finish() { return json_.add("checksum", checksum(values_)).text(); }

RecordReader::RecordReader(const std::string& json, std::string_view format,
                           std::uint32_t version) {
  for (const auto& [key, node] : parse(json)) {
    std::vector<std::string>& texts = values_[key];
    // An empty list reads as an empty string, which no record holds otherwise.
    if (!node.data().empty()) texts.push_back(node.data());
    for (const auto& element : node) texts.push_back(element.second.data());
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
