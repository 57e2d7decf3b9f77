#include "engines/lns/open_cover.hpp"

#include <algorithm>

namespace dlx::detail {

OpenCover::OpenCover(const Incidence& root, const Objective& objective, Random& random, Work& work)
    : root_(root),
      objective_(objective),
      random_(random),
      work_(work),
      places_(root.column_count(), nowhere),
      holdings_(root.row_count()) {}

void OpenCover::load(std::span<const OptionId> cover) {
  while (!taken_.empty()) release(taken_.back());
  fill(cover);
}

void OpenCover::fill(std::span<const OptionId> options) {
  for (const OptionId option : options) {
    if (const std::optional<Index> column = root_.column_of(option)) take(*column);
  }
  freed_.clear();
}

void OpenCover::restore() {
  for (const Index column : freed_) take(column);
  freed_.clear();
}

void OpenCover::take(Index column) {
  places_[column] = static_cast<Index>(taken_.size());
  taken_.push_back(column);
  total_ += objective_.cost(root_.option(column));
  for (const auto [row, color, weight] : root_.weighted_entries(column))
    holdings_[row] = {holdings_[row].used + weight, color};
  work_ += 40 + 4 * root_.entries(column).size();
}

void OpenCover::release(Index column) {
  places_[taken_.back()] = places_[column];
  taken_[places_[column]] = taken_.back();
  taken_.pop_back();
  places_[column] = nowhere;
  total_ -= objective_.cost(root_.option(column));
  for (const auto [row, color, weight] : root_.weighted_entries(column))
    holdings_[row].used -= weight;
  freed_.push_back(column);
}

bool OpenCover::has_room(WeightedUse entry) const {
  const auto [used, color] = holdings_[entry.item];
  return used + entry.weight <= root_.demand(entry.item).most ||
         (color != 0 && color == entry.color);
}

bool OpenCover::fits(Index column) const {
  for (const WeightedUse entry :
       root_.weighted_entries(column)) {  // NOLINT(*-anyofallof): no range
    if (!has_room(entry)) return false;
  }
  return true;
}

Subproblem OpenCover::open(std::size_t count) {
  release(any_of(taken_));
  for (std::size_t tries = 0; freed_.size() < count && !taken_.empty(); ++tries) {
    const std::size_t before = freed_.size();
    make_room_for(wanted_column());
    if (freed_.size() > before) tries = 0;
    if (tries > 20 + before) release(any_of(taken_));  // Nothing more is near.
  }
  return hole();
}

/// A column that shares a row with a freed one, and more likely a cheap one.
OpenCover::Index OpenCover::wanted_column() {
  const std::span<const Index> columns = root_.columns(any_of(root_.entries(any_of(freed_))).row);
  Index wanted = any_of(columns);
  for (std::size_t size = columns.size(); size > 8; size /= 2) {
    const Index other = any_of(columns);
    if (objective_.cost(root_.option(other)) < objective_.cost(root_.option(wanted)))
      wanted = other;
  }
  work_ += 100;
  return wanted;
}

// A column that fits as it is would only be worth taking if it let others go.
void OpenCover::make_room_for(Index column) {
  if (is_taken(column)) return release(column);
  std::vector<Index> holders;
  for (const WeightedUse entry : root_.weighted_entries(column)) {
    const Index row = entry.item;
    const Weight least = root_.demand(row).least;
    const bool would_spare = least > 0 && holdings_[row].used == least;
    if (has_room(entry) && !would_spare) continue;
    holders.clear();
    for (const Index holder : root_.columns(row)) {
      if (is_taken(holder)) holders.push_back(holder);
    }
    work_ += root_.columns(row).size();
    if (root_.is_primary(row)) holders = {any_of(holders)};
    for (const Index holder : holders) release(holder);
  }
}

Subproblem OpenCover::hole() {
  std::vector<Index> rows;
  for (const Index column : freed_) {
    for (const Incidence::Entry entry : root_.entries(column)) rows.push_back(entry.row);
  }
  keep_distinct(rows, root_.row_count());
  std::vector<Index> columns;
  for (const Index row : rows) {
    if (!root_.is_primary(row) && holdings_[row].used > 0) continue;
    // An option that meets no need is of use only if it pays.
    const bool is_in_need = holdings_[row].used < root_.demand(row).least;
    for (const Index column : root_.columns(row)) {
      if (!is_taken(column) && column != freed_.front() &&
          (is_in_need || objective_.cost(root_.option(column)) < 0) && fits(column))
        columns.push_back(column);
    }
    work_ += 10 * root_.columns(row).size();
  }
  keep_distinct(columns, root_.column_count());

  Subproblem hole;
  for (const Index column : columns) {
    hole.options.push_back(root_.option(column));
    for (const Incidence::Entry entry : root_.entries(column)) rows.push_back(entry.row);
  }
  work_ += 20 * rows.size();
  keep_distinct(rows, root_.row_count());
  for (const Index row : rows) {
    if (root_.is_primary(row)) hole.demands.push_back(root_.demand(row).after(holdings_[row].used));
  }
  return hole;
}

}  // namespace dlx::detail
