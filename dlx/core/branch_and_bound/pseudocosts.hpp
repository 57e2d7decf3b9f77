#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace dlx::detail {

/// How far the bound has risen when an option was taken, and when it was excluded: the pseudo-costs
/// of Benichou and others (1971). A proof is short if it branches only where both sides gain.
class Pseudocosts {
 public:
  enum Side : std::size_t { taken, excluded };

  explicit Pseudocosts(std::size_t options) : means_(options) {}

  void record(std::size_t option, Side side, double gain) {
    for (Mean* const mean : {&means_[option][side], &overall_[side]}) {
      mean->sum += static_cast<float>(gain);
      mean->count += 1;
    }
  }

  /// The product of the two sides' means. `guess` counts as one more sample of each.
  [[nodiscard]] double promise(std::size_t option, double guess) const {
    const auto& [in, out] = means_[option];
    return (in.sum + guess) * (out.sum + guess) / ((in.count + 1) * (out.count + 1));
  }
  /// Without a sample, that of all options.
  [[nodiscard]] double mean(std::size_t option, Side side) const {
    const Mean& known = means_[option][side].count > 0 ? means_[option][side] : overall_[side];
    return known.count > 0 ? known.sum / known.count : 1;
  }
  /// Of the side that has fewer.
  [[nodiscard]] float samples(std::size_t option) const {
    return std::min(means_[option][taken].count, means_[option][excluded].count);
  }

 private:
  struct Mean {
    float sum = 0;
    float count = 0;
  };

  std::vector<std::array<Mean, 2>> means_;
  std::array<Mean, 2> overall_{};
};

}  // namespace dlx::detail
