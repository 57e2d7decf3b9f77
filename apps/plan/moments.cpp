#include "plan/moments.hpp"

#include "plan/calendar.hpp"
#include "plan/text.hpp"
#include "plan/values.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

namespace dlx::plan {
namespace {

/// Of a time as `with_plain_times` writes it.
std::optional<Moment> seconds_of(std::string_view time) {
  if (time.ends_with('z')) time.remove_suffix(1);
  const std::vector<std::string> fields = split_fields(time, ":");
  if (fields.size() < 2 || fields.size() > 3) return std::nullopt;
  Moment seconds = 0;
  for (std::size_t place = 0; place < 3; ++place) {
    const auto number = place < fields.size() ? parse_integer(fields[place]) : 0;
    if (!number || *number < 0 || *number > 59) return std::nullopt;
    seconds = 60 * seconds + *number;
  }
  return seconds;
}

struct Reading {
  Moments::Kind kind = Moments::Kind::number;
  /// But for its date or weekday.
  Moment moment = 0;
  std::optional<Date> date{};
  Moment weekday = 0;
};

std::optional<Reading> reading_of(const std::string& cell, const Notation& notation) {
  const std::string text = folded(cell);
  const auto with_time = [](Reading reading, std::string_view time) {
    const auto seconds = time.empty() ? 0 : seconds_of(time);
    reading.moment = seconds.value_or(0);
    return seconds ? std::optional(reading) : std::nullopt;
  };
  std::string_view rest = text;
  const auto weekday = weekday_of(take_field(rest, " ,."));
  rest.remove_prefix(std::min(rest.find_first_not_of(" ,."), rest.size()));
  if (auto date = parse_date(weekday ? rest : text))
    return with_time({Moments::Kind::date, 0, date}, date->rest);
  if (weekday)
    return with_time({Moments::Kind::weekday, 0, std::nullopt, *weekday}, with_plain_times(rest));
  if (!is_amount(cell))
    return with_time({Moments::Kind::clock}, with_plain_times(text) + (text.empty() ? "?" : ""));
  const auto [value, is_infinite] = notation.read(cell);
  if (is_infinite || value.places > 6 || std::abs(value.approximate()) > 1e11) return std::nullopt;
  return Reading{Moments::Kind::number, value.in_units_of(6)};
}

/// The readings are in the order of their first rows.
void place_weekdays(std::span<Reading> readings, bool may_turn_week) {
  std::vector<Moment> days;
  for (const Reading& reading : readings) {
    const Moment day = (reading.weekday - readings.front().weekday + 7) % 7;
    if (std::ranges::count(days, day) == 0) days.push_back(day);
  }
  const auto [earliest, latest] = std::ranges::minmax(readings, {}, &Reading::weekday);
  // From "Sat, Sun, Mon", but not from "Wed, Mon, Tue", which would only be stretched.
  const bool turns = may_turn_week && std::ranges::is_sorted(days) &&
                     days.back() <= latest.weekday - earliest.weekday;
  const Moment first = turns ? readings.front().weekday : 0;
  for (Reading& reading : readings)
    reading.moment += (reading.weekday - first + 7) % 7 * seconds_a_day;
}

/// Calls `fail`, which throws, with the place of a date that is in doubt.
template <class Fail>
void place_dates(std::span<Reading> readings, Fail fail) {
  std::vector<Date*> dates;
  for (Reading& reading : readings) dates.push_back(&reading.date.value());
  order_dates(dates);
  const auto has_month = [&](int from, int to) {
    return std::ranges::any_of(
        dates, [&](const Date* date) { return date->first >= from && date->first <= to; });
  };
  const bool needs_years =
      (has_month(1, 2) && has_month(3, 12)) ||
      std::ranges::any_of(dates, [](const Date* date) { return date->year != 0; });
  for (std::size_t place = 0; place < dates.size(); ++place) {
    const Date& date = *dates[place];
    if (!date.is_ordered)
      fail(place, "may have the day or the month first; write dates as 2027-01-31");
    if (date.year == 0 && needs_years)
      fail(place, "has no year, which its place among the others depends on; give one");
    using namespace std::chrono;
    const year_month_day day_of_year{year(date.year), month(static_cast<unsigned>(date.first)),
                                     day(static_cast<unsigned>(date.second))};
    if (!day_of_year.ok()) fail(place, "is no day of the calendar");
    readings[place].moment += sys_days(day_of_year).time_since_epoch().count() * seconds_a_day;
  }
}

}  // namespace

Moments read_moments(const Table& table, std::size_t column, std::optional<char> decimal_mark,
                     bool may_turn_week) {
  const Values spellings = read_values(table, column, true);
  const auto row_of = [&](std::size_t place) -> const Table::Row& {
    return table.rows[spellings.first_rows[place]];
  };
  const auto fail = [&](std::size_t place, std::string_view cause) {
    throw table.error(row_of(place), column,
                      fmt::format("{} {}", quote(row_of(place).cells[column]), cause));
  };
  const Notation notation = table.notation_of(column, decimal_mark);
  std::vector<Reading> readings;
  bool has_times = false;
  for (std::size_t place = 0; place < spellings.first_rows.size(); ++place) {
    std::optional<Reading> reading;
    try {
      reading = reading_of(row_of(place).cells[column], notation);
    } catch (const Error& cause) {
      throw table.error(row_of(place), column, cause.what());
    }
    if (!reading) fail(place, "has no place in an order; give numbers, dates, times or weekdays");
    if (readings.emplace_back(reading.value()).kind != readings.front().kind)
      fail(place, fmt::format("is of another kind than {}; write them alike",
                              quote(row_of(0).cells[column])));
    has_times = has_times || readings.back().moment != 0;
  }
  if (readings.empty()) throw table.error(table.header, column, "every cell is blank");

  Moments moments{readings.front().kind, {}, {}};
  if (moments.kind == Moments::Kind::weekday) place_weekdays(readings, may_turn_week);
  if (moments.kind == Moments::Kind::date) place_dates(readings, fail);
  Moment apart = 0;
  for (std::size_t place = 0; place < readings.size(); ++place) {
    moments.names.try_emplace(readings[place].moment, row_of(place).cells[column]);
    apart = std::gcd(apart, readings[place].moment - readings.front().moment);
  }
  if (moments.kind != Moments::Kind::number)
    moments.step = has_times && apart > 0 ? apart : seconds_a_day;
  moments.of_row.reserve(table.rows.size());
  for (const std::uint32_t place : spellings.of_row)
    moments.of_row.push_back(place == Values::blank ? std::nullopt
                                                    : std::optional(readings[place].moment));
  return moments;
}

std::optional<Moments> moments_if_any(const Table& table, std::size_t column,
                                      std::optional<char> decimal_mark) {
  try {
    return read_moments(table, column, decimal_mark);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace dlx::plan
