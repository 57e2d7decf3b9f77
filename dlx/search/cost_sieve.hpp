#pragma once

#include "state/packing.hpp"

#include <limits>
#include <span>
#include <vector>

namespace dlx::detail {

/// Lets a search leave out covers that cost too much while they are still rows of bits. Adding up
/// a row takes a popcount for each bit of the costs, far less than listing its options.
class CostSieve {
 public:
  /// By option. The sieve stays off if they are too large for it to pay.
  void use_costs(std::span<const Cost> costs);
  [[nodiscard]] bool is_on() const { return plane_count_ != 0; }

  [[nodiscard]] Cost total(std::span<const OptionId> options) const;
  /// Writes a row for each bit of the costs, from the sign bit down, in two's complement.
  void write_planes(const Packing& packing, std::vector<Word>& planes) const;

  /// A cover that costs more may be left out.
  Cost limit = std::numeric_limits<Cost>::max();

 private:
  std::span<const Cost> costs_;
  std::size_t plane_count_ = 0;
};

}  // namespace dlx::detail
