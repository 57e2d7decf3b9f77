#pragma once

#include <dlx/error.hpp>

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace dlx {

/// The lines of UTF-8 text, without a byte-order mark or line ends (LF, CRLF or CR).
/// Every reader in this library goes through it.
class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{128} << 20;

  /// `name` stands for the input in error messages.
  LineReader(std::istream& input, std::string name) : input_(input), name_(std::move(name)) {}

  /// The next line, valid until the next call, or nothing at the end. It waits for no more input
  /// than that line. Throws `Error` if the input is unreadable, is not text, or is empty.
  std::optional<std::string_view> next();
  /// Whether `next` can return without waiting for a writer.
  [[nodiscard]] bool has_line_ready();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Of the latest line, from 1.
  [[nodiscard]] std::size_t line_number() const { return line_number_; }
  [[nodiscard]] Error error(std::string_view cause) const { return {name_, line_number_, cause}; }

 private:
  bool find_line_end();
  bool fill();
  void check_text(std::string_view line) const;

  std::istream& input_;
  std::string name_;
  /// The next line starts at `begin_`, and has no end before `scanned_`.
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t scanned_ = 0;
  std::size_t line_number_ = 0;
  bool after_return_ = false;
  bool has_content_ = false;
};

}  // namespace dlx
