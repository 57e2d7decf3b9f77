#include "core/simplex/markowitz.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

constexpr double smallest_pivot = 1e-9;
/// Of the largest entry of a slot. A smaller pivot would let errors grow.
constexpr double stable_share = 0.1;
/// Looking further seldom finds a pivot with less fill (Zlatev, 1980).
constexpr int slots_compared = 4;

template <class Vector>
void remove_at(Vector& vector, typename Vector::iterator place) {
  *place = vector.back();
  vector.pop_back();
}

}  // namespace

Markowitz::Triangles Markowitz::eliminate(const Lists<Coefficient>& columns,
                                          std::span<const Index> chosen) {
  load(columns, chosen);
  Triangles triangles;
  triangles.pivots.reserve(chosen.size());
  while (const std::optional<Pivot> pivot = choose()) take(*pivot, triangles);
  return triangles;
}

void Markowitz::load(const Lists<Coefficient>& columns, std::span<const Index> chosen) {
  const std::size_t size = chosen.size();
  if (slots_.size() <= size) {
    slots_.resize(size + 1);
    rows_.resize(size + 1);
    by_length_.resize(size + 1);
    places_.resize(size + 1, no_index);
  }
  for (std::size_t length = 0; length <= longest_; ++length) by_length_[length].clear();
  longest_ = 0;
  for (Index row = 0; row < size; ++row) rows_[row].clear();
  for (Index slot = 0; slot < size; ++slot) {
    slots_[slot].clear();
    for (const auto [row, factor] : columns[chosen[slot]]) {
      slots_[slot].push_back({row, static_cast<double>(factor)});
      rows_[row].push_back(slot);
    }
    by_length_[slots_[slot].size()].push_back(slot);
    longest_ = std::max(longest_, slots_[slot].size());
  }
  lone_rows_.clear();
  for (Index row = 0; row < size; ++row) {
    if (rows_[row].size() == 1) lone_rows_.push_back(row);
  }
}

std::optional<Markowitz::Pivot> Markowitz::lone_in_row() {
  while (!lone_rows_.empty()) {
    const Index row = lone_rows_.back();
    lone_rows_.pop_back();
    if (rows_[row].size() != 1) continue;
    const Index slot = rows_[row].front();
    const double value = std::ranges::find(slots_[slot], row, &Entry::index)->value;
    if (std::abs(value) > stable_share) return Pivot{row, slot, value};
  }
  return std::nullopt;
}

std::optional<Markowitz::Pivot> Markowitz::choose() {
  std::optional<Pivot> best;
  std::size_t least_fill = SIZE_MAX;
  int compared = 0;
  for (std::size_t length = 1; length <= longest_; ++length) {
    if (const auto lone = length == 2 ? lone_in_row() : std::nullopt) return lone;
    std::vector<Index>& listed = by_length_[length];
    for (auto place = listed.end(); place != listed.begin();) {
      const Index slot = *--place;
      double largest = 0;
      if (slots_[slot].size() == length) {
        for (const Entry& entry : slots_[slot]) largest = std::max(largest, std::abs(entry.value));
      }
      if (largest < smallest_pivot) {
        place = listed.erase(place);
        continue;
      }
      for (const auto [row, value] : slots_[slot]) {
        const std::size_t fill = (length - 1) * (rows_[row].size() - 1);
        if (fill >= least_fill || std::abs(value) < stable_share * largest) continue;
        least_fill = fill;
        best = {row, slot, value};
      }
      if (least_fill < length || ++compared == slots_compared) return best;
    }
  }
  return best;
}

void Markowitz::take(Pivot pivot, Triangles& triangles) {
  triangles.pivots.push_back(pivot);
  for (const auto [row, value] : slots_[pivot.slot]) {
    leave_row(row, pivot.slot);
    if (row != pivot.row) triangles.lower.add({row, value / pivot.value});
  }
  triangles.lower.end_list();
  slots_[pivot.slot].clear();
  const std::span<const Entry> multiples = triangles.lower[triangles.pivots.size() - 1];

  Work work = 60 + 20 * multiples.size();
  for (const Index slot : rows_[pivot.row]) {
    Sparse& entries = slots_[slot];
    const auto place = std::ranges::find(entries, pivot.row, &Entry::index);
    const double value = place->value;
    remove_at(entries, place);
    triangles.upper.add({slot, value});
    if (!multiples.empty()) subtract(slot, multiples, value);
    by_length_[entries.size()].push_back(slot);
    longest_ = std::max(longest_, entries.size());
    work += 30 + entries.size() + 5 * multiples.size();
  }
  triangles.upper.end_list();
  rows_[pivot.row].clear();
  triangles.work += work;
  tick_(work / 8);
}

void Markowitz::subtract(Index slot, std::span<const Entry> multiples, double times) {
  Sparse& entries = slots_[slot];
  for (Index place = 0; place < entries.size(); ++place) places_[entries[place].index] = place;
  for (const auto [row, multiple] : multiples) {
    const Index place = places_[row];
    // A place that is left over from another slot does not lead back to its row.
    if (place >= entries.size() || entries[place].index != row) {
      entries.push_back({row, -multiple * times});
      rows_[row].push_back(slot);
    } else if (std::abs(entries[place].value -= multiple * times) < negligible) {
      places_[entries.back().index] = place;
      remove_at(entries, entries.begin() + static_cast<std::ptrdiff_t>(place));
      leave_row(row, slot);
    }
  }
}

void Markowitz::leave_row(Index row, Index slot) {
  remove_at(rows_[row], std::ranges::find(rows_[row], slot));
  if (rows_[row].size() == 1) lone_rows_.push_back(row);
}

}  // namespace dlx::detail
