#include "solver/presolve/rivals.hpp"

#include <algorithm>
#include <bit>

namespace dlx::detail {

Rivals::Rivals(LiveOptions& live)
    : live_(live),
      incidence_(live.trail().incidence()),
      in_row_(incidence_.row_count()),
      in_color_(incidence_.color_count() + 1) {
  for (Index column = 0; column < incidence_.column_count(); ++column)
    longest_ = std::max(longest_, incidence_.entries(column).size());
}

void Rivals::mark(std::span<const Index> members) {
  Mask bit = 1;
  for (const Index member : members) {
    live_.work += 4 * incidence_.entries(member).size();
    for (const auto [row, color] : incidence_.entries(member)) {
      if (live_.room(row) == 1) in_row_[row] |= bit;
      if (color != 0) in_color_[color] |= bit;
    }
    bit <<= 1;
  }
}

void Rivals::unmark(std::span<const Index> members) {
  for (const Index member : members) {
    for (const auto [row, color] : incidence_.entries(member)) in_row_[row] = in_color_[color] = 0;
  }
}

bool Rivals::clashes_with_all(Index column, std::size_t members) const {
  Mask clashes = 0;
  live_.work += 3 + incidence_.entries(column).size();
  for (const auto [row, color] : incidence_.entries(column))
    clashes |= in_row_[row] & ~in_color_[color];
  return clashes == ~Mask{0} >> (members_a_mask - members);
}

void Rivals::of_all(Index row, std::span<const Index> members, std::vector<Index>& rivals) {
  rivals.clear();
  const auto first = members.first(std::min(members.size(), members_a_mask));
  mark(first);
  in_row_[row] = 0;
  // In a large, regular problem no row has enough of the members for any option to reach them all.
  const bool is_possible = std::ranges::any_of(first, [&](Index member) {
    return std::ranges::any_of(incidence_.entries(member), [&](Incidence::Entry entry) {
      return static_cast<std::size_t>(std::popcount(in_row_[entry.row])) * longest_ >= first.size();
    });
  });
  for (const auto [other, color] : incidence_.entries(members.front())) {
    if (!is_possible || in_row_[other] == 0) continue;
    live_.work += incidence_.columns(other).size();
    for (const Index column : incidence_.columns(other)) {
      if (live_.is_live(column) && !std::ranges::binary_search(members, column) &&
          clashes_with_all(column, first.size()))
        rivals.push_back(column);
    }
  }
  unmark(first);
  live_.work += 20 * rivals.size();
  std::ranges::sort(rivals);
  rivals.erase(std::unique(rivals.begin(), rivals.end()), rivals.end());
  narrow(members.subspan(first.size()), rivals);
}

void Rivals::narrow(std::span<const Index> members, std::vector<Index>& rivals) {
  while (!members.empty() && !rivals.empty()) {
    const auto first = members.first(std::min(members.size(), members_a_mask));
    mark(first);
    std::erase_if(rivals, [&](Index column) { return !clashes_with_all(column, first.size()); });
    unmark(first);
    members = members.subspan(first.size());
  }
}

}  // namespace dlx::detail
