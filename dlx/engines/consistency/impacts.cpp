#include "engines/consistency/impacts.hpp"

#include "engines/consistency/tuning.hpp"

#include <algorithm>
#include <limits>

namespace dlx::detail {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

}  // namespace

Impacts::Impacts(const ItemTable& items, std::size_t options, const ConsistencyTuning& tuning)
    : items_(items), tuning_(tuning), shares_(options, 1), bounds_(items.full().size()) {
  shares_.push_back(endless);
  for (Index chunk = 0; chunk < bounds_.size(); ++chunk) {
    if (items.is_wide(chunk)) wide_chunks_.push_back(chunk);
  }
}

void Impacts::record(Index option, std::size_t before, std::size_t after, float weight) {
  float share = static_cast<float>(after) / static_cast<float>(before);
  for (int i = 0; i < tuning_.squarings; ++i) share *= share;
  shares_[option] += weight * (share + tuning_.least_share - shares_[option]);
}

std::optional<Impacts::Choice> Impacts::choose(const Domains::Node& node) {
  if (node.live == node.taken) return std::nullopt;
  // The first two options of each item take no branch, and leave few to be added up in full.
  for (std::size_t chunk = 0; chunk < bounds_.size(); ++chunk) {
    const Word options = node.chunks[chunk] & ItemTable::option_bits;
    bounds_[chunk] = shares_[items_.first_of(chunk, options)] +
                     shares_[items_.first_of(chunk, without_first(options))];
  }
  for (const Index chunk : wide_chunks_) bounds_[chunk] = 0;
  Choice best;
  float least = endless;
  for (std::size_t chunk = 0; chunk < bounds_.size(); ++chunk) {
    if (bounds_[chunk] >= least) continue;
    Choice choice;
    float sum = 0;
    const bool is_less = items_.all_options(node.chunks, chunk, [&](Index option) {
      if (choice.branches++ == 0) choice.option = option;
      return (sum += shares_[option]) < least;
    });
    if (!is_less || choice.branches == 1) continue;
    least = sum;
    best = choice;
  }
  return best;
}

}  // namespace dlx::detail
