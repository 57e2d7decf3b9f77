#include "solver/presolve/reachable_sums.hpp"

#include "core/bits.hpp"

#include <numeric>

namespace dlx::detail {

std::optional<Rewrite::Rescaling> tightened(std::span<const Weight> weights, Multiplicity wanted,
                                            Work& allowance) {
  Weight unit = 0;
  for (const Weight weight : weights) unit = std::gcd(unit, weight);
  unit = std::max<Weight>(unit, 1);
  Weight least = (wanted.least + unit - 1) / unit;
  Weight most = wanted.most / unit;

  const Weight words = most / word_bits + 1;
  if (least <= most && words <= allowance / (weights.size() + 1)) {
    allowance -= words * weights.size();
    std::vector<Word> sums(static_cast<std::size_t>(words));
    sums[0] = 1;
    for (const Weight weight : weights) {
      const auto whole = static_cast<std::size_t>(std::min(weight / unit / word_bits, words));
      const auto shift = static_cast<std::size_t>(weight / unit % word_bits);
      for (std::size_t w = sums.size(); w-- > whole;) {
        const Word carried =
            w > whole && shift > 0 ? sums[w - whole - 1] >> (word_bits - shift) : 0;
        sums[w] |= sums[w - whole] << shift | carried;
      }
    }
    const auto is_reached = [&](Weight sum) {
      return (sums[static_cast<std::size_t>(sum / word_bits)] >> sum % word_bits & 1) != 0;
    };
    while (least <= most && !is_reached(least)) ++least;
    while (least < most && !is_reached(most)) --most;
  }
  if (least > most) return std::nullopt;
  return Rewrite::Rescaling{unit, {least, most}};
}

}  // namespace dlx::detail
