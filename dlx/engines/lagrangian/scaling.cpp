#include "engines/lagrangian/scaling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace dlx::detail {
namespace {

/// Keeps likelihoods and factors far from overflow, and from the slow denormal numbers.
constexpr double tiny = 1e-100;

double limited_exp(double exponent) { return std::exp(std::clamp(exponent, -150.0, 150.0)); }

}  // namespace

Scaling::Scaling(Context& context, const LinearProgram& program)
    : tick_(context),
      tuning_(context.tuning<LagrangianTuning>()),
      program_(program),
      prices_(program.row_count() + program.column_count()),
      places_of_rows_(program.row_count()) {}

Work Scaling::load(const Residual& residual) {
  tick_(residual.free_terms());
  const auto columns = static_cast<Index>(residual.free_columns().size());
  rows_.clear();
  entries_.clear();
  const auto add_row = [&](Index key, Range range, Index length) {
    const auto begin = static_cast<Index>(entries_.size());
    rows_.push_back(
        {key, static_cast<double>(range.least), static_cast<double>(range.most), begin, begin});
    entries_.resize(begin + (length + group - 1) / group * group, columns + rows_.size() % dummies);
  };
  for (Index row = 0; row < program_.row_count(); ++row) {
    places_of_rows_[row] = residual.binds(row) ? static_cast<Index>(rows_.size()) : no_index;
    if (residual.binds(row))
      add_row(row, residual.left(row), static_cast<Index>(residual.possible(row).most));
  }
  program_rows_ = rows_.size();

  costs_.clear();
  for (const Index column : residual.free_columns()) {
    const auto place = static_cast<Index>(costs_.size());
    costs_.push_back(static_cast<double>(program_.cost(column)));
    bool is_capped = false;
    for (const Term term : program_.column(column)) {
      if (places_of_rows_[term.index] == no_index) continue;
      Row& row = rows_[places_of_rows_[term.index]];
      entries_[row.end++] = place;
      is_capped = is_capped || row.most == 1;
    }
    if (is_capped) continue;
    add_row(program_.row_count() + column, {0, 1}, 1);
    entries_[rows_.back().end++] = place;
  }
  return 3 * program_.row_count() + 8 * residual.free_terms();
}

/// Sets `values`, by place, to the costs less the prices of these rows.
void Scaling::reduce_costs(std::span<const Row> rows, std::vector<double>& values) const {
  values = costs_;
  values.resize(costs_.size() + dummies, std::numeric_limits<double>::infinity());
  for (const Row& row : rows) {
    const double price = prices_[row.key];
    in_groups(row, [&](std::size_t /*lane*/, Index place) { values[place] -= price; });
  }
}

Sparse Scaling::prices() const {
  Sparse prices;
  prices.reserve(rows_.size());
  for (const Row& row : rows_) prices.push_back({row.key, prices_[row.key]});
  return prices;
}

void Scaling::set_prices(std::span<const Entry> prices) {
  for (const auto [key, price] : prices) prices_[key] = price;
}

void Scaling::set_even_prices() {
  std::vector<double> lengths(costs_.size());
  for (const Row& row : rows_) {
    for (const Index place : places(row)) lengths[place] += row.least > 0 ? 1 : 0;
  }
  std::ranges::fill(prices_, 0);
  for (const Row& row : rows_) {
    if (row.least == 0) continue;
    double& price = prices_[row.key] = std::numeric_limits<double>::max();
    for (const Index place : places(row)) price = std::min(price, costs_[place] / lengths[place]);
  }
}

Work Scaling::improve(double temperature, int rounds) {
  reduce_costs(rows_, likelihoods_);
  factors_.assign(rows_.size(), 1);
  neutral_factors_.resize(rows_.size());
  for (std::size_t r = 0; r < rows_.size(); ++r) {
    if (rows_[r].least != rows_[r].most)
      neutral_factors_[r] = limited_exp(-prices_[rows_[r].key] / temperature);
  }
  likelihoods_.resize(costs_.size());
  for (double& likelihood : likelihoods_) likelihood = limited_exp(-likelihood / temperature);
  likelihoods_.resize(costs_.size() + dummies, 0);

  Work work = 10 * (likelihoods_.size() + rows_.size());
  for (double change = 1; rounds-- > 0 && change > tuning_.settled;) {
    tick_(entries_.size());
    change = scale_rows();
    work += entries_.size() + 4 * rows_.size();
  }
  for (std::size_t r = 0; r < rows_.size(); ++r)
    prices_[rows_[r].key] += temperature * std::log(factors_[r]);
  return work;
}

double Scaling::scale_rows() {
  const double overshoot = tuning_.overshoot;
  double* const likelihoods = likelihoods_.data();
  double largest_change = 0;
  for (std::size_t r = 0; r < rows_.size(); ++r) {
    const Row row = rows_[r];
    std::array<double, group> sums{tiny};
    in_groups(row, [&](std::size_t lane, Index place) { sums[lane] += likelihoods[place]; });
    const double sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);

    double factor = row.most / sum;
    if (row.least == row.most) {
      factor *= 1 + overshoot * std::clamp(factor - 1, -0.5, 0.5);
    } else {
      factor = std::clamp(neutral_factors_[r] / factors_[r], row.least / sum, factor);
    }
    in_groups(row, [&](std::size_t /*lane*/, Index place) { likelihoods[place] *= factor; });
    factors_[r] = std::clamp(factors_[r] * factor, tiny, 1 / tiny);
    largest_change = std::max(largest_change, std::abs(factor - 1));
  }
  return largest_change;
}

// A column's own row needs no price here, as a bound takes no column more than once.
Sparse Scaling::tight_prices() {
  tick_(entries_.size());
  const auto rows = std::span(rows_).first(program_rows_);
  reduce_costs(rows, reduced_costs_);
  Sparse tight;
  tight.reserve(rows.size());
  for (const Row& row : rows) {
    const double price = prices_[row.key];
    double change = row.least == 0 ? std::max(-price, 0.0) : std::numeric_limits<double>::max();
    in_groups(row, [&](std::size_t /*lane*/, Index place) {
      change = std::min(change, reduced_costs_[place]);
    });
    if (row.most > 1) change = std::max(change, 0.0);
    in_groups(row, [&](std::size_t /*lane*/, Index place) { reduced_costs_[place] -= change; });
    tight.push_back({row.key, price + change});
  }
  reduced_costs_.resize(costs_.size());
  return tight;
}

}  // namespace dlx::detail
