#include "core/key_table.hpp"

namespace dlx::detail {

void KeyTable::reset(std::size_t expected) {
  size_ = 0;
  index(std::bit_ceil(3 * expected + 4));
}

void KeyTable::index(std::size_t slot_count) {
  if (slot_count / 2 > (std::size_t{1} << 31)) throw MemoryBudget::Exhausted();
  if (slot_count > slots_.capacity()) slots_ = budgeted<std::uint32_t>(*context_);
  slots_.clear();
  lengthen(*context_, slots_, slot_count);
  shift_ = std::countl_zero(Word{slot_count}) + 1;
  Ticker tick(*context_);
  for (std::size_t entry = 0; entry < size_; ++entry) {
    tick();
    auto slot = static_cast<std::size_t>(hash(&keys_[entry * key_words_], key_words_) >> shift_);
    while (slots_[slot] != 0) slot = (slot + 1) & (slot_count - 1);
    slots_[slot] = static_cast<std::uint32_t>(entry + 1);
  }
}

void KeyTable::grow_keys() {
  const std::size_t needed = (size_ + 1) * key_words_;
  lengthen(*context_, keys_, std::max(needed, std::min(needed + (1 << 12), keys_.capacity())));
}

}  // namespace dlx::detail
