#include "engines/tree_dp/values/cheapest.hpp"

namespace dlx::detail::tree_dp {
namespace {

/// Fills the room that an entry does not use.
constexpr Total vacant = Total{1} << 120;

}  // namespace

Work Cheapest::assign(std::span<const Choice> choices) {
  room_ = 1;
  totals_.clear();
  for (const auto [options, times] : choices)
    totals_.push_back(objective_.total(options.first(times)));
  return 5 * choices.size();
}

std::span<const Total> Cheapest::operator[](std::size_t entry) const {
  const std::span all(totals_.data() + entry * room_, room_);
  return {all.begin(), std::ranges::lower_bound(all, vacant)};
}

Work Cheapest::follow(std::size_t size, std::span<const Edge> edges, const Values& from,
                      const Values& with) {
  const auto& a = as<Cheapest>(from);
  const auto& b = as<Cheapest>(with);
  lengthen(context_, totals_, size * room_, vacant);
  if (places_ == 1) {
    for (const Edge& edge : edges)
      totals_[edge.to] =
          std::min<Total>(totals_[edge.to], a.totals_[edge.from] + b.totals_[edge.with]);
    return 3 * edges.size();
  }
  Ticker tick(context_);
  Work work = 0;
  for (const Edge& edge : edges) {
    work += merge_in(edge.to, a[edge.from], b[edge.with]);
    tick(sums_.size());
  }
  return work;
}

Work Cheapest::merge_in(std::size_t entry, std::span<const Total> a, std::span<const Total> b) {
  sums_.clear();
  for_each_pair(a.size(), b.size(),
                [&](std::size_t i, std::size_t j) { sums_.push_back(a[i] + b[j]); });
  const bool is_in_order = a.size() == 1 || b.size() == 1;
  if (!is_in_order) std::ranges::sort(sums_);
  const auto kept = (*this)[entry];
  merged_.resize(kept.size() + sums_.size());
  std::ranges::merge(kept, sums_, merged_.begin());
  merged_.resize(std::min(merged_.size(), places_));
  if (merged_.size() > room_) widen(std::min(std::max(merged_.size(), 2 * room_), places_));
  std::ranges::copy(merged_, totals_.data() + entry * room_);
  return 30 + (is_in_order ? 5 : 40) * sums_.size() + 5 * merged_.size();
}

void Cheapest::widen(std::size_t room) {
  const std::size_t size = totals_.size() / room_;
  auto wider = budgeted<Total>(context_);
  lengthen(context_, wider, size * room, vacant);
  for (std::size_t entry = 0; entry < size; ++entry)
    std::ranges::copy((*this)[entry], wider.data() + entry * room);
  totals_.swap(wider);
  room_ = room;
}

}  // namespace dlx::detail::tree_dp
