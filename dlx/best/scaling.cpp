#include "best/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace dlx::detail {
namespace {

/// Keeps weights and factors far from overflow, and from the slow denormal numbers.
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

void Scaling::improve(const Relaxation& relaxation, double temperature, int sweeps,
                      Prices& prices) {
  const auto rows = relaxation.rows();
  weights_.assign(relaxation.costs().begin(), relaxation.costs().end());
  factors_.assign(rows.size(), 1);
  neutral_factors_.resize(rows.size());
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const double price = prices[rows[r].key];
    for (const std::uint32_t column : relaxation.columns(rows[r])) weights_[column] -= price;
    if (rows[r].least != rows[r].most) neutral_factors_[r] = limited_exp(-price / temperature);
  }
  for (double& weight : weights_) weight = limited_exp(-weight / temperature);

  constexpr double settled = 0.01;
  while (sweeps-- > 0 && sweep(relaxation) > settled) {
  }
  for (std::size_t r = 0; r < rows.size(); ++r)
    prices[rows[r].key] += temperature * std::log(factors_[r]);
}

double Scaling::sweep(const Relaxation& relaxation) {
  constexpr double overshoot = 0.8;
  const auto rows = relaxation.rows();
  double* const weights = weights_.data();
  double largest_change = 0;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const auto columns = relaxation.columns(rows[r]);
    double sum = tiny;
    for (const std::uint32_t column : columns) sum += weights[column];
    double factor = rows[r].most / sum;
    if (rows[r].least == rows[r].most) {
      // Going a little too far, as in successive over-relaxation, converges several times as fast.
      factor *= 1 + overshoot * std::clamp(factor - 1, -0.5, 0.5);
    } else {
      factor = std::clamp(neutral_factors_[r] / factors_[r], rows[r].least / sum, factor);
    }
    for (const std::uint32_t column : columns) weights[column] *= factor;
    factors_[r] = std::clamp(factors_[r] * factor, tiny, 1 / tiny);
    largest_change = std::max(largest_change, std::abs(factor - 1));
  }
  return largest_change;
}

}  // namespace dlx::detail
