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

/// `text` without spaces and tabs at its ends.
std::string_view trim(std::string_view text);

/// `text` with its ASCII capitals made small, whatever the locale.
std::string lower_case(std::string_view text);

/// Takes the first field off `text`, skipping any `separators` before it. Empty if there is none.
std::string_view take_field(std::string_view& text, std::string_view separators = " \t");

/// The value of `text` if all of it is a decimal integer that fits.
std::optional<long long> parse_integer(std::string_view text);
/// The same, but also for an integer as spreadsheets and data frames write it: 7.0 or 7e+00.
std::optional<long long> parse_whole_number(std::string_view text);

}  // namespace dlx
