#pragma once

#include "run/context.hpp"
#include "state/bits.hpp"

#include <dlx/big_count.hpp>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace dlx::detail {

/// Keys, each with a count of any size, in the order of their first arrival. Keys are compared
/// whole; a hash only says where to look.
class StateTable {
 public:
  StateTable(Context& context, std::size_t key_words)
      : context_(&context),
        key_words_(key_words),
        entries_(Budgeted<Word>{&context.memory()}),
        slots_(Budgeted<std::uint32_t>{&context.memory()}) {}

  static Word hash(const Word* key, std::size_t words) {
    Word mixed = 0;
    for (std::size_t w = 0; w < words; ++w) {
      mixed = (mixed ^ key[w] ^ (key[w] >> 29)) * 0x9e3779b97f4a7c15;
      mixed = (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
    }
    return mixed;
  }

  /// Empties the table, for counts of at least `count_words` and about `expected` keys.
  void reset(std::size_t count_words, std::size_t expected);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t count_words() const { return count_words_; }
  [[nodiscard]] const Word* key(std::size_t entry) const {
    return entries_.data() + entry * (key_words_ + count_words_);
  }
  [[nodiscard]] std::span<const Word> count(std::size_t entry) const {
    return {key(entry) + key_words_, count_words_};
  }

  void prefetch(Word hash) const { __builtin_prefetch(&slots_[hash >> shift_]); }

  /// Adds `amount`, which is no longer than this table's counts. `Words` is the key's length, or 0.
  template <std::size_t Words>
  void add(const Word* new_key, Word hash, std::span<const Word> amount) {
    const std::size_t words = Words != 0 ? Words : key_words_;
    assert(words == key_words_ && amount.size() <= count_words_);
    const std::size_t stride = words + count_words_;
    std::size_t slot = hash >> shift_;
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      Word* const entry = entries_.data() + (slots_[slot] - 1) * stride;
      Word difference = 0;
      for (std::size_t w = 0; w < words; ++w) difference |= entry[w] ^ new_key[w];
      if (difference != 0) continue;
      if (add_to(entry + words, amount)) widen(slots_[slot] - 1);
      return;
    }
    if (entries_.size() < (size_ + 1) * stride) grow_entries((size_ + 1) * stride);
    Word* const entry = entries_.data() + size_ * stride;
    for (std::size_t w = 0; w < words; ++w) entry[w] = new_key[w];
    for (std::size_t w = 0; w < count_words_; ++w)
      entry[words + w] = w < amount.size() ? amount[w] : 0;
    slots_[slot] = static_cast<std::uint32_t>(++size_);
    if (2 * size_ > slots_.size()) index(2 * slots_.size());
  }

 private:
  /// Returns the carry out of the last word.
  bool add_to(Word* sum, std::span<const Word> amount) const {
    bool carry = false;
    for (std::size_t w = 0; w < count_words_; ++w) {
      const bool first = __builtin_add_overflow(sum[w], w < amount.size() ? amount[w] : 0, &sum[w]);
      carry = __builtin_add_overflow(sum[w], Word{carry}, &sum[w]) || first;
    }
    return carry;
  }
  void widen(std::size_t carrying_entry);
  void grow_entries(std::size_t words);
  void index(std::size_t slot_count);

  Context* context_;
  std::size_t key_words_;
  std::size_t count_words_ = 1;
  std::size_t size_ = 0;
  std::vector<Word, Budgeted<Word>> entries_;
  /// An entry's number plus one, or 0. The top bits of a hash choose the slot.
  std::vector<std::uint32_t, Budgeted<std::uint32_t>> slots_;
  int shift_ = 0;
};

}  // namespace dlx::detail
