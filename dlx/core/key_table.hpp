#pragma once

#include "core/bits.hpp"
#include "run/budgeted_vector.hpp"

#include <cassert>
#include <optional>

namespace dlx::detail {

/// Numbers keys in the order of their first arrival. Keys are compared whole; a hash only says
/// where to look. `Words` is the length of a key, or 0 for any.
class KeyTable {
 public:
  KeyTable(Context& context, std::size_t key_words)
      : context_(&context),
        key_words_(key_words),
        keys_(budgeted<Word>(context)),
        slots_(budgeted<std::uint32_t>(context)) {}

  static Word hash(const Word* key, std::size_t words) {
    Word mixed = 0;
    for (std::size_t w = 0; w < words; ++w) {
      mixed = (mixed ^ key[w] ^ (key[w] >> 29)) * 0x9e3779b97f4a7c15;
      mixed = (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
    }
    return mixed;
  }

  /// Empties the table, for about `expected` keys. It is of no use before this.
  void reset(std::size_t expected);
  /// Trades its keys, which may be followed by other words, for a buffer. It must then be reset.
  void swap_keys(BudgetedVector<Word>& other) { keys_.swap(other); }

  [[nodiscard]] std::size_t size() const { return size_; }
  void prefetch(Word hash) const { __builtin_prefetch(&slots_[hash >> shift_]); }

  template <std::size_t Words>
  [[nodiscard]] std::optional<std::uint32_t> find(const Word* key, Word hash) const {
    const std::uint32_t found = slots_[slot_of<Words>(key, hash)];
    return found != 0 ? std::optional(found - 1) : std::nullopt;
  }

  template <std::size_t Words>
  std::uint32_t insert(const Word* key, Word hash) {
    const std::size_t words = Words != 0 ? Words : key_words_;
    const std::size_t slot = slot_of<Words>(key, hash);
    if (slots_[slot] != 0) return slots_[slot] - 1;
    if (keys_.size() < (size_ + 1) * words) grow_keys();
    for (std::size_t w = 0; w < words; ++w) keys_[size_ * words + w] = key[w];
    const auto entry = static_cast<std::uint32_t>(size_++);
    slots_[slot] = entry + 1;
    if (2 * size_ > slots_.size()) index(2 * slots_.size());
    return entry;
  }

 private:
  template <std::size_t Words>
  std::size_t slot_of(const Word* key, Word hash) const {
    const std::size_t words = Words != 0 ? Words : key_words_;
    assert(words == key_words_);
    auto slot = static_cast<std::size_t>(hash >> shift_);
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      const Word* const held = keys_.data() + (slots_[slot] - 1) * words;
      Word difference = 0;
      for (std::size_t w = 0; w < words; ++w) difference |= held[w] ^ key[w];
      if (difference == 0) break;
    }
    return slot;
  }
  void grow_keys();
  void index(std::size_t slot_count);

  Context* context_;
  std::size_t key_words_;
  std::size_t size_ = 0;
  BudgetedVector<Word> keys_;
  /// An entry's number plus one, or 0. The top bits of a hash choose the slot.
  BudgetedVector<std::uint32_t> slots_;
  int shift_ = 0;
};

}  // namespace dlx::detail
