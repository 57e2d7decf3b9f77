#include "engines/lattice/enumeration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace dlx::detail::lattice {
namespace {

double sum_of_sizes(std::span<const double> values) {
  std::array<double, 4> sums{};
  std::size_t i = 0;
  for (; i + sums.size() <= values.size(); i += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += std::abs(values[i + lane]);
  }
  for (; i < values.size(); ++i) sums[0] += std::abs(values[i]);
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

}  // namespace

Enumeration::Enumeration(const Basis& basis)
    : basis_(basis),
      levels_(basis.vectors().size() + 1, {.settled = Vector(basis.normal(0).size())}) {
  enter(levels_.size() - 2);
}

void Enumeration::enter(std::size_t place) {
  const Level& above = levels_[place + 1];
  Level& level = levels_[place_ = place];
  level.center = 0;
  for (std::size_t later = place + 1; later + 1 < levels_.size(); ++later)
    level.center -= levels_[later].multiple * basis_.share(later, place);
  level.multiple = std::round(level.center);
  level.tries = 0;
  level.are_all_zero = above.are_all_zero && above.multiple == 0;
  level.discrepancies = above.discrepancies + above.tries;
}

/// The multiples go back and forth, ever further from the center.
void Enumeration::try_next() {
  Level& level = levels_[place_];
  const auto tries = static_cast<double>(++level.tries);
  level.multiple += level.are_all_zero ? 1 : level.multiple <= level.center ? tries : -tries;
}

const Vector* Enumeration::step(Work& work) {
  constexpr double slack = 1 + 1e-6;
  Level& level = levels_[place_];
  const Level& above = levels_[place_ + 1];
  const double along = level.multiple - level.center;
  level.square = above.square + along * along * basis_.square_of_normal(place_);
  const bool is_short = level.square <= slack * static_cast<double>(level.settled.size());
  work += 15;
  if (!is_short || level.discrepancies + level.tries > most_discrepancies_) {
    has_passed_over_ = has_passed_over_ || is_short;
    if (place_ + 2 < levels_.size()) {
      ++place_;
      try_next();
    } else {
      is_done_ = !std::exchange(has_passed_over_, false);
      ++most_discrepancies_;
      enter(place_);
    }
    return nullptr;
  }

  // The square is the product of what is settled with the whole vector, whose entries are at
  // most 1.
  const Vector& normal = basis_.normal(place_);
  for (std::size_t i = 0; i < normal.size(); ++i)
    level.settled[i] = above.settled[i] + along * normal[i];
  work += 10 + normal.size();
  const bool may_fit = level.square <= slack * sum_of_sizes(level.settled);
  if (may_fit && place_ > 0) {
    enter(place_ - 1);
    return nullptr;
  }
  try_next();
  const auto is_unit = [](double entry) { return std::abs(std::abs(entry) - 1) < 0.1; };
  return may_fit && std::ranges::all_of(level.settled, is_unit) ? &level.settled : nullptr;
}

}  // namespace dlx::detail::lattice
