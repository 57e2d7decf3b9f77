#include "engines/lagrangian/bound.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace dlx::detail {

// No sum below has more than `terms` prices and costs in it, each at most `highest_price_`.
void Bound::choose_precision(const Relaxation& relaxation) {
  std::uint64_t terms = 1 + 2 * (relaxation.entry_count() + relaxation.costs().size());
  for (const auto& row : relaxation.rows()) terms += row.most;
  const int price_bits = 62 - static_cast<int>(std::bit_width(terms));
  highest_price_ = Fixed{1} << price_bits;

  std::uint64_t cost_bits = 0;
  for (const Cost cost : relaxation.costs())
    cost_bits |= static_cast<std::uint64_t>(std::abs(cost));
  constexpr int headroom = 8;  // A price may well be larger than any cost.
  shift_ = std::max(price_bits - headroom - static_cast<int>(std::bit_width(cost_bits)), -63);
  unit_ = std::ldexp(1.0, -shift_);
}

void Bound::compute(const Relaxation& relaxation, const Prices& prices) {
  choose_precision(relaxation);
  reduced_costs_.clear();
  // A shift to the right rounds down, and a lower cost only lowers the bound.
  for (const Cost cost : relaxation.costs())
    reduced_costs_.push_back(shift_ >= 0 ? cost << shift_ : cost >> -shift_);

  const auto highest = static_cast<double>(highest_price_);
  prices_.clear();
  for (const auto& row : relaxation.rows()) {
    const double wanted = prices[row.key] / unit_;
    const Fixed price =
        std::isnan(wanted) ? 0 : static_cast<Fixed>(std::clamp(wanted, -highest, highest));
    prices_.push_back(price);
    for (const std::uint32_t column : relaxation.columns(row)) reduced_costs_[column] -= price;
  }
  tighten(relaxation);

  least_ = 0;
  for (std::size_t r = 0; r < prices_.size(); ++r) {
    least_ +=
        prices_[r] * (prices_[r] > 0 ? relaxation.rows()[r].least : relaxation.rows()[r].most);
  }
  for (const Fixed reduced_cost : reduced_costs_) least_ += std::min<Fixed>(reduced_cost, 0);
}

// Moves each price by its row's least reduced cost, as far as that does not lower the bound.
void Bound::tighten(const Relaxation& relaxation) {
  for (std::size_t r = 0; r < prices_.size(); ++r) {
    const auto& row = relaxation.rows()[r];
    Fixed change = highest_price_ - prices_[r];
    for (const std::uint32_t column : relaxation.columns(row))
      change = std::min(change, reduced_costs_[column]);
    if (row.least == 0) change = std::min(change, std::max<Fixed>(-prices_[r], 0));
    change = std::max(change, row.most == 1 ? -highest_price_ - prices_[r] : 0);
    prices_[r] += change;
    for (const std::uint32_t column : relaxation.columns(row)) reduced_costs_[column] -= change;
  }
}

}  // namespace dlx::detail
