#include "plan/timeline.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace dlx::plan {
namespace {

using MomentKind = Moments::Kind;

Moment moments_in(const Length& length, const Moments& moments, const Rule& rule) {
  std::string text = length.text;
  std::ranges::replace(text, ',', '.');
  const auto number = parse_real(text);
  if (!number || *number < 0 || *number > 1e9)
    throw rule.error(quote(length.text) + " is no length; give a number from 0 to 1000000000");
  if (length.unit && moments.kind == MomentKind::number)
    throw rule.error("the column has plain numbers, so leave the unit out");
  return std::llround(*number * static_cast<double>(length.unit.value_or(moments.step)));
}

}  // namespace

Spans::Spans(Columns& columns, const Rule& rule)
    : table_(columns.table()), span_(rule.span.value()), has_rest_(rule.rest) {
  const auto read = [&](std::size_t column) {
    return read_moments(table_, column, columns.request().decimal_mark, false);
  };
  const Moments starts = read(span_.start);
  const Moments ends = read(span_.end);
  if (starts.kind != ends.kind)
    throw rule.error("the span starts and ends with values of different kinds; write them alike");
  if (rule.rest && !rule.rest->unit && starts.kind != MomentKind::number)
    throw rule.error("say whether the rest is in minutes, hours or days");
  const Moment rest = rule.rest ? moments_in(*rule.rest, starts, rule) : 0;
  const Moments* const days = span_.day ? &columns.moments(*span_.day) : nullptr;
  if (days != nullptr && (starts.kind != MomentKind::clock || days->kind == MomentKind::clock))
    throw rule.error(
        "'on' puts times of day on a day; give times for the span, and dates, weekdays or numbers "
        "for the day");
  // A time that is earlier than the start is on the next day, and a weekday in the next week.
  const Moment round = starts.kind == MomentKind::clock     ? seconds_a_day
                       : starts.kind == MomentKind::weekday ? 7 * seconds_a_day
                                                            : 0;
  for (std::size_t row = 0; row < table_.rows.size(); ++row) {
    const auto start = starts.of_row[row];
    const auto end = ends.of_row[row];
    const auto day = days != nullptr ? days->of_row[row] : 0;
    if (start.has_value() != end.has_value() || (start && !day))
      throw table_.error(table_.rows[row],
                         !start ? span_.start
                         : !end ? span_.end
                                : span_.day.value(),
                         "the cell is blank, but the row has a span; fill it");
    std::optional<Interval>& interval = intervals_.emplace_back();
    if (!start || !end || !day) continue;
    const Moment length = *end - *start + (*end < *start ? round : 0);
    if (length <= 0)
      throw table_.error(
          table_.rows[row], span_.end,
          "the span does not end after its start; give the first moment that is not in it");
    const Moment offset = days != nullptr && days->kind == MomentKind::number
                              ? *day / Moments::one * seconds_a_day
                              : *day;
    interval = {offset + *start, offset + *start + length + rest};
  }
}

void Spans::for_each_stretch(const Group& group, bool only_fullest, const VisitGroup& visit) const {
  struct Event {
    Moment moment = 0;
    bool is_start = false;
    std::size_t row = 0;
  };
  std::vector<Event> events;
  for (const std::size_t row : group.rows) {
    if (const auto& interval = intervals_[row])
      events.insert(events.end(), {{interval->start, true, row}, {interval->end, false, row}});
  }
  std::ranges::sort(events, {}, [](const Event& event) {
    return std::tuple(event.moment, event.is_start, event.row);
  });
  std::set<std::size_t> rows;
  for (std::size_t place = 0; place + 1 < events.size(); ++place) {
    const auto [moment, is_start, row] = events[place];
    is_start ? void(rows.insert(row)) : void(rows.erase(row));
    if (events[place + 1].moment == moment || rows.empty() ||
        (only_fullest && (!is_start || events[place + 1].is_start)))
      continue;
    const auto& cells = table_.rows[row].cells;
    const std::string when = fmt::format(
        "{} {}{}", is_start || !has_rest_ ? "at" : "after the rest from",
        cells[is_start ? span_.start : span_.end],
        span_.day ? fmt::format(" of {}={}", table_.header.cells[*span_.day], cells[*span_.day])
                  : "");
    visit({with_detail(group.name, when), {rows.begin(), rows.end()}});
  }
}

Steps::Steps(Columns& columns, const Rule& rule, std::size_t column)
    : columns_(columns),
      rule_(rule),
      column_(column),
      moments_(columns.moments(column)),
      first_(moments_.names.begin()->first) {
  for (const auto& [moment, name] : moments_.names) {
    if ((moment - first_) % moments_.step != 0)
      throw rule.error(fmt::format(
          "{} under {} is not a whole number of steps from the first; give whole numbers",
          quote(name), quote(columns.table().header.cells[column])));
  }
  size_ = static_cast<std::size_t>(std::min<Moment>(
              (moments_.names.rbegin()->first - first_) / moments_.step, max_terms)) +
          1;
}

std::size_t Steps::steps_in(const Length& length) const {
  const Moment moments = moments_in(length, moments_, rule_);
  if (moments == 0 || (!length.unit && moments % moments_.step != 0))
    throw rule_.error(quote(length.text) + " is no length of a window; give a whole number from 1");
  return static_cast<std::size_t>(
      std::min<Moment>((moments + moments_.step - 1) / moments_.step, max_terms));
}

std::vector<std::vector<std::size_t>> Steps::spread(std::span<const std::size_t> rows) const {
  columns_.count_terms(3 * size_, rule_);
  std::vector<std::vector<std::size_t>> steps(size_);
  for (const std::size_t row : rows) {
    if (const auto& moment = moments_.of_row[row])
      steps[static_cast<std::size_t>((*moment - first_) / moments_.step)].push_back(row);
  }
  return steps;
}

std::string Steps::name_of(std::size_t first, std::size_t count) const {
  const auto at = [&](std::size_t step) {
    return moments_.names.lower_bound(first_ + static_cast<Moment>(step) * moments_.step);
  };
  const auto begin = at(first);
  const auto last = std::prev(at(first + count));
  const std::string& heading = columns_.table().header.cells[column_];
  if (last == begin) return heading + ' ' + last->second;
  return std::next(last) == begin
             ? fmt::format("{} after {}", heading, last->second)
             : fmt::format("{} {} to {}", heading, begin->second, last->second);
}

void Steps::for_each_window(const Group& group, std::size_t length, bool only_fullest,
                            const VisitGroup& visit) const {
  length = std::min(length, size_);
  const auto steps = spread(group.rows);
  std::vector<std::size_t> rows;
  std::vector<std::size_t> starts{0};
  for (const auto& step : steps) {
    rows.insert(rows.end(), step.begin(), step.end());
    starts.push_back(rows.size());
  }
  for (std::size_t first = 0; first + length <= size_; ++first) {
    if (only_fullest && first > 0 && steps[first + length - 1].empty()) continue;
    Group window{with_detail(group.name, name_of(first, length)),
                 {rows.begin() + static_cast<std::ptrdiff_t>(starts[first]),
                  rows.begin() + static_cast<std::ptrdiff_t>(starts[first + length])}};
    std::ranges::sort(window.rows);
    visit(window);
  }
}

}  // namespace dlx::plan
