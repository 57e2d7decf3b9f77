#include "core/branch_and_bound/dual_bound.hpp"

#include <algorithm>
#include <cmath>

namespace dlx::detail {

void DualBound::add_up(const Residual& residual, std::span<const Entry> prices,
                       std::int64_t unit_of_cost) {
  constexpr double highest = 0x1p62;
  prices_.assign(program_->row_count(), 0);
  least_ = residual.spent() * unit_of_cost;
  for (const auto [row, wanted] : prices) {
    const double price = std::isnan(wanted) ? 0 : std::clamp(wanted, -highest, highest);
    const auto whole = static_cast<std::int64_t>(price);
    prices_[row] =
        Total{whole} * one + static_cast<std::int64_t>((price - static_cast<double>(whole)) * one);
    const Range left = residual.left(row);
    least_ += prices_[row] * (prices_[row] > 0 ? left.least : left.most);
  }

  free_columns_.clear();
  reduced_costs_.clear();
  Work work = prices_.size() + 8 * prices.size() + residual.free_columns().size();
  for (const Index column : residual.free_columns()) {
    const bool is_free = domain_->is_free(column);
    if (!is_free && !domain_->is_one(column)) continue;
    Total reduced_cost = Total{program_->cost(column)} * unit_of_cost;
    for (const auto [row, factor] : program_->column(column)) reduced_cost -= prices_[row] * factor;
    if (reduced_cost < 0 || !is_free) least_ += reduced_cost;
    work += 8 + 2 * program_->column(column).size();
    if (!is_free) continue;
    free_columns_.push_back(column);
    reduced_costs_.push_back(reduced_cost);
  }
  domain_->work += work;
}

std::vector<Literal> DualBound::fixings(Total limit) const {
  const Total room = limit * one - least_;
  std::vector<Literal> fixed;
  for (std::size_t place = 0; place < free_columns_.size(); ++place) {
    if (reduced_costs_[place] > room) fixed.push_back(denied(free_columns_[place]));
    if (-reduced_costs_[place] > room) fixed.push_back(affirmed(free_columns_[place]));
  }
  domain_->work += 3 * free_columns_.size();
  return fixed;
}

}  // namespace dlx::detail
