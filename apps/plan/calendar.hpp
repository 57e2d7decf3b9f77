#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Dates and times of day, as spreadsheets write them. All text is `folded`.
namespace dlx::plan {

/// `text` with each time of day as in "09:00" or "21:00:30".
std::string with_plain_times(std::string_view text);

struct Date {
  /// 0 if it has none.
  int year = 0;
  /// The month and the day, if `is_ordered`. Otherwise as they are written, as in "4/1/2027".
  int first = 0;
  int second = 0;
  bool is_ordered = false;
  /// What follows the date, such as a time. Midnight is left out.
  std::string rest{};
};

/// The date that `text` starts with.
std::optional<Date> parse_date(std::string_view text);

/// A day past 12 shows the order of day and month, for all the dates unless another contradicts it.
void order_dates(std::span<Date* const> dates);

/// From 0 for Monday, however its English name is shortened.
std::optional<int> weekday_of(std::string_view word);

/// The first three letters of an English weekday or month, however it is shortened; or else `word`.
std::string_view shortened(std::string_view word);

}  // namespace dlx::plan
