#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dlx {

/// Bad input or misuse. The message is fit to show to a user.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message) {}
  /// The message reads "FILE:LINE: CAUSE".
  Error(std::string_view file, std::size_t line, std::string_view cause);
};

/// Is told of something that was done, but perhaps not as the user meant. The message is fit
/// to show. An empty function is told nothing.
using Warn = std::function<void(const std::string& message)>;

/// `text` with its control characters spelled out, so that a terminal shows it and obeys none.
std::string printable(std::string_view text);

/// `text` for a message: printable, in quotes, and cut short if long.
std::string quote(std::string_view text);

}  // namespace dlx
