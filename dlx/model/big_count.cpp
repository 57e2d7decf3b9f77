// The one file that includes Boost.Multiprecision, which is slow to compile.
#include <dlx/big_count.hpp>
#include <dlx/error.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <iterator>
#include <ostream>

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

BigCount::BigCount(std::uint64_t value) {
  if (value != 0) words_.push_back(value);
}

BigCount BigCount::parse(std::string_view decimal) {
  if (decimal.empty() || decimal.find_first_not_of("0123456789") != std::string_view::npos) {
    throw Error(quote(decimal) + " is not a count; write it in digits alone");
  }
  // Boost would take a leading zero for octal.
  decimal.remove_prefix(std::min(decimal.find_first_not_of('0'), decimal.size() - 1));
  return to_count(Integer(std::string(decimal)));
}

BigCount BigCount::from_words(std::span<const std::uint64_t> words) {
  while (!words.empty() && words.back() == 0) words = words.first(words.size() - 1);
  BigCount count;
  count.words_.assign(words.begin(), words.end());
  return count;
}

std::string BigCount::to_string() const { return to_integer(*this).str(); }

std::optional<std::uint64_t> BigCount::to_uint64() const {
  if (words_.size() > 1) return std::nullopt;
  return words_.empty() ? 0 : words_.front();
}

BigCount& BigCount::operator+=(const BigCount& other) {
  return *this = to_count(to_integer(*this) + to_integer(other));
}

BigCount& BigCount::operator*=(const BigCount& other) {
  return *this = to_count(to_integer(*this) * to_integer(other));
}

BigCount& BigCount::operator-=(const BigCount& other) {
  if (*this < other) throw Error("a count cannot be negative; subtract the smaller one");
  return *this = to_count(to_integer(*this) - to_integer(other));
}

BigCount& BigCount::operator/=(const BigCount& other) {
  if (other == 0) throw Error("a count cannot be divided by 0; give a positive divisor");
  return *this = to_count(to_integer(*this) / to_integer(other));
}

std::strong_ordering operator<=>(const BigCount& a, const BigCount& b) {
  if (a.words_.size() != b.words_.size()) return a.words_.size() <=> b.words_.size();
  const auto [x, y] = std::mismatch(a.words_.rbegin(), a.words_.rend(), b.words_.rbegin());
  return x == a.words_.rend() ? std::strong_ordering::equal : *x <=> *y;
}

std::ostream& operator<<(std::ostream& out, const BigCount& count) {
  return out << count.to_string();
}

}  // namespace dlx
