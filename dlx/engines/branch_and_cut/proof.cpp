#include "engines/branch_and_cut/proof.hpp"

namespace dlx::detail::branch_and_cut {

void Proof::add_up(const Domain& domain, std::span<const Entry> prices, std::int64_t unit_of_cost) {
  constexpr double highest = 0x1p62;
  prices_.assign(program_.row_count(), 0);
  reduced_costs_.resize(program_.column_count());
  least_ = domain.spent() * unit_of_cost;
  for (const auto [row, wanted] : prices) {
    const double price = std::isnan(wanted) ? 0 : std::clamp(wanted, -highest, highest);
    const auto whole = static_cast<std::int64_t>(price);
    prices_[row] = Total{whole} * one + std::llround((price - static_cast<double>(whole)) * one);
    least_ += prices_[row] * (prices_[row] > 0 ? domain.left(row).least : domain.left(row).most);
  }
  for (const Index column : domain.free_columns()) {
    Total reduced_cost = Total{program_.cost(column)} * unit_of_cost;
    for (const auto [row, factor] : program_.column(column)) reduced_cost -= prices_[row] * factor;
    reduced_costs_[column] = reduced_cost;
    if (reduced_cost < 0) least_ += reduced_cost;
    work_ += 8 + 2 * program_.column(column).size();
  }
  work_ += prices_.size() + 20 * prices.size();
}

void Proof::compute(const Domain& domain, std::span<const Entry> prices) {
  add_up(domain, prices, one);
}

// At no cost, every cover would have the total 0.
bool Proof::refutes(const Domain& domain, std::span<const Entry> direction) {
  add_up(domain, direction, 0);
  return least_ > 0;
}

void Proof::fix_columns(Domain& domain, Total limit) const {
  const Total room = limit * one - least_;
  for (const Index column : domain.free_columns()) {
    const Total& reduced_cost = reduced_costs_[column];
    if ((reduced_cost > room || -reduced_cost > room) && domain.is_free(column))
      domain.fix(column, reduced_cost < 0);
  }
  work_ += 3 * domain.free_columns().size();
}

}  // namespace dlx::detail::branch_and_cut
