#include "engines/tree_dp/sweep/partners.hpp"

namespace dlx::detail::tree_dp {

Work Partners::assign(const Plan::View<0>& join, const Slice& side, const Table& other_side) {
  for (std::size_t w = 0; w < words_; ++w) {
    opposite_[w] = join.opposite(w);
    deciding_[w] = join.opposite(w) | join.same(w);
  }
  // A color that no key leaves open is as good as a note.
  for (const Plan::Rule& rule : join.join_rules()) {
    const auto is_set = [&](const Slice& slice) { return is_always_set(rule, slice); };
    if (rule.kind == Plan::Rule::Kind::paint && is_set(side) &&
        std::ranges::all_of(other_side, is_set))
      deciding_[rule.word] |= rule.mask;
  }

  const std::size_t size = side.end - side.begin;
  const auto key = [&](std::size_t entry) { return &side.shard->keys[entry * words_]; };
  Ticker tick(context_);
  classes_.reset(size);
  starts_.assign(size + 2, 0);
  for (std::size_t entry = side.begin; entry < side.end; ++entry, tick(4))
    ++starts_[class_of(key(entry)) + 2];
  most_ = std::ranges::max(starts_);
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  lengthen(context_, entries_, size);
  lengthen(context_, keys_, size * words_);
  for (std::size_t entry = side.begin; entry < side.end; ++entry, tick(4)) {
    const std::size_t place = starts_[class_of(key(entry)) + 1]++;
    entries_[place] = static_cast<std::uint32_t>(entry);
    std::copy_n(key(entry), words_, &keys_[place * words_]);
  }
  return 100 + size * (30 + 4 * words_);
}

bool Partners::is_always_set(const Plan::Rule& rule, const Slice& slice) const {
  for (std::size_t entry = slice.begin; entry < slice.end; ++entry) {
    if ((slice.shard->keys[entry * words_ + rule.word] & rule.mask) == 0) return false;
  }
  return true;
}

std::uint32_t Partners::class_of(const Word* key) {
  Plan::Key deciding{};
  for (std::size_t w = 0; w < words_; ++w) deciding[w] = key[w] & deciding_[w];
  return classes_.insert<0>(deciding.data(), KeyTable::hash(deciding.data(), words_));
}

}  // namespace dlx::detail::tree_dp
