#pragma once

#include "core/bits.hpp"
#include "core/objective.hpp"

#include <vector>

namespace dlx::detail {

/// Packs the most profit into a knapsack. It starts from the things with the most profit for their
/// weight, as many as fit. The best packing mostly differs from that only in a *core* of things
/// near the last that fitted. So a dynamic program widens the core by one thing at a time, and
/// keeps only the states that no other beats and that could still beat the best packing.
class ExpandingCore {
 public:
  /// Both are above 0, and all profits together are below 2^62.
  struct Thing {
    std::int64_t profit = 0;
    std::int64_t weight = 0;
    std::uint32_t name = 0;
  };

  ExpandingCore(std::vector<Thing> things, std::int64_t capacity);

  Work widen();
  [[nodiscard]] bool is_done() const { return states_.empty(); }
  [[nodiscard]] std::size_t state_count() const { return states_.size(); }

  /// The names in the best packing so far, and its profit.
  [[nodiscard]] std::vector<std::uint32_t> packing() const;
  [[nodiscard]] std::int64_t profit() const { return best_.profit; }
  /// No packing has more.
  [[nodiscard]] Total bound() const { return is_done() ? best_.profit : first_bound_; }

 private:
  /// The things of the core that have changed sides: a bit for each of the latest, and then
  /// `earlier`, which is a place in `history_`.
  struct Changes {
    Word bits = 0;
    std::size_t earlier = 0;
  };
  /// It may be overweight.
  struct State {
    std::int64_t weight = 0;
    std::int64_t profit = 0;
    Changes changes{};
  };

  [[nodiscard]] bool may_win(const State& state) const;
  void add_to_core(std::size_t place, std::int64_t sign);

  /// By falling profit for their weight. The first packing has those before `split_`.
  std::vector<Thing> things_;
  std::int64_t capacity_;
  std::size_t split_ = 0;
  Total first_bound_ = 0;
  /// The core is from the first up to the second.
  std::size_t core_begin_ = 0;
  std::size_t core_end_ = 0;
  /// The things that got a bit, in that order.
  std::vector<std::size_t> changed_;

  /// They ascend in both weight and profit.
  std::vector<State> states_;
  std::vector<State> merged_;
  std::vector<Changes> history_{{}};
  State best_;
  /// The word of `changed_` that the best state's bits are of.
  std::size_t best_word_ = 0;
};

}  // namespace dlx::detail
