#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dlx::detail {

constexpr char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

/// A number as it is written, taken apart.
struct Spelling {
  /// Nothing if `text` is no number in any notation.
  static std::optional<Spelling> of(std::string_view text);

  /// A point after $, £ or ¥, and a comma before €. Other ways to write money have no one custom.
  [[nodiscard]] std::optional<char> usual_mark_of_currency() const;

  bool is_negative = false;
  bool is_infinite = false;
  /// With their points and commas.
  std::string digits{};
  int exponent = 0;
  std::string_view currency{};
  bool currency_follows = false;
  /// The decimal mark that its writer must use, as "2,5" and "1.234.567" both show a comma.
  std::optional<char> decimal_mark{};
  /// As in "1,234", which may be decimal or group thousands.
  std::optional<char> unclear_mark{};
};

}  // namespace dlx::detail
