#include "core/propagation/components.hpp"

#include <numeric>
#include <utility>

namespace dlx::detail {

Components::Components(Context& context, const Trail& trail, float pull_of_need)
    : trail_(trail),
      incidence_(trail.incidence()),
      pull_of_need_(pull_of_need),
      visits_(incidence_.column_count()),
      row_times_(incidence_.row_count()) {
  Ticker tick(context);
  for (Variable option = 0; option < incidence_.column_count(); ++option) {
    for (const auto [row, color] : incidence_.entries(option)) {
      tick();
      const auto columns = incidence_.columns(row);
      const Demand& demand = incidence_.demand(row);
      if (columns.size() == 2 && demand.least == 0 && demand.most == 1 &&
          (color == 0 || incidence_.color(row, 0) != incidence_.color(row, 1))) {
        rivals_.add(columns[0] ^ columns[1] ^ option);
      } else if (columns.size() > 1) {
        rows_.add(row);
      }
    }
    rivals_.end_list();
    rows_.end_list();
  }
}

Work Components::split_all() {
  std::vector<Variable> all(incidence_.column_count());
  std::iota(all.begin(), all.end(), 0);
  return split(all);
}

// Each start is kept one place on, where filling its list moves it to the start of the next.
Work Components::split(std::span<const Variable> options) {
  ++time_;
  quotas_.clear();
  options_.starts.assign(1, 0);
  std::size_t end = 0;
  for (const Variable option : options) {
    if (!trail_.is_free(option) || visits_[option].time == time_) continue;
    spread_from(option);
    options_.starts.push_back(std::exchange(end, end + reached_.size()));
    quotas_.end_list();
  }
  options_.entries.resize(end);
  for (const Variable option : options) {
    if (visits_[option].time == time_)
      options_.entries[options_.starts[visits_[option].part + 1]++] = option;
  }
  return std::exchange(work_, 0) + 5 * options.size() + 60 * size();
}

inline Components::Visit& Components::reach(Variable option) {
  Visit& visit = visits_[option];
  if (visit.time == time_) return visit;
  reached_.push_back(option);
  return visit = {time_, static_cast<std::uint32_t>(size())};
}

void Components::spread_from(Variable start) {
  reached_.clear();
  reach(start);
  for (std::size_t next = 0; next < reached_.size();) {
    const Variable option = reached_[next++];
    work_ += 10 + 2 * (rivals_[option].size() + rows_[option].size());
    for (const Variable rival : rivals_[option]) {
      if (trail_.is_free(rival)) ++reach(rival).ties;
    }
    for (const Trail::Row row : rows_[option]) {
      if (std::exchange(row_times_[row], time_) != time_) spread_through(row);
    }
  }
}

inline void Components::spread_through(Trail::Row row) {
  const auto columns = incidence_.columns(row);
  work_ += 8 + 2 * columns.size();
  members_.clear();
  std::uint32_t color = 0;
  std::int64_t weight = 0;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (!trail_.is_free(columns[place])) continue;
    color = members_.empty() || color == incidence_.color(row, place) ? incidence_.color(row, place)
                                                                      : 0;
    members_.push_back(columns[place]);
    weight += static_cast<std::int64_t>(incidence_.weight(row, place));
  }
  const bool is_quota = incidence_.demand(row).most > 1;
  const bool is_needy = trail_.need(row) > 0;
  if (color != 0 || (!is_needy && weight <= (is_quota ? trail_.room(row) : 1))) return;
  if (is_quota) quotas_.add(row);
  const float tie = 1 + (is_needy ? pull_of_need_ / static_cast<float>(trail_.spare(row)) : 0);
  for (const Variable member : members_) reach(member).ties += tie;
}

}  // namespace dlx::detail
