#include "core/clashes.hpp"

#include <algorithm>

namespace dlx::detail {

Clashes::Clashes(const Problem& problem)
    : problem_(problem), holders_(problem.item_count() + problem.color_count() + 1) {}

std::span<const Clashes::Chunk> Clashes::chunks(std::size_t key) const {
  return {chunks_.data() + holders_[key].begin, chunks_.data() + holders_[key].end};
}

template <class Visit>
void Clashes::for_each_key(const Subproblem& subproblem, Visit visit) const {
  for (std::size_t position = 0; position < subproblem.options.size(); ++position) {
    for (const Use use : problem_.uses(subproblem.options[position])) {
      visit(use.item, position);
      if (use.color != 0) visit(color_key(use), position);
    }
  }
}

void Clashes::list_holders(const Subproblem& subproblem) {
  for (const std::size_t key : used_keys_) holders_[key] = {};
  used_keys_.clear();
  for_each_key(subproblem, [&](std::size_t key, std::size_t /*position*/) {
    if (holders_[key].end++ == 0) used_keys_.push_back(key);
  });
  const auto words = static_cast<std::uint32_t>(words_for(subproblem.options.size()));
  std::uint32_t total = 0;
  for (const std::size_t key : used_keys_) {
    const std::uint32_t room = std::min(holders_[key].end, words);
    holders_[key] = {total, total};
    total += room;
  }
  chunks_.resize(total);
  for_each_key(subproblem, [&](std::size_t key, std::size_t position) {
    Holders& holders = holders_[key];
    const std::size_t word = position / word_bits;
    if (holders.end == holders.begin || chunks_[holders.end - 1].word != word) {
      chunks_[holders.end++] = {0, word};
    }
    chunks_[holders.end - 1].bits |= bit(position);
  });
}

void Clashes::pack(const Subproblem& subproblem, Packing& packing) {
  list_holders(subproblem);
  packing.size = subproblem.options.size();
  packing.options = subproblem.options;
  packing.options.resize(packing.size + word_bits);
  packing.items.clear();
  packing.quotas.clear();
  packing.sums.load(problem_, subproblem);
  for (const Demand& demand : subproblem.demands) {
    if (demand.is_plain()) {
      packing.items.push_back(demand.item);
    } else if (!packing.sums.has(demand.item)) {
      packing.quotas.push_back(demand.as_count());
    }
    if (!chunks(demand.item).empty()) holders_[demand.item].roomy = demand.most > 1;
  }
  packing.allocate();
  for (std::size_t i = 0; i < packing.items.size(); ++i) {
    for (const auto [bits, word] : chunks(packing.items[i])) packing.column(word)[i] = bits;
  }
  for (std::size_t q = 0; q < packing.quotas.size(); ++q) {
    for (const auto [bits, word] : chunks(packing.quotas[q].item))
      packing.quota_row(q)[word] = bits;
  }
  packing.pad();
  packing.clashes = this;
  packing.parent = nullptr;
  same_color_.resize(packing.words);
}

void Clashes::write_conflicts(const Packing& packing, std::size_t position, Word* row) {
  std::fill_n(row, packing.words, 0);
  for (const Use use : problem_.uses(packing.options[position])) {
    if (holders_[use.item].roomy) continue;
    const auto sharers = use.color == 0 ? std::span<const Chunk>() : chunks(color_key(use));
    for (const auto [bits, word] : sharers) same_color_[word] = bits;
    for (const auto [bits, word] : chunks(use.item)) row[word] |= bits & ~same_color_[word];
    for (const Chunk& chunk : sharers) same_color_[chunk.word] = 0;
  }
  row[position / word_bits] &= ~bit(position);
}

}  // namespace dlx::detail
