#include "engines/lagrangian/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace dlx::detail {
namespace {

/// Keeps likelihoods and factors far from overflow, and from the slow denormal numbers.
constexpr double tiny = 1e-100;
double limited_exp(double exponent) { return std::exp(std::clamp(exponent, -150.0, 150.0)); }

}  // namespace

Prices Scaling::even_prices(const Relaxation& relaxation) {
  std::vector<double> lengths(relaxation.costs().size());
  for (const auto& row : relaxation.rows()) {
    for (const std::uint32_t column : relaxation.columns(row))
      lengths[column] += row.least > 0 ? 1 : 0;
  }
  Prices prices(relaxation.key_count());
  for (const auto& row : relaxation.rows()) {
    if (row.least == 0 || row.begin == row.end) continue;
    double& price = prices[row.key] = std::numeric_limits<double>::max();
    for (const std::uint32_t column : relaxation.columns(row)) {
      price = std::min(price, static_cast<double>(relaxation.costs()[column]) / lengths[column]);
    }
  }
  return prices;
}

Work Scaling::improve(const Relaxation& relaxation, double temperature, int rounds,
                      Prices& prices) {
  const auto rows = relaxation.rows();
  likelihoods_.assign(relaxation.costs().begin(), relaxation.costs().end());
  factors_.assign(rows.size(), 1);
  neutral_factors_.resize(rows.size());
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const double price = prices[rows[r].key];
    for (const std::uint32_t column : relaxation.columns(rows[r])) likelihoods_[column] -= price;
    if (rows[r].least != rows[r].most) neutral_factors_[r] = limited_exp(-price / temperature);
  }
  tick_(relaxation.entry_count());
  for (double& likelihood : likelihoods_) likelihood = limited_exp(-likelihood / temperature);

  Work work = 10 * (likelihoods_.size() + rows.size());
  for (double change = 1; rounds-- > 0 && change > tuning_.settled;) {
    tick_(relaxation.entry_count());
    change = scale_rows(relaxation);
    work += relaxation.entry_count() + 6 * rows.size();
  }
  for (std::size_t r = 0; r < rows.size(); ++r)
    prices[rows[r].key] += temperature * std::log(factors_[r]);
  return work;
}

double Scaling::scale_rows(const Relaxation& relaxation) {
  const double overshoot = tuning_.overshoot;
  const auto rows = relaxation.rows();
  double* const likelihoods = likelihoods_.data();
  double largest_change = 0;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const auto columns = relaxation.columns(rows[r]);
    double sum = tiny;
    for (const std::uint32_t column : columns) sum += likelihoods[column];
    double factor = rows[r].most / sum;
    if (rows[r].least == rows[r].most) {
      factor *= 1 + overshoot * std::clamp(factor - 1, -0.5, 0.5);
    } else {
      factor = std::clamp(neutral_factors_[r] / factors_[r], rows[r].least / sum, factor);
    }
    for (const std::uint32_t column : columns) likelihoods[column] *= factor;
    factors_[r] = std::clamp(factors_[r] * factor, tiny, 1 / tiny);
    largest_change = std::max(largest_change, std::abs(factor - 1));
  }
  return largest_change;
}

}  // namespace dlx::detail
