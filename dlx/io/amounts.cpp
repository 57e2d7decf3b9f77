#include "io/spelling.hpp"

#include <dlx/amounts.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dlx {
namespace {

using detail::other_mark;
using detail::Spelling;

constexpr std::size_t index_of(char mark) { return mark == '.' ? 0 : 1; }

/// `digits` has no zeros in front, and is followed by `zeros` more.
bool is_largest_number(std::string_view digits, int zeros) {
  if (zeros < 0) return false;
  const std::size_t length = digits.size() + static_cast<std::size_t>(zeros);
  if (length == 10) return digits == "2147483647" || digits == "4294967295";
  // A program may have printed only their first digits.
  return (length == 19 && digits.starts_with("922337")) ||
         (length == 20 && digits.starts_with("184467")) ||
         (length == 39 && digits.starts_with("34028")) || length == 309;
}

Amount value_of(const Spelling& spelling, char decimal_mark, std::string_view text) {
  const Cost sign = spelling.is_negative ? -1 : 1;
  if (spelling.is_infinite) return {{sign}, true};
  std::string digits = spelling.digits;
  const std::size_t point = digits.find(decimal_mark);
  int places = (point == std::string::npos ? 0 : static_cast<int>(digits.size() - point - 1)) -
               spelling.exponent;
  std::erase_if(digits, [](char c) { return c == '.' || c == ','; });
  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return {};
  constexpr std::size_t most_digits = 18;  // More than a double has.
  for (; places > 0 && (digits.back() == '0' || digits.size() > most_digits); --places)
    digits.pop_back();
  if (is_largest_number(digits, -places)) return {{sign}, true};
  for (; places < 0; ++places) digits += '0';
  if (const auto units = parse_integer(digits)) return {{sign * *units, places}};
  throw Error(
      fmt::format("{} is too large to add up exactly; if it stands for \"not possible\", write inf",
                  quote(text)));
}

}  // namespace

Cost Decimal::in_units_of(int other_places) const {
  Cost scaled = units;
  for (int place = places; place < other_places; ++place) scaled *= 10;
  for (int place = places; place > other_places; --place)
    scaled = (scaled + (place > other_places + 1 ? 0 : scaled < 0 ? -5 : 5)) / 10;
  return scaled;
}

double Decimal::approximate() const {
  return places == 0 ? static_cast<double>(units)
                     : static_cast<double>(units) / std::pow(10.0, places);
}

std::string Decimal::text() const {
  std::string digits = fmt::format("{:0{}}", units, places + (units < 0 ? 2 : 1));
  digits.insert(digits.size() - places, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

std::optional<int> places_to_add_up(std::span<const Decimal> terms, double more) {
  constexpr double room = 9.2e18;
  constexpr Cost fifteen_digits = 100'000'000'000'000;
  int places = 0;
  bool are_doubles = false;
  double total = more;
  std::vector<double> sizes;
  for (const Decimal term : terms) {
    if (term.units == 0) continue;
    places = std::max(places, term.places);
    are_doubles = are_doubles || (term.places > 0 && std::abs(term.units) >= fifteen_digits);
    total += sizes.emplace_back(std::abs(term.approximate()));
  }
  if (sizes.empty() || total * std::pow(10.0, places) < room) return places;
  const auto median = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, median);
  const double fitting = std::floor(std::log10(room / total));
  if (!are_doubles || fitting < 0 || fitting > places || *median * std::pow(10.0, fitting) < 1e9)
    return std::nullopt;
  return static_cast<int>(fitting);
}

bool is_amount(std::string_view text) { return Spelling::of(text).has_value(); }

void Notation::learn(std::string_view cell) {
  const std::optional<Spelling> spelling = Spelling::of(cell);
  if (!spelling || spelling->is_infinite) return;
  if (currency_.empty() && !spelling->currency.empty()) {
    currency_ = spelling->currency;
    currency_mark_ = spelling->usual_mark_of_currency();
  }
  if (spelling->decimal_mark) {
    marks_[index_of(*spelling->decimal_mark)].is_decimal = true;
  } else if (spelling->unclear_mark) {
    Evidence& evidence = marks_[index_of(*spelling->unclear_mark)];
    ++evidence.unclear;
    evidence.unclear_and_round += spelling->digits.ends_with('0') ? 1 : 0;
  } else {
    has_unmarked_ = true;
  }
}

// A cell that can be read in one way only settles its column. Otherwise the custom of the currency
// or the separator does, unless the look of the column speaks against it.
std::optional<char> Notation::decimal_mark_beside(char unclear_mark) const {
  if (marks_[0].is_decimal != marks_[1].is_decimal) return marks_[0].is_decimal ? '.' : ',';
  if (marks_[0].is_decimal) return std::nullopt;
  const Evidence& evidence = marks_[index_of(unclear_mark)];
  // No format writes 1.200 beside 950 unless it groups thousands. Money seldom has three decimals.
  const bool has_fixed_places = !has_unmarked_ && evidence.unclear_and_round < evidence.unclear;
  const bool has_idle_zeros = has_unmarked_ && evidence.unclear_and_round > 0;
  const bool looks_grouped = has_idle_zeros || (!currency_.empty() && !has_fixed_places);
  const std::optional<char> separator_mark = separator_ == ','   ? std::optional('.')
                                             : separator_ == ';' ? std::optional(',')
                                                                 : std::nullopt;
  const char other = other_mark(unclear_mark);
  if (currency_mark_ == other)
    return separator_mark != unclear_mark || has_idle_zeros ? currency_mark_ : std::nullopt;
  if (separator_mark == other) {
    // Programs write a decimal point between semicolons too.
    const bool is_settled = !currency_mark_ && (separator_ == ',' || looks_grouped);
    return is_settled ? separator_mark : std::nullopt;
  }
  const bool is_decimal = separator_mark
                              ? !looks_grouped
                              : unclear_mark == '.' && has_fixed_places && currency_.empty();
  return is_decimal ? std::optional(unclear_mark) : std::nullopt;
}

Amount Notation::read(std::string_view cell) const {
  const std::optional<Spelling> spelling = Spelling::of(cell);
  if (!spelling) {
    throw Error(
        fmt::format("{} is no number; write it as in 12, 2.5 or 2,5, or inf for \"not possible\"",
                    quote(cell)));
  }
  if (!spelling->currency.empty() && !currency_.empty() && spelling->currency != currency_) {
    throw Error(fmt::format("{} is in another currency than {}; convert the amounts to one",
                            quote(cell), quote(currency_)));
  }
  if (given_mark_ && spelling->decimal_mark == other_mark(*given_mark_))
    throw Error(fmt::format("{} does not fit --decimal {}; correct one of them", quote(cell),
                            given_mark_ == '.' ? "point" : "comma"));
  if (!spelling->unclear_mark)
    return value_of(*spelling, spelling->decimal_mark.value_or('.'), cell);
  const char mark = *spelling->unclear_mark;
  if (const auto settled = given_mark_ ? given_mark_ : decimal_mark_beside(mark))
    return value_of(*spelling, *settled, cell);
  throw Error(
      fmt::format("{} may be {} or {}; say which mark is decimal with --decimal comma|point",
                  quote(cell), value_of(*spelling, other_mark(mark), cell).value.text(),
                  value_of(*spelling, mark, cell).value.text()));
}

Amount Notation::read_typed(std::string_view text) const {
  Notation with_text = *this;
  with_text.learn(text);
  with_text.has_unmarked_ = true;  // Nobody types zeros after a decimal mark.
  return with_text.read(text);
}

}  // namespace dlx
