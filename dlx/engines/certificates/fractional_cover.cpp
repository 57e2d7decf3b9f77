#include "engines/certificates/fractional_cover.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dlx::detail {

namespace {

/// By way of a signed number, which is quicker.
double real(Weight weight) { return static_cast<double>(static_cast<std::int64_t>(weight)); }

}  // namespace

FractionalCover::FractionalCover(const Incidence& incidence)
    : incidence_(incidence),
      shares_(incidence.column_count()),
      ahead_(incidence.column_count()),
      sums_(incidence.row_count()),
      shortfalls_(incidence.row_count()) {
  for (Incidence::Index row = 0; row < incidence.row_count(); ++row) {
    Weight heaviest = 1;
    for (std::size_t place = 0; place < incidence.columns(row).size(); ++place) {
      heaviest = std::max(heaviest, incidence.weight(row, place));
    }
    lengths_.push_back(static_cast<double>(std::max<Weight>(incidence.total_weight(row), 1)));
    units_.push_back(1 / static_cast<double>(heaviest));
  }
  find_shortfalls();
}

Work FractionalCover::step() {
  const Work pass = incidence_.entry_count() + 3 * (shares_.size() + sums_.size());
  move_shares();
  find_shortfalls();
  if (++steps_ < next_try_) return 2 * pass;
  next_try_ += 4 + steps_ / 3;
  // Coarse multipliers snap to a pattern long before the fine ones are accurate enough.
  for (const std::int32_t scale : {1, 6, greatest_multiplier}) {
    if (!argument_) argument_ = argument_at(scale);
  }
  return 5 * pass;
}

// With each shortfall divided by the length of its row, the mean over a column is a step that
// cannot overshoot (Pock and Chambolle, ICCV 2011).
void FractionalCover::move_shares() {
  const double momentum = steps_with_momentum_ / (steps_with_momentum_ + 3);
  double agreement = 0;
  for (Incidence::Index column = 0; column < shares_.size(); ++column) {
    const auto entries = incidence_.entries(column);
    if (entries.empty()) continue;
    double pull = 0;
    for (const auto [row, color, weight] : incidence_.weighted_entries(column))
      pull += color == 0 ? shortfalls_[row] * real(weight) : 0;
    const double share =
        std::clamp(ahead_[column] + pull / static_cast<double>(entries.size()), 0.0, 1.0);
    const double move = share - std::exchange(shares_[column], share);
    agreement += (share - ahead_[column]) * move;
    ahead_[column] = share + momentum * move;
    for (const auto [row, color, weight] : incidence_.weighted_entries(column))
      sums_[row] += color == 0 ? ahead_[column] * real(weight) : 0;
  }
  steps_with_momentum_ = agreement < 0 ? 0 : steps_with_momentum_ + 1;
}

void FractionalCover::find_shortfalls() {
  violation_ = 0;
  for (Incidence::Index row = 0; row < sums_.size(); ++row) {
    const double sum = std::exchange(sums_[row], 0);
    const Demand& demand = incidence_.demand(row);
    const double lack =
        (std::clamp(sum, real(demand.least), real(demand.most)) - sum) * units_[row];
    violation_ += std::abs(lack);
    shortfalls_[row] = lack / lengths_[row];
  }
}

std::optional<Argument> FractionalCover::argument_at(std::int32_t scale) const {
  double largest = 0;
  for (const double shortfall : shortfalls_) largest = std::max(largest, std::abs(shortfall));
  if (!(largest > 0)) return std::nullopt;
  std::vector<std::int32_t> multipliers;
  multipliers.reserve(shortfalls_.size());
  for (const double shortfall : shortfalls_)
    multipliers.push_back(static_cast<std::int32_t>(std::lround(shortfall / largest * scale)));
  return argue(incidence_, multipliers, 0);
}

}  // namespace dlx::detail
