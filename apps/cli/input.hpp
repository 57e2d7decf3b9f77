#pragma once

#include <array>
#include <cstdint>
#include <istream>
#include <streambuf>
#include <string>
#include <vector>

namespace dlx::cli {

/// Thrown out of a read that a signal cut short.
struct Interrupted : std::exception {};

/// A file, or standard input for "-". Unlike `std::ifstream` it gives way to a signal while it
/// waits, and it knows whether a pipe has more to read.
class Input : private std::streambuf {
 public:
  /// Throws `Error` if the file cannot be opened.
  explicit Input(const std::string& path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() override;

  std::istream& stream() { return stream_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// The share that has been read, or 0 if the size is not known.
  [[nodiscard]] double fraction() const {
    return size_ > 0 ? static_cast<double>(bytes_read_) / static_cast<double>(size_) : 0;
  }

 private:
  int_type underflow() override;
  std::streamsize showmanyc() override { return is_ready(0) ? 1 : 0; }
  [[nodiscard]] bool is_ready(int milliseconds) const;

  std::string name_;
  int descriptor_;
  std::int64_t size_ = 0;
  std::int64_t bytes_read_ = 0;
  bool at_end_ = false;
  std::array<char, 1 << 16> buffer_;
  std::istream stream_{this};
};

/// `files`, or standard input if there are none.
std::vector<std::string> or_standard_input(const std::vector<std::string>& files);

}  // namespace dlx::cli
