#include "engines/prices/root_prices.hpp"

#include <algorithm>

namespace dlx::detail {

RootPrices::RootPrices(Pass& pass, const Subproblem& root, int rounds)
    : pass_(pass),
      root_(root),
      rounds_(rounds),
      relaxation_(pass.brief.context, pass.brief.question.problem),
      scaling_(pass.brief.context) {
  Ticker tick(pass.brief.context);
  relaxation_.load(root, *pass.brief.question.objective);
  pass.prices = Scaling::even_prices(relaxation_);
  tick(relaxation_.entry_count());
  best_.compute(relaxation_, pass.prices);
  for (std::size_t column = 0; column < root.options.size(); ++column)
    temperature_ = std::max(temperature_, best_.slack(column) / 4);
}

Work RootPrices::cool() {
  Ticker tick(pass_.brief.context);
  const Work work = scaling_.improve(relaxation_, temperature_, rounds_, pass_.prices) +
                    8 * relaxation_.entry_count();
  tick(relaxation_.entry_count());
  latest_.compute(relaxation_, pass_.prices);
  tick(relaxation_.entry_count());
  if (latest_.estimate() > best_.estimate()) best_ = latest_;
  const Tuning::Prices& tuning = pass_.brief.tuning().prices;
  coldest_ = std::max(tuning.lowest_temperature, tuning.cooling * typical_slack());
  is_cold_ = temperature_ <= coldest_;
  temperature_ = std::max(temperature_ / tuning.cooling_a_step, coldest_);
  if (!is_cold_) return work;
  pass_.least_with.resize(pass_.brief.question.problem.option_count());
  for (std::size_t column = 0; column < root_.options.size(); ++column)
    pass_.least_with[root_.options[column]] = best_.least_with(column);
  return work;
}

/// The slack within which a few options for each row lie. It is the scale at which costs matter.
double RootPrices::typical_slack() const {
  std::vector<double> slacks(relaxation_.costs().size());
  for (std::size_t column = 0; column < slacks.size(); ++column)
    slacks[column] = latest_.slack(column);
  const auto rank = slacks.begin() + static_cast<std::ptrdiff_t>(std::min(
                                         2 * relaxation_.rows().size(), slacks.size() * 3 / 4));
  std::ranges::nth_element(slacks, rank);
  return slacks.empty() ? 0 : *rank;
}

}  // namespace dlx::detail
