#include "plan/calendar.hpp"

#include "plan/text.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::plan {
namespace {

constexpr std::array<std::string_view, 19> months_and_days{
    "january",   "february",  "march",   "april",    "may",      "june",   "july",
    "august",    "september", "october", "november", "december", "monday", "tuesday",
    "wednesday", "thursday",  "friday",  "saturday", "sunday"};

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

std::string_view take_while(std::string_view& text, bool (*test)(char)) {
  const std::string_view run(text.begin(), std::ranges::find_if_not(text, test));
  text.remove_prefix(run.size());
  return run;
}

/// -1 unless it has `least` to `most` digits.
int number_of(std::string_view digits, std::size_t least, std::size_t most) {
  if (digits.size() < least || digits.size() > most) return -1;
  return static_cast<int>(parse_integer(digits).value_or(-1));
}

/// Its place in `months_and_days`, which is past the end if it is none of them.
std::size_t place_of_name(std::string_view word) {
  const auto name = std::ranges::find_if(months_and_days, [&](std::string_view whole) {
    return word.size() >= 3 && whole.starts_with(word);
  });
  return static_cast<std::size_t>(name - months_and_days.begin());
}

/// As in "9:00", "09:00:00.000", "9:00 p.m." or "9pm".
std::optional<std::string> take_time(std::string_view& text) {
  std::string_view rest = text;
  int hour = number_of(take_while(rest, is_digit), 1, 2);
  const bool has_minutes = take(rest, ":");
  const int minute = has_minutes ? number_of(take_while(rest, is_digit), 2, 2) : 0;
  const int second = take(rest, ":") ? number_of(take_while(rest, is_digit), 2, 2) : 0;
  if (std::string_view after = rest;
      has_minutes && take(after, ".0") &&
      take_while(after, is_digit).find_first_not_of('0') == std::string_view::npos)
    rest = after;
  std::string_view after = rest;
  take(after, " ");
  const bool is_late = take(after, "pm") || take(after, "p.m.");
  const bool has_half = (is_late || take(after, "am") || take(after, "a.m.")) && hour <= 12 &&
                        (after.empty() || !is_small_letter(after.front()));
  if (std::min({hour, minute, second}) < 0 || (!has_minutes && !has_half)) return std::nullopt;
  if (has_half) hour = hour % 12 + (is_late ? 12 : 0);
  text = has_half ? after : rest;
  return fmt::format("{:02}:{:02}", hour, minute) +
         (second > 0 ? fmt::format(":{:02}", second) : "");
}

/// The numbers and the month's name that a date is made of, and the mark after the first.
struct Fields {
  explicit Fields(std::string_view text) : rest(text) {
    for (std::string_view& field : all) {
      std::string_view ahead = rest;
      if (&field == &all[1] && !ahead.empty()) mark = ahead.front();
      if (&field != all.data() && !take(ahead, ", ") && !take(ahead, {&mark, 1})) return;
      std::string_view next = take_while(ahead, is_digit);
      if (next.empty()) next = take_while(ahead, is_small_letter);
      if (next.empty() || ahead.starts_with(':')) return;
      field = next;
      rest = ahead;
    }
  }

  std::array<std::string_view, 3> all{};
  char mark = '\0';
  std::string_view rest;
};

int year_of(std::string_view digits) {
  if (digits.empty()) return 0;
  const int brief = number_of(digits, 2, 2);
  return brief >= 0 ? 2000 + brief : number_of(digits, 4, 4);
}

}  // namespace

std::string with_plain_times(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const bool starts_number = is_digit(text.front()) && !plain.ends_with('.');
    if (const auto time = starts_number ? take_time(text) : std::nullopt) {
      plain += *time;
    } else if (is_digit(text.front())) {
      plain += take_while(text, is_digit);
    } else {
      plain += text.front();
      text.remove_prefix(1);
    }
  }
  return plain;
}

std::optional<Date> parse_date(std::string_view text) {
  const Fields fields(text);
  const auto& [a, b, c] = fields.all;
  if (b.empty() || std::string_view("-/. ").find(fields.mark) == std::string_view::npos)
    return std::nullopt;
  const auto month_of = [](std::string_view name) {
    return static_cast<int>(place_of_name(name)) + 1;
  };
  const auto small = [](std::string_view digits) { return number_of(digits, 1, 2); };
  Date date;
  if (month_of(a) <= 12) {
    date = {year_of(c), month_of(a), small(b), true};
  } else if (month_of(b) <= 12) {
    date = {year_of(c), month_of(b), small(a), true};
  } else if (a.size() == 4 && fields.mark != ' ') {
    date = {year_of(a), small(b), small(c), true};
  } else if (fields.mark == '.' && c.size() == 4) {
    date = {year_of(c), small(b), small(a), true};
  } else if (fields.mark == '/' || (fields.mark == '-' && c.size() == 4)) {
    date = {year_of(c), small(a), small(b), false};
  }
  const auto [low, high] = std::minmax(date.first, date.second);
  if (date.year < 0 || low < 1 || (date.is_ordered ? date.first : low) > 12 || high > 31)
    return std::nullopt;
  std::string_view rest = fields.rest;
  if (!rest.empty() && !take(rest, "t") && !take(rest, ", ") && !take(rest, " "))
    return std::nullopt;
  date.rest = with_plain_times(rest);
  if (date.rest == "00:00" || date.rest == "00:00z" || date.rest == "00:00+00:00")
    date.rest.clear();
  return date;
}

void order_dates(std::span<Date* const> dates) {
  bool has_day_first = false;
  bool has_month_first = false;
  for (const Date* const date : dates) {
    has_day_first = has_day_first || (!date->is_ordered && date->first > 12);
    has_month_first = has_month_first || (!date->is_ordered && date->second > 12);
  }
  for (Date* const date : dates) {
    if (date->is_ordered) continue;
    date->is_ordered = has_day_first != has_month_first || date->first == date->second;
    if (has_day_first && !has_month_first) std::swap(date->first, date->second);
  }
}

std::optional<int> weekday_of(std::string_view word) {
  const std::size_t place = place_of_name(word);
  return place >= 12 && place < months_and_days.size() ? std::optional(static_cast<int>(place) - 12)
                                                       : std::nullopt;
}

std::string_view shortened(std::string_view word) {
  return place_of_name(word) < months_and_days.size() ? word.substr(0, 3) : word;
}

}  // namespace dlx::plan
