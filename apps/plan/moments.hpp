#pragma once

#include "plan/table.hpp"

#include <cstdint>
#include <map>

namespace dlx::plan {

using Moment = std::int64_t;
inline constexpr Moment seconds_a_day = 86'400;

/// A column of numbers, dates, times or weekdays, on a line.
struct Moments {
  enum class Kind { number, clock, weekday, date };
  /// Numbers are in millionths, and the others in seconds.
  static constexpr Moment one = 1'000'000;

  Kind kind = Kind::number;
  /// Nothing for a blank.
  std::vector<std::optional<Moment>> of_row;
  /// A cell for each.
  std::map<Moment, std::string> names;
  /// From one to the next: 1, a day, or the longest time that all the times are multiples of apart.
  Moment step = one;
};

/// Throws `Error` at any other value, and where the order is in doubt. A week starts on Monday,
/// unless `may_turn_week` and the table lists its days in order from another.
Moments read_moments(const Table& table, std::size_t column, std::optional<char> decimal_mark,
                     bool may_turn_week = true);

/// The same, but nothing in place of an error.
std::optional<Moments> moments_if_any(const Table& table, std::size_t column,
                                      std::optional<char> decimal_mark);

}  // namespace dlx::plan
