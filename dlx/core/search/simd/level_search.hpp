#pragma once

// Backtracking on bit rows. Each kernel's source file includes this with its instructions switched
// on, after core/search/simd/stack.hpp, so that no shared inline function is compiled with them.

#include "core/rows.hpp"
#include "core/search/simd/breadth_first.hpp"
#include "core/search/simd/stack.hpp"

namespace dlx::detail {

enum class Event { none, level_changed, enough_effort, enough_covers, level_exhausted };

/// Searches the top level of the stack, which is `Width` words wide, or of any width if that is 0.
template <class Lanes, std::size_t Width, bool IsWatched = false>
class LevelSearch {
 public:
  LevelSearch(SimdStack& stack, Tally done, Tally limit)
      : stack_(stack),
        level_(*stack.levels[stack.top]),
        packing_(level_.packing),
        rows_(packing_),
        scratch_(stack.item_scratch.data()),
        has_quotas_(!packing_.quotas.empty() || !packing_.sums.empty()),
        learns_(stack.branch_costs.learns()),
        work_a_scan_(20 + packing_.words * (3 + packing_.stride / 4 + 2 * packing_.quotas.size()) +
                     packing_.sums.term_count()),
        done_(done),
        limit_(limit) {}

  static Event run(SimdStack& stack, Tally& done, Tally limit) {
    LevelSearch search(stack, done, limit);
    const Event event = search.backtrack();
    done = search.done_;
    return event;
  }

 private:
  /// The sets of one node. `candidates` is scratch space until the node branches.
  struct Node {
    Word* live;
    Word* taken;
    Word* candidates;
  };

  [[nodiscard]] std::size_t words() const { return rows_.words(); }
  [[nodiscard]] Node node_at(std::size_t depth) const {
    Word* const sets = level_.sets.data() + depth * Level::sets_a_node * words();
    return {sets, sets + words(), sets + 2 * words()};
  }

  void show([[maybe_unused]] SearchStep step, [[maybe_unused]] const Word* taken) const {
    if constexpr (IsWatched) {
      step.depth += level_.taken_before + rows_.count_common(taken, taken);
      stack_.context->show(step);
    }
  }

  /// Leaves only the first of the options that are forced, since the others may clash with it and
  /// then are no moves.
  void show_first_forced(Word* forced, const Word* taken) const {
    bool is_first = true;
    for (std::size_t w = 0; w < words(); ++w) {
      const Word fresh = is_first ? forced[w] & ~taken[w] : 0;
      forced[w] = fresh & (0 - fresh);
      if (fresh == 0) continue;
      is_first = false;
      show({.kind = SearchStep::Kind::forced_move,
            .ways = 1,
            .option = packing_.options[w * word_bits + lowest_bit(fresh)]},
           taken);
    }
  }

  Event backtrack() {
    if (learns_) {
      stack_.context->note("survival");
      stack_.branch_costs.focus_on(packing_);
    }
    if (count_waiting() != Event::none) return Event::enough_covers;
    for (bool has_node = std::exchange(level_.has_node, false);; has_node = false) {
      while (!has_node) {
        if (level_.depth == 0) return Event::level_exhausted;
        has_node = next_branch();
      }
      // Never at a root, so that what is left after a pause is always less than before.
      if ((done_.nodes >= limit_.nodes || done_.work >= limit_.work) && level_.depth != 0) {
        level_.has_node = true;
        return Event::enough_effort;
      }
      if (const Event event = visit(node_at(level_.depth)); event != Event::none) return event;
    }
  }

  /// Makes the next child of the deepest branching node, or leaves that node if it has no more.
  bool next_branch() {
    Branching& branching = level_.branchings[level_.depth - 1];
    const Node parent = node_at(level_.depth - 1);
    const Node child = node_at(level_.depth);
    std::size_t w = std::min(std::max(branching.current, 0) / word_bits, words() - 1);
    while (w + 1 < words() && (parent.candidates[w] & parent.live[w]) == 0) ++w;
    const Word untried = parent.candidates[w] & parent.live[w];
    if (untried != 0) {
      const std::size_t position = w * word_bits + lowest_bit(untried);
      if constexpr (IsWatched)
        show({.kind = SearchStep::Kind::guess, .option = packing_.options[position]}, parent.taken);
      const Word* const conflicts = rows_.conflicts(position);
      for (std::size_t v = 0; v < words(); ++v) {
        child.live[v] = parent.live[v] & ~conflicts[v];
        child.taken[v] = parent.taken[v];
      }
      child.taken[w] |= bit(position);
      parent.live[w] &= ~bit(position);
      branching.current = static_cast<std::int32_t>(position);
      return true;
    }
    if (std::exchange(branching.may_take_none, false)) {
      show({SearchStep::Kind::guess}, parent.taken);
      std::copy_n(parent.live, 2 * words(), child.live);
      branching.current = Branching::none_taken;
      return true;
    }
    stack_.subtree_sizes.record(branching.options_left, done_.nodes - branching.nodes_before);
    --level_.depth;
    return false;
  }

  Event visit(Node node) {
    const bool has_survived = take_forced(node);
    if (learns_) learn(has_survived);
    if (!has_survived) {
      show({SearchStep::Kind::dead_end}, node.taken);
      return Event::none;
    }
    std::size_t options_left = 0;
    for (std::size_t w = 0; w < words(); ++w)
      options_left += bit_count(node.live[w] ^ node.taken[w]);
    if (options_left == 0) {
      show({SearchStep::Kind::cover}, node.taken);
      if (stack_.covers != nullptr) write_cover(node.taken);
      return ++done_.covers == limit_.covers ? Event::enough_covers : Event::none;
    }
    const auto smallest = rows_.smallest_item(node.live, scratch_);
    if (Width != 1 && repacking_pays(options_left)) {
      descend(node);
      return Event::level_changed;
    }
    const BreadthFirst<Lanes> breadth_first(stack_, level_, node.live, node.taken, options_left);
    if (!IsWatched && breadth_first.try_sliced(done_)) return count_waiting();
    Branching branching{.options_left = static_cast<std::uint32_t>(options_left),
                        .nodes_before = done_.nodes};
    choose(node, smallest, branching);
    if constexpr (Width == 1 || Width == 2) {
      if (breadth_first.template try_endgame<Width>(node.candidates, done_)) return count_waiting();
    }
    if constexpr (IsWatched) {
      const std::size_t candidates = rows_.count_common(node.candidates, node.candidates);
      show({.kind = SearchStep::Kind::choice,
            .ways = candidates + (branching.may_take_none ? 1 : 0)},
           node.taken);
    }
    level_.branchings[level_.depth++] = branching;
    if (level_.depth == level_.branchings.size()) level_.grow();
    return Event::none;
  }

  /// Takes forced options, all that one scan finds at once, until none is left. False at a dead
  /// end.
  bool take_forced(Node node) {
    Word* const forced = node.candidates;
    while (true) {
      ++done_.nodes;
      done_.work += work_a_scan_;
      if (!rows_.find_forced(node.live, forced, scratch_)) return false;
      bool changed = false;
      if (has_quotas_ && !enforce_quotas(node, forced, changed)) return false;
      if constexpr (IsWatched) show_first_forced(forced, node.taken);
      for (std::size_t w = 0; w < words(); ++w) {
        Word fresh = forced[w] & ~node.taken[w];
        node.taken[w] |= fresh;
        for (; fresh != 0; fresh &= fresh - 1) {
          const Word* const conflicts = rows_.conflicts(w * word_bits + lowest_bit(fresh));
          for (std::size_t v = 0; v < words(); ++v) node.live[v] &= ~conflicts[v];
          changed = true;
        }
      }
      if (!changed) return true;
      Word lost = 0;
      for (std::size_t w = 0; w < words(); ++w) lost |= node.taken[w] & ~node.live[w];
      if (lost != 0) return false;
    }
  }

  bool enforce_quotas(Node node, Word* forced, bool& changed) const {
    for (std::size_t q = 0; q < packing_.quotas.size(); ++q) {
      const Demand& quota = packing_.quotas[q];
      const Word* const row = packing_.quota_row(q);
      const std::size_t held = rows_.count_common(row, node.taken);
      const std::size_t possible = rows_.count_common(row, node.live);
      if (held > quota.most || possible < quota.least) return false;
      if (held == possible) continue;
      if (held == quota.most) {
        for (std::size_t w = 0; w < words(); ++w) node.live[w] &= ~row[w] | node.taken[w];
        changed = true;
      } else if (possible == quota.least) {
        for (std::size_t w = 0; w < words(); ++w) forced[w] |= row[w] & node.live[w];
      }
    }
    return packing_.sums.empty() || packing_.sums.enforce(node.live, node.taken, forced, changed);
  }

  /// Fills the node's candidates from the item or quota with the fewest branches.
  void choose(Node node, typename Rows<Lanes, Width>::Choice best, Branching& branching) const {
    const Word* row = nullptr;
    std::size_t step = packing_.stride;
    if (best.size <= Packing::max_size) {
      if (learns_ && best.size <= BranchCosts::largest_item)
        branching.item = best.item = rows_.cheapest_item(scratch_, stack_.branch_costs.costs());
      row = packing_.column(0) + best.item;
    }
    for (std::size_t q = 0; has_quotas_ && q < packing_.quotas.size(); ++q) {
      const auto least = static_cast<std::size_t>(packing_.quotas[q].least);
      if (rows_.count_common(packing_.quota_row(q), node.taken) >= least) continue;
      const std::size_t branches = rows_.count_common(packing_.quota_row(q), node.live) + 1 - least;
      if (branches >= best.size) continue;
      best.size = branches;
      row = packing_.quota_row(q);
      step = 1;
      branching.item.reset();
    }
    // With every need met, any option left may be in or out.
    branching.may_take_none = row == nullptr;
    for (std::size_t w = 0; w < words(); ++w) {
      node.candidates[w] =
          node.live[w] & ~node.taken[w] & (row != nullptr ? row[w * step] : ~Word{0});
    }
  }

  void learn(bool has_survived) const {
    if (level_.depth == 0) return;
    if (const auto item = level_.branchings[level_.depth - 1].item)
      stack_.branch_costs.record(*item, has_survived);
  }

  [[nodiscard]] bool repacking_pays(std::size_t options_left) const {
    const std::size_t saved = words() - words_for(options_left);
    return 3 * saved >= words() &&
           stack_.subtree_sizes.may_be(options_left, stack_.tuning.scans_a_repacking_costs *
                                                         static_cast<float>(words()) /
                                                         static_cast<float>(saved));
  }

  void descend(Node node) {
    const std::size_t taken = list_taken<Lanes>(stack_, node.taken).size();
    if (++stack_.top == stack_.levels.size()) stack_.levels.push_back(std::make_unique<Level>());
    Level& child = *stack_.levels[stack_.top];
    Repacking<Lanes>::run(packing_, node.live, node.taken, scratch_, child.packing);
    stack_.context->note("repacking");
    done_.work +=
        300 + child.packing.size + child.packing.excerpt_count * child.packing.items.size();
    child.start(taken, done_.nodes);
  }

  void write_cover(const Word* taken) const {
    OptionId* end = stack_.covers->begin_cover(level_.taken_before + words() * word_bits);
    end = std::copy_n(stack_.taken.data(), level_.taken_before, end);
    stack_.covers->end_cover(rows_.list_options(taken, end));
  }

  Event count_waiting() {
    WaitingCovers& waiting = stack_.waiting;
    const auto count = std::min<std::uint64_t>(waiting.count, limit_.covers - done_.covers);
    if (count == 0) return Event::none;
    for (std::size_t i = 0; stack_.covers != nullptr && i < count && !waiting.rows.empty(); ++i) {
      write_cover(waiting.rows.data());
      waiting.rows = waiting.rows.subspan(words());
    }
    if (stack_.covers != nullptr && stack_.covers->shortlist.costs.empty())
      done_.work += count * work_a_scan_;
    waiting.count -= count;
    done_.covers += count;
    return done_.covers == limit_.covers ? Event::enough_covers : Event::none;
  }

  SimdStack& stack_;
  Level& level_;
  Packing& packing_;
  Rows<Lanes, Width> rows_;
  /// A word an item: its size, after `smallest_item`.
  Word* scratch_;
  bool has_quotas_;
  bool learns_;
  Work work_a_scan_;
  Tally done_;
  Tally limit_;
};

template <class Lanes>
Event search_top_level(SimdStack& stack, Tally& done, Tally limit) {
  switch (stack.levels[stack.top]->packing.words) {
    case 1:
      return LevelSearch<Lanes, 1>::run(stack, done, limit);
    case 2:
      return LevelSearch<Lanes, 2>::run(stack, done, limit);
    case 3:
      return LevelSearch<Lanes, 3>::run(stack, done, limit);
    case 4:
      return LevelSearch<Lanes, 4>::run(stack, done, limit);
    default:
      return LevelSearch<Lanes, 0>::run(stack, done, limit);
  }
}

template <class Lanes, bool IsWatched = false>
Halt run_kernel(SimdStack& stack, Tally& done, Tally limit) {
  while (true) {
    const Event event = IsWatched ? LevelSearch<Lanes, 0, IsWatched>::run(stack, done, limit)
                                  : search_top_level<Lanes>(stack, done, limit);
    if (event == Event::enough_effort) return Halt::enough_effort;
    if (event == Event::enough_covers) return Halt::enough_covers;
    if (event != Event::level_exhausted) continue;
    if (stack.top == 0) return Halt::exhausted;
    const Level& level = *stack.levels[stack.top--];
    done.work += level.packing.conflicts_made * (10 + level.packing.excerpt_count);
    stack.subtree_sizes.record(level.packing.size, done.nodes - level.nodes_before);
  }
}

}  // namespace dlx::detail
