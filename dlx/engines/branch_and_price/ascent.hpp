#pragma once

#include "core/branch_and_bound/linear_program.hpp"

#include <algorithm>
#include <vector>

namespace dlx::detail::branch_and_price {

/// Moves prices toward a better bound by what the cheapest patterns leave each link short of, or
/// over. It steers by the mean of those of late, which zigzags less (Barahona and Anbil, 2000). A
/// step is far cheaper than solving the master, and soon gets near the best prices, though never to
/// them.
class Ascent {
 public:
  /// `uses` is by link: what the cheapest patterns under the last prices add to it.
  void record(std::span<const double> uses, bool has_improved) {
    const double weight = mean_uses_.empty() ? 1 : 0.3;
    mean_uses_.resize(uses.size());
    for (std::size_t place = 0; place < uses.size(); ++place)
      mean_uses_[place] += weight * (uses[place] - mean_uses_[place]);
    pace_ = has_improved ? std::min(1.2 * pace_, 2.0) : 0.92 * pace_;
  }

  /// A step from the best prices that hopes to gain `gain`. Prices are by row.
  [[nodiscard]] std::vector<double> next(std::vector<double> prices, double gain,
                                         std::span<const Index> links, const LinearProgram& program,
                                         const Residual& residual) const {
    std::vector<double> lacks;
    double square = 1e-9;
    for (std::size_t place = 0; place < links.size(); ++place) {
      const Index row = links[place];
      const auto least = static_cast<double>(residual.left(row).least);
      const auto most = static_cast<double>(residual.left(row).most);
      const double wanted = prices[row] > 0   ? least
                            : prices[row] < 0 ? most
                                              : std::clamp(mean_uses_[place], least, most);
      lacks.push_back((wanted - mean_uses_[place]) * program.scale(row));
      square += lacks.back() * lacks.back();
    }
    for (std::size_t place = 0; place < links.size(); ++place) {
      const Index row = links[place];
      const double moved =
          prices[row] + pace_ * gain / std::max(square, 1.0) * lacks[place] * program.scale(row);
      const bool is_exact = residual.left(row).least == residual.left(row).most;
      prices[row] = is_exact || moved * prices[row] >= 0 ? moved : 0;
    }
    return prices;
  }

 private:
  std::vector<double> mean_uses_;
  double pace_ = 0.5;
};

}  // namespace dlx::detail::branch_and_price
