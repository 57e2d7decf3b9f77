#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>
#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <istream>
#include <utility>

namespace dlx {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view not_text =
    "this is not UTF-8 text; save the file as plain text in UTF-8, or a spreadsheet as "
    "\"CSV UTF-8\"";

}  // namespace

std::optional<std::string_view> LineReader::next() {
  bool has_end = find_line_end();
  while (!has_end && fill()) has_end = find_line_end();
  if (!has_end && begin_ == buffer_.size()) {
    if (has_content_) return std::nullopt;
    throw Error(name_, 0, "the input is empty; give a file or pipe in some text");
  }
  ++line_number_;
  std::string_view line = std::string_view(buffer_).substr(begin_, scanned_ - begin_);
  if (has_end) {
    if (buffer_[scanned_] == '\0') throw error(not_text);
    after_return_ = buffer_[scanned_++] == '\r';
  }
  begin_ = scanned_;
  // On any line, since files get joined end to end.
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  check_text(line);
  has_content_ = has_content_ || !trim(line).empty();
  return line;
}

bool LineReader::has_line_ready() {
  while (!find_line_end()) {
    if (input_.rdbuf()->in_avail() <= 0) return false;
    if (!fill()) break;
  }
  return true;
}

bool LineReader::find_line_end() {
  if (after_return_ && begin_ < buffer_.size()) {
    after_return_ = false;
    if (buffer_[begin_] == '\n') scanned_ = ++begin_;
  }
  const auto end = std::find_if(
      buffer_.begin() + static_cast<std::ptrdiff_t>(scanned_), buffer_.end(),
      [](unsigned char c) { return c <= '\r' && (c == '\n' || c == '\r' || c == '\0'); });
  scanned_ = static_cast<std::size_t>(end - buffer_.begin());
  if (scanned_ - begin_ > max_line_bytes) {
    throw Error(name_, line_number_ + 1,
                fmt::format("the line is longer than the limit of {} MiB; break it up",
                            max_line_bytes >> 20));
  }
  return end != buffer_.end();
}

bool LineReader::fill() {
  buffer_.erase(0, begin_);
  scanned_ -= std::exchange(begin_, 0);
  if (input_.peek() == std::istream::traits_type::eof()) {
    if (!input_.bad()) return false;
    throw Error(name_, 0, "cannot be read; give a readable file");
  }
  constexpr std::streamsize most = 1 << 16;
  const std::streamsize ready = std::clamp<std::streamsize>(input_.rdbuf()->in_avail(), 1, most);
  const std::size_t size = buffer_.size();
  buffer_.resize(size + static_cast<std::size_t>(ready));
  input_.read(buffer_.data() + size, ready);
  buffer_.resize(size + static_cast<std::size_t>(input_.gcount()));
  return true;
}

void LineReader::check_text(std::string_view line) const {
  unsigned char all_bits = 0;
  for (const char c : line) all_bits |= static_cast<unsigned char>(c);
  if (all_bits < 0x80) return;
  namespace conv = boost::locale::conv;
  try {
    conv::utf_to_utf<char>(line.data(), line.data() + line.size(), conv::stop);
  } catch (const conv::conversion_error&) {
    throw error(not_text);
  }
}

}  // namespace dlx
