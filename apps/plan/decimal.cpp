#include "plan/decimal.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::plan {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr int most_places = 18;

/// A number as it is written, taken apart.
struct Spelling {
  explicit Spelling(std::string_view text) {
    std::string bare(text);
    for (const std::string_view ornament : {"$", "€", "£", "¥", " ", "\u00a0", "\u202f"}) {
      for (std::size_t at = 0; (at = bare.find(ornament, at)) != nowhere;) {
        // Within a number, a space may only group thousands.
        const bool is_within = at > 0 && at + ornament.size() < bare.size() &&
                               is_digit(bare[at - 1]) && is_digit(bare[at + ornament.size()]);
        if (is_within && !has_three_digits(std::string_view(bare).substr(at + ornament.size())))
          return;
        bare.erase(at, ornament.size());
      }
    }
    if (bare.starts_with("−")) bare.replace(0, std::string_view("−").size(), "-");
    is_negative = bare.starts_with('-');
    const std::size_t start = bare.find_first_of("+-") == 0 ? 1 : 0;
    const std::size_t end = std::min(bare.find_first_of("eE"), bare.size());
    exponent = end < bare.size() ? parse_integer(bare.substr(end + 1)) : 0;
    digits = bare.substr(start, end - start);
  }

  static bool is_digit(char c) { return c >= '0' && c <= '9'; }
  static bool has_three_digits(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size()) == 3;
  }

  [[nodiscard]] char last_mark() const {
    const std::size_t at = digits.find_last_of(".,");
    return at == nowhere ? '\0' : digits[at];
  }
  /// As in "1,234".
  [[nodiscard]] bool is_ambiguous() const {
    const std::size_t at = digits.find_first_of(".,");
    return at >= 1 && at <= 3 && digits.size() == at + 4 && digits[0] != '0' && exponent == 0 &&
           has_three_digits(std::string_view(digits).substr(at + 1));
  }
  /// The decimal mark that it shows its writer to use, if any.
  [[nodiscard]] char decimal_mark() const {
    const char last = last_mark();
    if (last == '\0' || is_ambiguous()) return '\0';
    return std::ranges::count(digits, last) == 1 ? last : other_mark(last);
  }
  static char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

  bool is_negative = false;
  /// With their marks.
  std::string digits;
  std::optional<long long> exponent;
};

}  // namespace

std::optional<Cost> Decimal::in_units_of(int more_places) const {
  Cost scaled = units;
  for (int place = places; place < more_places; ++place) {
    if (__builtin_mul_overflow(scaled, 10, &scaled)) return std::nullopt;
  }
  return scaled;
}

std::string Decimal::text() const {
  std::string digits = fmt::format("{:0{}}", units, places + (units < 0 ? 2 : 1));
  digits.insert(digits.size() - places, ".");
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

Decimal parse_decimal(std::string_view text, char grouping) {
  const Spelling spelling(text);
  char point = spelling.decimal_mark();
  if (spelling.is_ambiguous() && spelling.last_mark() != grouping) point = spelling.last_mark();
  const std::string_view written = spelling.digits;
  const std::size_t end_of_whole = std::min(written.find(point), written.size());
  std::string digits;
  bool is_sound = spelling.exponent && std::abs(*spelling.exponent) < 1000;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const bool groups = (written[i] == '.' || written[i] == ',') && i > 0 && i < end_of_whole &&
                        Spelling::has_three_digits(written.substr(i + 1));
    if (Spelling::is_digit(written[i])) digits += written[i];
    is_sound = is_sound && (Spelling::is_digit(written[i]) || groups || i == end_of_whole);
  }
  if (!is_sound || digits.empty())
    throw Error(fmt::format("{} is no number; write it as in 12, 2.5 or 2,5", quote(text)));
  auto places =
      static_cast<long long>(written.size() - std::min(end_of_whole + 1, written.size())) -
      spelling.exponent.value_or(0);
  for (; places < 0; ++places) digits += '0';
  for (; places > 0 && digits.ends_with('0'); --places)
    digits = '0' + digits.substr(0, digits.size() - 1);
  const auto units = parse_integer(digits);
  if (!units || places > most_places)
    throw Error(fmt::format("{} has too many digits to add up exactly; round it", quote(text)));
  return {spelling.is_negative ? -*units : *units, static_cast<int>(places)};
}

std::vector<Decimal> read_decimals(const Table& table, std::size_t column, const Warn& warn) {
  std::string marks;
  for (const Table::Row& row : table.rows) {
    const char mark = Spelling(row.cells[column]).decimal_mark();
    if (mark != '\0' && marks.find(mark) == nowhere) marks += mark;
  }
  const char grouping = marks.size() == 1 ? Spelling::other_mark(marks[0]) : '\0';
  const char beyond_doubt = marks.size() == 1 ? marks[0] : table.separator == ';' ? ',' : '.';
  bool has_warned = !warn;
  std::vector<Decimal> numbers;
  for (const Table::Row& row : table.rows) {
    const std::string& cell = row.cells[column];
    try {
      if (row.can_be_chosen && cell.empty())
        throw Error("the cell is blank; write 0, or delete the row");
      numbers.push_back(row.can_be_chosen ? parse_decimal(cell, grouping) : Decimal{});
    } catch (const Error& cause) {
      throw table.error(
          row, fmt::format("under {}: {}", quote(table.header.cells[column]), cause.what()));
    }
    const Spelling spelling(cell);
    if (has_warned || !spelling.is_ambiguous() || spelling.last_mark() == beyond_doubt) continue;
    has_warned = true;
    warn(table
             .error(row, fmt::format("{} is read as {}; leave out any marks for thousands",
                                     quote(cell), numbers.back().text()))
             .what());
  }
  return numbers;
}

}  // namespace dlx::plan
