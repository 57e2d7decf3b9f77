#include "io/spelling.hpp"

#include <dlx/fields.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::detail {
namespace {

using Signs = std::initializer_list<std::string_view>;

const Signs spaces{" ", "\u00a0", "\u202f", "\u2009"};
const Signs currencies{"$", "€", "£", "¥", "₹", "₩", "₽", "₺", "₪", "₫", "₴", "₱", "₦", "฿"};
constexpr std::string_view decimal_digits = "0123456789";

/// Takes one of `signs` off the front of `text` and returns it, or nothing if none is there.
std::string_view take_sign(std::string_view& text, Signs signs) {
  const auto sign =
      std::ranges::find_if(signs, [&](std::string_view one) { return text.starts_with(one); });
  if (sign == signs.end()) return {};
  text.remove_prefix(sign->size());
  return *sign;
}

std::size_t digits_at_front(std::string_view text) {
  return std::min(text.find_first_not_of(decimal_digits), text.size());
}

/// Takes digits and marks off `text`. True if spaces or apostrophes group its thousands.
bool take_digits(std::string_view& text, std::string& digits) {
  for (bool is_grouped = false;; is_grouped = true) {
    const std::size_t length = std::min(text.find_first_not_of("0123456789.,"), text.size());
    digits += text.substr(0, length);
    text.remove_prefix(length);
    std::string_view rest = text;
    if (length == 0 || (take_sign(rest, spaces).empty() && take_sign(rest, {"'", "’"}).empty()) ||
        digits_at_front(rest) != 3 || digits_at_front(digits) != digits.size())
      return is_grouped;
    text = rest;
  }
}

/// As in "1,234,567", or "12,34,567" as India writes it.
bool is_grouped_by(std::string_view whole, char mark) {
  const std::size_t first = digits_at_front(whole);
  if (first == whole.size()) return true;
  if (first == 0 || first > 3 || whole.front() == '0') return false;
  for (whole.remove_prefix(first); whole.starts_with(mark);) {
    whole.remove_prefix(1);
    const std::size_t length = digits_at_front(whole);
    if (length != 3 && (length != 2 || mark != ',' || whole.size() == 2)) return false;
    whole.remove_prefix(length);
  }
  return whole.empty();
}

/// False if they can mean nothing.
bool read_marks(Spelling& spelling, bool is_grouped_otherwise) {
  const std::string_view digits = spelling.digits;
  const std::size_t last = digits.find_last_of(".,");
  if (last == std::string_view::npos) return true;
  const char mark = digits[last];
  const bool may_be_decimal = is_grouped_by(digits.substr(0, last), other_mark(mark));
  const bool may_group = !is_grouped_otherwise && is_grouped_by(digits, mark);
  if (may_be_decimal && may_group) {
    spelling.unclear_mark = mark;
  } else {
    spelling.decimal_mark = may_be_decimal ? mark : other_mark(mark);
  }
  return (may_be_decimal || may_group) && digits.size() > 1;
}

}  // namespace

std::optional<Spelling> Spelling::of(std::string_view text) {
  constexpr std::size_t longest = 400;  // The largest double, printed in full, has 309 digits.
  if (text.empty() || text.size() > longest) return std::nullopt;
  if (digits_at_front(text) == text.size()) return Spelling{.digits = std::string(text)};
  Spelling spelling;
  const auto take_ornaments = [&] {
    while (
        !take_sign(text, spaces).empty() ||
        (spelling.currency.empty() && !(spelling.currency = take_sign(text, currencies)).empty())) {
    }
  };
  take_ornaments();
  const std::string_view sign = take_sign(text, {"-", "−", "–", "+", "("});
  spelling.is_negative = !sign.empty() && sign != "+";
  take_ornaments();
  const bool currency_leads = !spelling.currency.empty();
  constexpr std::array<std::string_view, 3> infinities{"inf", "infinity", "∞"};
  spelling.is_infinite = sign != "(" && digits_at_front(text) == 0 &&
                         std::ranges::count(infinities, lower_case(text)) != 0;
  if (spelling.is_infinite) return spelling;

  const bool is_grouped = take_digits(text, spelling.digits);
  const bool has_exponent = !spelling.digits.empty() && !take_sign(text, {"e", "E"}).empty();
  if (has_exponent) {
    const long long exponent = parse_integer(std::exchange(text, {})).value_or(longest);
    if (std::cmp_greater_equal(std::max(exponent, -(exponent + 1)), longest)) return std::nullopt;
    spelling.exponent = static_cast<int>(exponent);
  }
  take_ornaments();
  if (sign == "(" && take_sign(text, {")"}).empty()) return std::nullopt;
  take_ornaments();
  spelling.currency_follows = !currency_leads;
  if (!text.empty()) return std::nullopt;
  // Accountants write 0 as a dash beside the currency.
  const bool is_sound = spelling.digits.empty()
                            ? spelling.is_negative && sign != "(" && !spelling.currency.empty()
                            : read_marks(spelling, is_grouped || has_exponent);
  return is_sound ? std::optional(std::move(spelling)) : std::nullopt;
}

std::optional<char> Spelling::usual_mark_of_currency() const {
  if (currency_follows) return currency == "€" ? std::optional(',') : std::nullopt;
  const bool has_point = currency == "$" || currency == "£" || currency == "¥" || currency == "₹";
  return has_point ? std::optional('.') : std::nullopt;
}

}  // namespace dlx::detail
