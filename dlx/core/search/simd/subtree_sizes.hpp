#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace dlx::detail {

/// A running mean of the nodes under a node, by how many options it has left. It tells whether
/// a preparation will pay. It learns from node counts alone, so a search stays repeatable.
class SubtreeSizes {
 public:
  /// Whether the mean is from `least` to `most`, or is not yet known.
  [[nodiscard]] bool may_be(std::size_t options, float least, float most = 1e30F) const {
    const float mean = means_[bucket(options)];
    return mean == 0 || (mean >= least && mean <= most);
  }
  void record(std::size_t options, std::uint64_t nodes) {
    float& mean = means_[bucket(options)];
    mean += (static_cast<float>(static_cast<std::int64_t>(nodes)) - mean) / (mean == 0 ? 1 : 8);
  }

 private:
  static constexpr std::size_t bucket(std::size_t options) {
    if (options < 128) return options / 4;
    return options < 1024 ? 24 + options / 16 : 88 + options / 1024;
  }

  std::array<float, 128> means_{};
};

}  // namespace dlx::detail
