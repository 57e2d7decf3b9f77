#include "engines/lattice/basis.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace dlx::detail::lattice {
namespace {

void subtract(std::span<double> from, double times, std::span<const double> other) {
  for (std::size_t i = 0; i < other.size(); ++i) from[i] -= times * other[i];
}

}  // namespace

// Several sums at once, so that they need not wait for each other.
double dot(std::span<const double> a, std::span<const double> b) {
  std::array<double, 8> sums{};
  std::size_t i = 0;
  for (; i + sums.size() <= a.size(); i += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  for (; i < a.size(); ++i) sums[0] += a[i] * b[i];
  return ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
}

Basis::Basis(std::vector<Vector> vectors, bool goes_deep)
    : vectors_(std::move(vectors)),
      goes_deep_(goes_deep),
      normals_(vectors_.size()),
      squares_(vectors_.size()),
      shares_(vectors_.size(), Vector(vectors_.size())) {}

void Basis::find_normal() {
  Vector& normal = normals_[next_] = vectors_[next_];
  for (std::size_t earlier = 0; earlier < next_; ++earlier) {
    shares_[next_][earlier] = dot(normal, normals_[earlier]) / squares_[earlier];
    subtract(normal, shares_[next_][earlier], normals_[earlier]);
  }
  squares_[next_] = dot(normal, normal);
  work_ += 50 + next_ * (20 + normal.size() / 2);
}

/// Takes whole multiples of the earlier vectors off the next. False if they were so large that its
/// normal must be found again.
bool Basis::shorten() {
  double largest = 0;
  for (std::size_t earlier = next_; earlier-- > 0;) {
    if (!(std::abs(shares_[next_][earlier]) > 0.51)) continue;
    const double times = std::round(shares_[next_][earlier]);
    subtract(vectors_[next_], times, vectors_[earlier]);
    subtract(shares_[next_], times, std::span(shares_[earlier]).first(earlier));
    shares_[next_][earlier] -= times;
    largest = std::max(largest, std::abs(times));
    work_ += 20 + vectors_[next_].size() / 3;
  }
  return largest < 1000;
}

// The next vector goes where that most lowers the product of the volumes that the first so many
// span.
Work Basis::step() {
  find_normal();
  if (!shorten()) return std::exchange(work_, 0);
  std::size_t best = next_;
  double least = 0.99;
  double square = squares_[next_];
  double ratio = 1;
  for (std::size_t place = next_; place-- > 0 && (goes_deep_ || place == best - 1);) {
    square += shares_[next_][place] * shares_[next_][place] * squares_[place];
    ratio *= square / squares_[place];
    if (!(ratio < least)) continue;
    least = 0.99 * ratio;
    best = place;
  }
  const auto at = [this](std::size_t place) {
    return vectors_.begin() + static_cast<std::ptrdiff_t>(place);
  };
  std::rotate(at(best), at(next_), at(next_ + 1));
  next_ = best < next_ ? best : next_ + 1;
  return std::exchange(work_, 0);
}

}  // namespace dlx::detail::lattice
