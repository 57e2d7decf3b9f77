#include "core/branch_and_bound/dual_bound.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace dlx::detail {

// A sum has under 2^32 terms, so each may have 94 bits. Large factors need fine prices.
DualBound::DualBound(const LinearProgram& program, Domain& domain)
    : program_(&program), domain_(&domain) {
  Weight costs = 0;
  for (Index column = 0; column < program.column_count(); ++column)
    costs |= static_cast<Weight>(std::abs(program.cost(column)));
  const int factor_bits = std::max(program.most_factor_bits(), 7);
  const int fraction_bits =
      std::clamp(94 - factor_bits - static_cast<int>(std::bit_width(costs)), 0, 24 + factor_bits);
  one_ = std::int64_t{1} << fraction_bits;
  highest_ = std::ldexp(1.0, std::min(94 - factor_bits - fraction_bits, 62));
}

void DualBound::add_up(const Residual& residual, std::span<const Entry> prices,
                       std::int64_t unit_of_cost) {
  prices_.assign(program_->row_count(), 0);
  least_ = residual.spent() * unit_of_cost;
  for (const auto [row, wanted] : prices) {
    const double price = std::isnan(wanted) ? 0 : std::clamp(wanted, -highest_, highest_);
    const auto whole = static_cast<std::int64_t>(price);
    prices_[row] =
        Total{whole} * one_ +
        static_cast<std::int64_t>((price - static_cast<double>(whole)) * static_cast<double>(one_));
    const Range left = residual.left(row);
    least_ += prices_[row] * (prices_[row] > 0 ? left.least : left.most);
  }

  free_columns_.clear();
  reduced_costs_.resize(program_->column_count());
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
    reduced_costs_[column] = reduced_cost;
  }
  domain_->work += work;
}

std::vector<Literal> DualBound::fixings(Total limit) const {
  const Total room = room_within(limit);
  std::vector<Literal> fixed;
  for (const Index column : free_columns_) {
    if (reduced_costs_[column] > room) fixed.push_back(denied(column));
    if (-reduced_costs_[column] > room) fixed.push_back(affirmed(column));
  }
  domain_->work += 3 * free_columns_.size();
  return fixed;
}

}  // namespace dlx::detail
