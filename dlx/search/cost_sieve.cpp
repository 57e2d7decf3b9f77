#include "search/cost_sieve.hpp"

namespace dlx::detail {

void CostSieve::use_costs(std::span<const Cost> costs) {
  constexpr std::size_t most_planes = 24;
  Word magnitudes = 0;
  for (const Cost cost : costs) magnitudes |= static_cast<Word>(cost < 0 ? ~cost : cost);
  const std::size_t planes = std::bit_width(magnitudes) + std::size_t{1};
  costs_ = costs;
  plane_count_ = planes <= most_planes ? planes : 0;
}

Cost CostSieve::total(std::span<const OptionId> options) const {
  Cost sum = 0;
  for (const OptionId option : options) sum += costs_[option];
  return sum;
}

void CostSieve::write_planes(const Packing& packing, std::vector<Word>& planes) const {
  planes.assign(plane_count_ * packing.words, 0);
  for (std::size_t position = 0; position < packing.size; ++position) {
    const auto cost = static_cast<Word>(costs_[packing.options[position]]);
    for (std::size_t plane = 0; plane < plane_count_; ++plane) {
      planes[plane * packing.words + position / word_bits] |=
          (cost >> (plane_count_ - 1 - plane) & 1) << position % word_bits;
    }
  }
}

}  // namespace dlx::detail
