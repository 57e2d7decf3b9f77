#include "solver/presolve/residual.hpp"

#include <utility>

namespace dlx::detail {

Residual::Residual(const Incidence& incidence)
    : incidence_(incidence), fates_(incidence.column_count(), Fate::live) {
  for (Index row = 0; row < incidence.row_count(); ++row) {
    const auto [item, least, most] = incidence.demand(row);
    rows_.push_back({static_cast<std::uint32_t>(incidence.columns(row).size()), least, most});
    changed_.push_back(row);
    if (size(row) <= least) tight_.push_back(row);
  }
}

void Residual::remove(Index column, Fate fate) {
  fates_[column] = fate;
  work += 5 * incidence_.entries(column).size();
  for (const auto [row, color] : incidence_.entries(column)) {
    if (fate == Fate::taken && need(row) > 0) {
      --rows_[row].need;
    } else if (size(row) <= need(row) + 1 && need(row) > 0) {
      tight_.push_back(row);
    }
    --rows_[row].size;
    if (!std::exchange(rows_[row].is_changed, true)) changed_.push_back(row);
  }
}

void Residual::strike(Index column) {
  if (is_live(column)) remove(column, Fate::dead);
}

void Residual::take(Index column) {
  remove(column, Fate::taken);
  for (const auto [row, color] : incidence_.entries(column)) {
    if (room(row) == 0 || --rows_[row].room > 0) continue;
    const auto rivals = incidence_.columns(row);
    work += rivals.size();
    for (std::size_t place = 0; place < rivals.size(); ++place) {
      if (color == 0 || color != incidence_.color(row, place)) strike(rivals[place]);
    }
  }
}

bool Residual::propagate() {
  while (!tight_.empty()) {
    const Index row = tight_.back();
    tight_.pop_back();
    if (size(row) < need(row)) return false;
    if (need(row) == 0) continue;
    for (const Index column : incidence_.columns(row)) {
      if (is_live(column)) take(column);
    }
  }
  return true;
}

std::optional<Residual::Index> Residual::next_changed() {
  if (next_changed_ == changed_.size()) return std::nullopt;
  const Index row = changed_[next_changed_++];
  rows_[row].is_changed = false;
  return row;
}

void Residual::list_live(Index row, std::vector<Index>& columns) {
  columns.clear();
  work += 10 + incidence_.columns(row).size();
  for (const Index column : incidence_.columns(row)) {
    if (is_live(column)) columns.push_back(column);
  }
}

}  // namespace dlx::detail
