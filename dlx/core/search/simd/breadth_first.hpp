#pragma once

#include "core/search/simd/endgame.hpp"
#include "core/search/simd/sliced_model.hpp"
#include "core/search/simd/sliced_search.hpp"
#include "core/search/simd/stack.hpp"
#include "core/search/tuning.hpp"

namespace dlx::detail {

/// All options taken so far, given those that a node of the top level has taken.
template <class Lanes>
std::span<const OptionId> list_taken(SimdStack& stack, const Word* taken) {
  Level& level = *stack.levels[stack.top];
  OptionId* const first = stack.taken.data();
  return {first, Rows<Lanes, 0>(level.packing).list_options(taken, first + level.taken_before)};
}

/// Finishes the subtree of one node of the top level breadth first, where that should pay. Each
/// try is true if it did, and the covers are then `waiting` in the stack.
template <class Lanes>
class BreadthFirst {
 public:
  /// No move is forced at the node.
  BreadthFirst(SimdStack& stack, Level& level, const Word* live, const Word* taken,
               std::size_t options_left)
      : stack_(stack), level_(level), live_(live), taken_(taken), options_left_(options_left) {}

  bool try_sliced(Tally& done) const {
    const std::size_t least = has_quotas() ? 0 : SlicedSearch<Lanes>::min_options;
    return options_left_ <= SlicedSearch<Lanes>::max_options && options_left_ >= least &&
           may_pay(done, stack_.tuning.smallest_sliced, stack_.tuning.largest_sliced) &&
           has_few_conflicts() && search_sliced(done);
  }

  /// A node of two words costs about twice as much, so that is only where repacking into one would
  /// leave small subtrees.
  template <std::size_t Width>
  bool try_endgame(const Word* candidates, Tally& done) const {
    const SearchTuning& tuning = stack_.tuning;
    return !has_quotas() && may_pay(done, tuning.smallest_endgame, tuning.largest_endgame) &&
           (Width == 1 || stack_.subtree_sizes.may_be(word_bits - 1, 0, tuning.small_endgame)) &&
           play_endgame<Width>(candidates, done);
  }

 private:
  [[nodiscard]] bool has_quotas() const { return !level_.packing.quotas.empty(); }

  [[nodiscard]] bool may_pay(const Tally& done, float least_nodes, float most_nodes) const {
    return done.nodes >= stack_.breadth.from_node && level_.packing.sums.empty() &&
           stack_.subtree_sizes.may_be(options_left_, least_nodes, most_nodes);
  }

  /// A sliced node costs by the conflicts of its options, and any other by the items.
  [[nodiscard]] bool has_few_conflicts() const {
    Packing& packing = level_.packing;
    std::size_t samples = 0;
    std::size_t conflicts = 0;
    for (std::size_t w = 0; w < packing.words; ++w) {
      const Word open = live_[w] ^ taken_[w];
      if (open == 0) continue;
      for (const std::size_t place : {lowest_bit(open), highest_bit(open)}) {
        const Word* const row = Repacking<Lanes>::conflicts(packing, w * word_bits + place);
        conflicts += count_common(row, live_, packing.words);
        ++samples;
      }
    }
    const std::size_t weight = has_quotas() ? 1 : 2;  // With quotas, there is no endgame to lose.
    return weight * conflicts <= samples * (packing.items.size() + 2 * packing.quotas.size());
  }

  [[gnu::noinline]] bool search_sliced(Tally& done) const {
    Packing& packing = level_.packing;
    SlicedModel<Lanes>::write(packing, live_, taken_, stack_.sliced);
    SlicedCovers<Lanes> covers(stack_, packing, taken_, list_taken<Lanes>(stack_, taken_));
    SlicedSearch<Lanes> search(stack_.sliced, *packing.squeezer, covers);
    const bool finished = search.run(std::max(stack_.breadth.most_nodes, done.nodes));
    stack_.context->note(finished ? "sliced" : "sliced, given up");
    if (has_quotas()) stack_.context->note("sliced quotas");
    const auto far_too_large = static_cast<std::uint64_t>(4 * stack_.tuning.largest_sliced);
    stack_.subtree_sizes.record(options_left_, finished ? search.node_count() : far_too_large);
    done.nodes += search.node_count();
    done.work += search.work();
    if (finished) stack_.waiting = covers.finish();
    return finished;
  }

  template <std::size_t Width>
  bool play_endgame(const Word* candidates, Tally& done) const {
    const BranchCosts& costs = stack_.branch_costs;
    Endgame<Lanes, Width> endgame(level_.packing, costs.learns() ? costs.costs() : nullptr,
                                  stack_.endgame_scratch);
    const bool finished = endgame.run(live_, taken_, candidates);
    done.work += 200 + Width * endgame.node_count() * (24 + level_.packing.items.size()) / 4;
    if (!finished) return false;
    stack_.context->note(Width == 1 ? "endgame" : "wide endgame");
    stack_.subtree_sizes.record(options_left_, endgame.node_count());
    done.nodes += endgame.node_count();
    stack_.waiting = {endgame.cover_count(), {}};
    if (stack_.covers != nullptr) stack_.waiting.rows = endgame.cover_rows();
    return true;
  }

  SimdStack& stack_;
  Level& level_;
  const Word* live_;
  const Word* taken_;
  std::size_t options_left_;
};

}  // namespace dlx::detail
