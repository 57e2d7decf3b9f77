#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dlx {

/// Bad input or misuse. The message is fit to show to a user.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message) {}
  /// The message reads "FILE:LINE: CAUSE", or "FILE: CAUSE" if `line` is 0.
  Error(std::string_view file, std::size_t line, std::string_view cause);

  /// Empty if the fault is in no file.
  [[nodiscard]] std::string_view file() const;
  /// From 1, or 0 if the fault is on no one line.
  [[nodiscard]] std::size_t line() const { return line_; }
  /// The message without the file and the line.
  [[nodiscard]] std::string_view cause() const { return what() + cause_at_; }

 private:
  /// Shared, so that copying cannot throw.
  std::shared_ptr<const std::string> file_;
  std::size_t line_ = 0;
  std::size_t cause_at_ = 0;
};

/// Is told of something that was done, but perhaps not as the user meant. The message is fit
/// to show. An empty function is told nothing.
using Warn = std::function<void(const std::string& message)>;

/// `text` with its control characters spelled out, so that a terminal shows it and obeys none.
std::string printable(std::string_view text);

/// `text` for a message: printable, in quotes, and cut short if long.
std::string quote(std::string_view text);

}  // namespace dlx
