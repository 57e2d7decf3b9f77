#pragma once

#include "search/simd/endgame.hpp"
#include "search/simd/sliced_model.hpp"
#include "search/simd/sliced_search.hpp"
#include "search/simd/stack.hpp"

namespace dlx::detail {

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

  /// For a packing of one word.
  bool try_endgame(Word candidates, Tally& done) const {
    return !has_quotas() &&
           may_pay(done, stack_.tuning.smallest_endgame, stack_.tuning.largest_endgame) &&
           play_endgame(candidates, done);
  }

 private:
  [[nodiscard]] bool has_quotas() const { return !level_.packing.quotas.empty(); }

  [[nodiscard]] bool may_pay(const Tally& done, float least_nodes, float most_nodes) const {
    return done.nodes >= stack_.breadth.from_node &&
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
    OptionId* const above = stack_.taken.data();
    OptionId* const end = Rows<Lanes, 0>(packing).list_options(taken_, above + level_.taken_before);
    SlicedModel<Lanes>::write(packing, live_, taken_, stack_.sliced);
    SlicedCovers<Lanes> covers(stack_, packing, taken_, {above, end});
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

  bool play_endgame(Word candidates, Tally& done) const {
    Repacking<Lanes>::make_all_conflicts(level_.packing);
    Endgame<Lanes> endgame(level_.packing, stack_.endgame_scratch);
    const bool finished = endgame.run(*live_, *taken_, candidates);
    done.work += 200 + endgame.node_count() * (24 + level_.packing.items.size()) / 4;
    if (!finished) return false;
    stack_.context->note("endgame");
    stack_.subtree_sizes.record(options_left_, endgame.node_count());
    done.nodes += endgame.node_count();
    stack_.waiting = {endgame.covers().size(), endgame.covers()};
    return true;
  }

  SimdStack& stack_;
  Level& level_;
  const Word* live_;
  const Word* taken_;
  std::size_t options_left_;
};

}  // namespace dlx::detail
