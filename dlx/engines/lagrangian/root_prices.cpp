#include "engines/lagrangian/root_prices.hpp"

#include "engines/lagrangian/tuning.hpp"

#include <algorithm>

namespace dlx::detail {

RootPrices::RootPrices(Pass& pass, const Subproblem& root, int rounds)
    : pass_(pass),
      root_(root),
      rounds_(rounds),
      relaxation_(pass.env.context, pass.env.question.problem),
      scaling_(pass.env.context) {
  Ticker tick(pass.env.context);
  relaxation_.load(root, *pass.env.question.objective);
  pass.prices = Scaling::even_prices(relaxation_);
  tick(relaxation_.entry_count());
  best_.compute(relaxation_, pass.prices);
  for (std::size_t column = 0; column < root.options.size(); ++column)
    temperature_ = std::max(temperature_, best_.reduced_cost(column) / 4);
}

Work RootPrices::cool() {
  Ticker tick(pass_.env.context);
  const Work work = scaling_.improve(relaxation_, temperature_, rounds_, pass_.prices) +
                    8 * relaxation_.entry_count();
  tick(relaxation_.entry_count());
  latest_.compute(relaxation_, pass_.prices);
  tick(relaxation_.entry_count());
  if (latest_.estimate() > best_.estimate()) best_ = latest_;
  const auto& tuning = pass_.env.tuning<LagrangianTuning>();
  coldest_ = std::max(tuning.lowest_temperature, tuning.cooling * typical_reduced_cost());
  is_cold_ = temperature_ <= coldest_;
  temperature_ = std::max(temperature_ / tuning.cooling_a_step, coldest_);
  if (!is_cold_) return work;
  pass_.least_with.resize(pass_.env.question.problem.option_count());
  for (std::size_t column = 0; column < root_.options.size(); ++column)
    pass_.least_with[root_.options[column]] = best_.least_with(column);
  return work;
}

/// The reduced cost within which a few options for each row lie. It is the scale at which costs
/// matter.
double RootPrices::typical_reduced_cost() const {
  std::vector<double> reduced_costs(relaxation_.costs().size());
  for (std::size_t column = 0; column < reduced_costs.size(); ++column)
    reduced_costs[column] = latest_.reduced_cost(column);
  const auto rank =
      reduced_costs.begin() + static_cast<std::ptrdiff_t>(std::min(2 * relaxation_.rows().size(),
                                                                   reduced_costs.size() * 3 / 4));
  std::ranges::nth_element(reduced_costs, rank);
  return reduced_costs.empty() ? 0 : *rank;
}

}  // namespace dlx::detail
