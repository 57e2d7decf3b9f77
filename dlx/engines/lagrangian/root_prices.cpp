#include "engines/lagrangian/root_prices.hpp"

#include <algorithm>

namespace dlx::detail {

RootPrices::RootPrices(Context& context, const LinearProgram& program, Domain& domain, int rounds)
    : tuning_(context.tuning<LagrangianTuning>()),
      work_(domain.work),
      rounds_(rounds),
      scaling_(context, program),
      latest_(program, domain),
      best_(program, domain) {
  work_ += residual_.load(program, domain.trail());
  work_ += scaling_.load(residual_);
  scaling_.set_even_prices();
  best_.compute(residual_, scaling_.tight_prices());
  temperature_ = std::max(1.0, std::ranges::max(scaling_.reduced_costs()) / 4);
}

void RootPrices::cool() {
  work_ += scaling_.improve(temperature_, rounds_) + 4 * residual_.free_terms();
  latest_.compute(residual_, scaling_.tight_prices());
  if (latest_.estimate() > best_.estimate()) std::swap(best_, latest_);

  coldest_ = std::max(tuning_.lowest_temperature, tuning_.cooling * typical_reduced_cost());
  is_cold_ = temperature_ <= coldest_;
  temperature_ = std::max(temperature_ / tuning_.cooling_a_step, coldest_);
}

/// The reduced cost within which a few options for each row lie. It is the scale at which costs
/// matter.
double RootPrices::typical_reduced_cost() const {
  std::vector<double> costs(scaling_.reduced_costs().begin(), scaling_.reduced_costs().end());
  const auto rank = costs.begin() + static_cast<std::ptrdiff_t>(
                                        std::min(2 * scaling_.row_count(), costs.size() * 3 / 4));
  std::ranges::nth_element(costs, rank);
  return *rank;
}

}  // namespace dlx::detail
