#include "engines/memo/state_table.hpp"

namespace dlx::detail {
namespace {

/// Gigabytes are filled and copied in pieces of this many entries, so that the limits hold.
constexpr std::size_t piece = 1 << 16;

}  // namespace

void StateTable::reset(std::size_t count_words, std::size_t expected) {
  count_words_ = count_words;
  size_ = 0;
  index(std::bit_ceil(3 * expected + 4));
}

void StateTable::index(std::size_t slot_count) {
  if (slot_count / 2 > (std::size_t{1} << 31)) throw MemoryBudget::Exhausted();
  if (slot_count > slots_.capacity()) slots_ = decltype(slots_)(slots_.get_allocator());
  Ticker tick(*context_);
  slots_.clear();
  slots_.reserve(slot_count);
  while (slots_.size() < slot_count) {
    slots_.resize(std::min(slots_.size() + piece, slot_count));
    tick(piece / 16);
  }
  shift_ = std::countl_zero(Word{slot_count}) + 1;
  for (std::size_t entry = 0; entry < size_; ++entry) {
    tick();
    std::size_t slot = hash(key(entry), key_words_) >> shift_;
    while (slots_[slot] != 0) slot = (slot + 1) & (slot_count - 1);
    slots_[slot] = static_cast<std::uint32_t>(entry + 1);
  }
}

void StateTable::grow_entries(std::size_t words) {
  if (words > entries_.capacity()) {
    Ticker tick(*context_);
    decltype(entries_) larger(entries_.get_allocator());
    larger.reserve(words + words / 2);
    for (std::span<const Word> rest = entries_; !rest.empty();) {
      const auto next = rest.first(std::min(rest.size(), piece));
      larger.insert(larger.end(), next.begin(), next.end());
      rest = rest.subspan(next.size());
      tick(next.size() / 16);
    }
    entries_.swap(larger);
  }
  entries_.resize(std::min(words + piece, entries_.capacity()));
}

void StateTable::widen(std::size_t carrying_entry) {
  const std::size_t stride = key_words_ + count_words_++;
  if (entries_.size() < size_ * (stride + 1)) grow_entries(size_ * (stride + 1));
  for (std::size_t entry = size_; entry-- > 0;) {
    Word* const moved = entries_.data() + entry * (stride + 1);
    if (entry != 0) std::copy_backward(moved - entry, moved - entry + stride, moved + stride);
    moved[stride] = entry == carrying_entry ? 1 : 0;
  }
}

}  // namespace dlx::detail
