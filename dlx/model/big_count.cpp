// The one file that includes Boost.Multiprecision, which is slow to compile.
#include <dlx/big_count.hpp>
#include <dlx/error.hpp>
#include "model/digits.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <iterator>
#include <ostream>
#include <utility>

namespace dlx {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

Integer to_integer(const BigCount& count) {
  Integer value = 0;
  const auto words = count.words();
  if (!words.empty()) import_bits(value, words.begin(), words.end(), 64, false);
  return value;
}

BigCount to_count(const Integer& value) {
  std::vector<std::uint64_t> words;
  export_bits(value, std::back_inserter(words), 64, false);
  return BigCount::from_words(words);
}

}  // namespace

BigCount BigCount::parse(std::string_view decimal) {
  if (decimal.empty() || decimal.find_first_not_of("0123456789") != std::string_view::npos) {
    throw Error(quote(decimal) + " is not a count; write it in digits alone");
  }
  // Boost would take a leading zero for octal.
  decimal.remove_prefix(std::min(decimal.find_first_not_of('0'), decimal.size() - 1));
  return to_count(Integer(std::string(decimal)));
}

BigCount BigCount::from_words(std::span<const std::uint64_t> words) {
  words = detail::trimmed(words);
  BigCount count(words.size() == 1 ? words[0] : 0);
  if (words.size() > 1) count.large_.assign(words.begin(), words.end());
  return count;
}

void BigCount::assign(std::vector<std::uint64_t> words) {
  words.resize(detail::trimmed(words).size());
  small_ = words.size() == 1 ? words[0] : 0;
  if (words.size() == 1) words.clear();
  large_ = std::move(words);
}

std::string BigCount::to_string() const {
  return large_.empty() ? std::to_string(small_) : to_integer(*this).str();
}

std::optional<std::uint64_t> BigCount::to_uint64() const {
  return large_.empty() ? std::optional(small_) : std::nullopt;
}

BigCount& BigCount::operator+=(const BigCount& other) {
  if (std::uint64_t sum = 0;
      large_.empty() && other.large_.empty() && !__builtin_add_overflow(small_, other.small_, &sum))
    return *this = sum;
  std::vector<std::uint64_t> sum(std::max(words().size(), other.words().size()) + 1);
  std::ranges::copy(words(), sum.begin());
  detail::add_digits(sum, other.words());
  assign(std::move(sum));
  return *this;
}

BigCount& BigCount::operator*=(const BigCount& other) {
  if (std::uint64_t product = 0; large_.empty() && other.large_.empty() &&
                                 !__builtin_mul_overflow(small_, other.small_, &product))
    return *this = product;
  // From about here on, Karatsuba's method pays for the conversions.
  constexpr std::size_t long_factor = 100;
  if (std::min(large_.size(), other.large_.size()) >= long_factor)
    return *this = to_count(to_integer(*this) * to_integer(other));
  std::vector<std::uint64_t> product(words().size() + other.words().size());
  detail::multiply_digits(product, words(), other.words());
  assign(std::move(product));
  return *this;
}

BigCount& BigCount::operator-=(const BigCount& other) {
  if (*this < other) throw Error("a count cannot be negative; subtract the smaller one");
  if (large_.empty()) return *this = small_ - other.small_;
  return *this = to_count(to_integer(*this) - to_integer(other));
}

BigCount& BigCount::operator/=(const BigCount& other) {
  if (other == 0) throw Error("a count cannot be divided by 0; give a positive divisor");
  if (!other.large_.empty() || !std::in_range<std::uint32_t>(other.small_))
    return *this = to_count(to_integer(*this) / to_integer(other));
  if (large_.empty()) return *this = small_ / other.small_;
  detail::divide_digits(large_, static_cast<std::uint32_t>(other.small_));
  assign(std::move(large_));
  return *this;
}

std::strong_ordering operator<=>(const BigCount& a, const BigCount& b) {
  if (a.large_.size() != b.large_.size()) return a.large_.size() <=> b.large_.size();
  const auto [x, y] = std::mismatch(a.large_.rbegin(), a.large_.rend(), b.large_.rbegin());
  return x == a.large_.rend() ? a.small_ <=> b.small_ : *x <=> *y;
}

std::ostream& operator<<(std::ostream& out, const BigCount& count) {
  return out << count.to_string();
}

}  // namespace dlx
