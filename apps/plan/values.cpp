// A cell has a *key*, which it shares with the cells that surely mean the same, and a coarser
// *likeness*, which it shares with those that might. Two keys of one likeness are refused.
#include "plan/values.hpp"

#include "plan/calendar.hpp"
#include "plan/spelling.hpp"
#include "plan/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace dlx::plan {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80; }

/// A space counts only between two letters or two digits, so "room 1" is "room1".
std::string without_idle_spaces(std::string_view text) {
  std::string tight;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto are_both = [&](bool (*test)(char)) {
      return test(text[i - 1]) && test(text[i + 1]);
    };
    if (text[i] != ' ' || are_both(is_letter) || are_both(is_digit)) tight += text[i];
  }
  return tight;
}

/// "7.0" is "7", but "7.000" may be thousands, and "1.10" the section after "1.9".
std::string_view without_zero_fraction(std::string_view text) {
  const std::size_t mark = text.find_first_not_of("0123456789", text.starts_with('-') ? 1 : 0);
  const bool has_zero_fraction = mark != nowhere && mark > 0 && mark + 1 < text.size() &&
                                 (text[mark] == '.' || text[mark] == ',') &&
                                 text.find_first_not_of('0', mark + 1) == nowhere;
  return has_zero_fraction && text.size() != mark + 4 ? text.substr(0, mark) : text;
}

/// A number without its marks for thousands and the zeros at the end of its fraction.
std::string likeness_of_number(std::string text) {
  if (text.starts_with('+')) text.erase(0, 1);
  const std::size_t last = text.find_last_of(".,");
  if (last == nowhere) return text;
  if (text.size() == last + 4 && text.front() != '0' && text[last] == ',') {
    std::erase(text, ',');
    return text;
  }
  text[last] = '.';
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

/// Without accents, zeros before a number, punctuation within words, and the ends of weekdays'
/// names.
std::string likeness_of(std::string_view key) {
  const bool is_number = key.find_first_not_of("0123456789.,+-") == nowhere &&
                         key.find_first_of("+-", 1) == nowhere && std::ranges::count(key, '.') < 2;
  const std::string text = is_number ? likeness_of_number(std::string(key)) : without_accents(key);
  std::string likeness;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char before = i > 0 ? text[i - 1] : '\0';
    const char after = text[i + 1];
    if (is_letter(text[i])) {
      const auto* const start = text.data() + i;
      const std::string_view word(start,
                                  std::find_if_not(start, text.data() + text.size(), is_letter));
      likeness += shortened(word);
      i += word.size() - 1;
      continue;
    }
    const bool is_in_number =
        !likeness.empty() && (is_digit(likeness.back()) || likeness.back() == '.');
    const bool is_leading_zero = text[i] == '0' && is_digit(after) && !is_in_number;
    const bool is_punctuation =
        std::string_view(" .,-_'").find(text[i]) != nowhere && i > 0 &&
        (after != '\0' || text[i] == '.' || text[i] == ',') &&
        !(is_digit(after) && (is_digit(before) || (text[i] == '-' && !is_letter(before))));
    if (!is_leading_zero && !is_punctuation) likeness += text[i];
  }
  return likeness;
}

/// One way to write a value.
struct Spelling {
  explicit Spelling(std::string_view cell) : text(folded(cell)), date(parse_date(text)) {
    if (const std::string mended = without_mojibake(cell); mended != cell) garbled = folded(mended);
  }

  std::string text;
  std::optional<Date> date;
  /// What it was, if it has been read in the wrong encoding.
  std::optional<std::string> garbled;
};

// A line end, which no folded text has, keeps the key of a date from being that of any text.
std::string key_of(const Spelling& spelling) {
  if (const std::optional<Date>& date = spelling.date)
    return fmt::format("\n{} {} {} {} {}", date->is_ordered, date->year, date->first, date->second,
                       without_idle_spaces(date->rest));
  return without_idle_spaces(with_plain_times(without_zero_fraction(spelling.text)));
}

std::string likeness_of(const Spelling& spelling, std::string_view key) {
  if (const std::optional<Date>& date = spelling.date)
    return fmt::format("\n{} {} {} {}", date->year % 100, std::min(date->first, date->second),
                       std::max(date->first, date->second), likeness_of(date->rest));
  return likeness_of(spelling.garbled ? without_idle_spaces(*spelling.garbled) : std::string(key));
}

class Merger {
 public:
  /// `exact` has a value for each spelling.
  Merger(const Table& table, std::size_t column, const Values& exact)
      : table_(table), column_(column), exact_(exact) {
    for (const std::size_t row : exact.first_rows)
      spellings_.emplace_back(table.rows[row].cells[column]);
    std::vector<Date*> dates;
    for (Spelling& spelling : spellings_) {
      if (spelling.date) dates.push_back(&*spelling.date);
    }
    order_dates(dates);
  }

  [[nodiscard]] Values merge() const {
    Values values;
    std::vector<std::uint32_t> merged(spellings_.size(), Values::blank);
    std::unordered_map<std::string, std::uint32_t> by_key(spellings_.size());
    std::unordered_map<std::string, std::size_t> by_likeness(spellings_.size());
    for (std::size_t place = 0; place < spellings_.size(); ++place) {
      if (spellings_[place].text.empty()) continue;
      const auto [entry, is_new] = by_key.try_emplace(key_of(spellings_[place]), by_key.size());
      merged[place] = entry->second;
      if (!is_new) continue;
      values.first_rows.push_back(exact_.first_rows[place]);
      const std::size_t alike =
          by_likeness.try_emplace(likeness_of(spellings_[place], entry->first), place)
              .first->second;
      if (alike != place && !(is_sure_date(alike) && is_sure_date(place))) refuse(alike, place);
    }
    refuse_lost_letters();
    values.of_row.reserve(exact_.of_row.size());
    for (const std::uint32_t place : exact_.of_row)
      values.of_row.push_back(place == Values::blank ? place : merged[place]);
    return values;
  }

 private:
  [[nodiscard]] bool is_sure_date(std::size_t place) const {
    return spellings_[place].date && spellings_[place].date->is_ordered;
  }

  /// As in "Jos?" beside "José".
  void refuse_lost_letters() const {
    std::unordered_map<std::string, std::size_t> damaged;
    for (std::size_t place = 0; place < spellings_.size(); ++place) {
      const std::string& text = spellings_[place].text;
      if (text.find('?') != nowhere || text.find("\ufffd") != nowhere)
        damaged.try_emplace(with_question_marks(text), place);
    }
    for (std::size_t place = 0; !damaged.empty() && place < spellings_.size(); ++place) {
      const auto twin = damaged.find(with_question_marks(spellings_[place].text));
      if (twin != damaged.end() && spellings_[twin->second].text != spellings_[place].text)
        refuse(std::min(twin->second, place), std::max(twin->second, place));
    }
  }

  [[noreturn]] void refuse(std::size_t earlier, std::size_t later) const {
    const Table::Row& first = table_.rows[exact_.first_rows[earlier]];
    const Table::Row& second = table_.rows[exact_.first_rows[later]];
    throw table_.error(
        second, column_,
        fmt::format(
            "{} here and {} on line {} may or may not be the same; write them alike, or pass "
            "--exact-values if they differ",
            quote(second.cells[column_]), quote(first.cells[column_]),
            table_.line_of(first, column_)));
  }

  const Table& table_;
  std::size_t column_;
  const Values& exact_;
  std::vector<Spelling> spellings_;
};

}  // namespace

ValueFinder::ValueFinder(const Table& table, std::size_t column, const Values& values,
                         bool is_exact)
    : heading_(table.header.cells[column]), is_exact_(is_exact) {
  for (const std::size_t row : values.first_rows) names_.push_back(table.rows[row].cells[column]);
  std::vector<std::pair<Spelling, std::uint32_t>> spellings;
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    const std::string& cell = table.rows[row].cells[column];
    if (values.of_row[row] == Values::blank ||
        !by_text_.try_emplace(cell, values.of_row[row]).second || is_exact)
      continue;
    spellings.emplace_back(Spelling(cell), values.of_row[row]);
  }
  // A date is found as the column writes it, and also in any way that leaves no doubt.
  std::vector<Date*> dates;
  for (auto& [spelling, value] : spellings) {
    by_key_.try_emplace(key_of(spelling), value);
    if (spelling.date) dates.push_back(&*spelling.date);
  }
  order_dates(dates);
  for (const auto& [spelling, value] : spellings) {
    if (spelling.date) by_key_.try_emplace(key_of(spelling), value);
  }
}

std::optional<std::uint32_t> ValueFinder::find(const std::string& text) {
  const auto [entry, is_new] = by_text_.try_emplace(text);
  if (!is_new || is_exact_) return entry->second;
  if (const auto same = by_key_.find(key_of(Spelling(text))); same != by_key_.end())
    entry->second = same->second;
  return entry->second;
}

std::string ValueFinder::complaint_of(std::string_view text) const {
  return fmt::format("no row has {} under {}; {}", quote(text), quote(heading_),
                     names_.empty() ? "the column is blank" : suggestion(text, names_));
}

Values read_values(const Table& table, std::size_t column, bool is_exact) {
  Values exact;
  exact.of_row.reserve(table.rows.size());
  std::unordered_map<std::string_view, std::uint32_t> numbers;
  for (const Table::Row& row : table.rows) {
    const std::string& cell = row.cells[column];
    if (cell.empty()) {
      exact.of_row.push_back(Values::blank);
      continue;
    }
    const auto [entry, is_new] = numbers.try_emplace(cell, numbers.size());
    if (is_new) exact.first_rows.push_back(exact.of_row.size());
    exact.of_row.push_back(entry->second);
  }
  return is_exact ? exact : Merger(table, column, exact).merge();
}

}  // namespace dlx::plan
