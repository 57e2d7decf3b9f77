#pragma once

#include "core/key_table.hpp"
#include "engines/tree_dp/plan/plan.hpp"
#include "engines/tree_dp/sweep/table.hpp"

namespace dlx::detail::tree_dp {

/// One side of a join, sorted by the fields that decide which keys of the other side it can suit.
class Partners {
 public:
  explicit Partners(Context& context, const Plan& plan)
      : context_(context),
        words_(plan.key_words()),
        classes_(context, words_),
        starts_(budgeted<std::uint32_t>(context)),
        entries_(budgeted<std::uint32_t>(context)),
        keys_(budgeted<Word>(context)) {}

  Work assign(const Plan::View<0>& join, const Slice& side, const Table& other_side);
  /// The most that one key has.
  [[nodiscard]] std::size_t most() const { return most_; }

  /// Calls `visit(key, entry)` for each that may suit `key`. Returns how many.
  template <std::size_t Words, class Visit>
  std::size_t for_each(const Word* key, Visit visit) const {
    const std::size_t words = Words != 0 ? Words : words_;
    std::array<Word, Words != 0 ? Words : Plan::max_key_words> wanted{};
    for (std::size_t w = 0; w < words; ++w) wanted[w] = (key[w] ^ opposite_[w]) & deciding_[w];
    const auto found = classes_.find<Words>(wanted.data(), KeyTable::hash(wanted.data(), words));
    if (!found) return 0;
    const std::size_t end = starts_[*found + 1];
    for (std::size_t place = starts_[*found]; place < end; ++place)
      visit(&keys_[place * words], entries_[place]);
    return end - starts_[*found];
  }

 private:
  [[nodiscard]] bool is_always_set(const Plan::Rule& rule, const Slice& slice) const;
  std::uint32_t class_of(const Word* key);

  Context& context_;
  std::size_t words_;
  Plan::Key deciding_{};
  Plan::Key opposite_{};
  KeyTable classes_;
  /// By class, into the other two.
  BudgetedVector<std::uint32_t> starts_;
  BudgetedVector<std::uint32_t> entries_;
  BudgetedVector<Word> keys_;
  std::size_t most_ = 0;
};

}  // namespace dlx::detail::tree_dp
