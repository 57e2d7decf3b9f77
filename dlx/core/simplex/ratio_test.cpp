#include "core/simplex/ratio_test.hpp"

#include <algorithm>
#include <functional>

namespace dlx::detail {

void RatioTest::add(Index variable, double slack, double rate, double range) {
  ahead_.push_back({variable, slack / rate, rate, rate * range});
  if (rate * range >= excess_)
    farthest_ = std::min(farthest_, (std::max(slack, 0.0) + tolerance_) / rate);
}

RatioTest::Breakpoint RatioTest::pop() {
  std::ranges::pop_heap(ahead_, std::greater<>(), &Breakpoint::step);
  const Breakpoint next = ahead_.back();
  ahead_.pop_back();
  return next;
}

std::optional<Index> RatioTest::choose() {
  constexpr double left_by_rounding = 1e-8;
  std::erase_if(ahead_, [this](const Breakpoint& point) { return point.step > farthest_; });
  std::ranges::make_heap(ahead_, std::greater<>(), &Breakpoint::step);
  double largest_rate = 0;
  for (double left = excess_; left > left_by_rounding; left -= passed_.back().relief) {
    if (ahead_.empty()) return std::nullopt;
    largest_rate = std::max(largest_rate, passed_.emplace_back(pop()).rate);
  }
  Breakpoint chosen = passed_.back();
  passed_.pop_back();

  // A small pivot makes for large errors. So take the largest of those that all but tie (Harris,
  // 1973), and failing that a shorter step.
  for (double reach = chosen.step + tolerance_ / chosen.rate;
       !ahead_.empty() && ahead_.front().step <= reach;) {
    const Breakpoint next = pop();
    reach = std::min(reach, next.step + tolerance_ / next.rate);
    if (next.rate > chosen.rate) chosen = next;
  }
  for (; chosen.rate < 0.05 * std::min(largest_rate, 1.0); passed_.pop_back())
    chosen = passed_.back();
  return chosen.variable;
}

}  // namespace dlx::detail
