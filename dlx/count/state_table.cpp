#include "count/state_table.hpp"

namespace dlx::detail {

void StateTable::reset(std::size_t count_words, std::size_t expected) {
  count_words_ = count_words;
  size_ = 0;
  index(std::bit_ceil(3 * expected + 4));
}

void StateTable::index(std::size_t slot_count) {
  if (slot_count / 2 > (std::size_t{1} << 31)) throw MemoryBudget::Exhausted();
  if (slot_count > slots_.capacity()) slots_ = decltype(slots_)(slots_.get_allocator());
  slots_.assign(slot_count, 0);
  shift_ = std::countl_zero(slot_count) + 1;
  for (std::size_t entry = 0; entry < size_; ++entry) {
    std::size_t slot = hash(key(entry), key_words_) >> shift_;
    while (slots_[slot] != 0) slot = (slot + 1) & (slot_count - 1);
    slots_[slot] = static_cast<std::uint32_t>(entry + 1);
  }
}

void StateTable::grow_entries() {
  const std::size_t words = (size_ + size_ / 2 + 4) * (key_words_ + count_words_);
  entries_.reserve(words);
  entries_.resize(words);
}

void StateTable::widen(std::size_t carrying_entry) {
  const std::size_t stride = key_words_ + count_words_++;
  if (entries_.size() < size_ * (stride + 1)) grow_entries();
  for (std::size_t entry = size_; entry-- > 0;) {
    Word* const moved = entries_.data() + entry * (stride + 1);
    if (entry != 0) std::copy_backward(moved - entry, moved - entry + stride, moved + stride);
    moved[stride] = entry == carrying_entry ? 1 : 0;
  }
}

}  // namespace dlx::detail
