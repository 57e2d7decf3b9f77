#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace dlx::detail {

/// A stored JSON object of numbers, strings and lists of strings, sealed with a checksum of its
/// values.
class RecordWriter {
 public:
  RecordWriter(std::string_view format, std::uint32_t version);

  void add(std::string_view key, std::uint32_t number);
  void add(std::string_view key, std::string_view text);
  void add(std::string_view key, const std::vector<std::string>& texts);
  [[nodiscard]] std::string finish();

 private:
  void add_member(std::string_view key, std::string_view json, std::vector<std::string> texts);

  /// The JSON so far, without its closing brace.
  std::string json_;
  std::map<std::string, std::vector<std::string>> values_;
};

/// Reads what `RecordWriter` wrote, however it has been laid out since. Every method throws `Error`
/// if the record is damaged.
class RecordReader {
 public:
  /// Also throws if the record is of another format, or of a version after `version`.
  RecordReader(const std::string& json, std::string_view format, std::uint32_t version);

  [[nodiscard]] std::uint32_t number(const std::string& key) const;
  [[nodiscard]] const std::string& text(const std::string& key) const;
  [[nodiscard]] const std::vector<std::string>& texts(const std::string& key) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace dlx::detail
