#pragma once

#include <dlx/problem.hpp>

#include <array>
#include <vector>

namespace dlx::detail {

/// How far the bound has risen when an option was taken, and when it was excluded: the pseudo-costs
/// of Benichou and others (1971). A proof is short if it branches only where both sides gain.
class Gains {
 public:
  enum Side : std::size_t { taken, excluded };

  explicit Gains(std::size_t options) : means_(options) {}

  void record(OptionId option, Side side, double gain) {
    means_[option][side].sum += static_cast<float>(gain);
    means_[option][side].count += 1;
  }

  /// The product of the two sides' means. `guess` counts as one more sample of each.
  [[nodiscard]] double promise(OptionId option, double guess) const {
    const auto& [in, out] = means_[option];
    return (in.sum + guess) * (out.sum + guess) / ((in.count + 1) * (out.count + 1));
  }

 private:
  struct Mean {
    float sum = 0;
    float count = 0;
  };

  std::vector<std::array<Mean, 2>> means_;
};

}  // namespace dlx::detail
