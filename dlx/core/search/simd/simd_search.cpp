#include "core/search/simd/simd_search.hpp"

#include "core/search/tuning.hpp"

#include <algorithm>
#include <cassert>

namespace dlx::detail {
namespace {

/// Appends the decisions made at one branching node. Forced moves follow from them.
void append_steps(const Level& level, std::size_t node, Task& task) {
  const Branching& branching = level.branchings[node];
  const Word* const candidates = level.set(node, Level::candidates);
  std::uint32_t branches = branching.may_take_none || branching.current == Branching::none_taken;
  for_each_bit(candidates, level.packing.words, [&](std::size_t /*position*/) { ++branches; });
  for_each_bit(candidates, level.packing.words, [&](std::size_t position) {
    const auto order = static_cast<std::int32_t>(position) <=> branching.current;
    if (std::is_gt(order)) return;
    Step::Kind kind = Step::Kind::forbidden;
    if (std::is_eq(order)) kind = branches > 1 ? Step::Kind::open : Step::Kind::forced;
    task.push_back({level.packing.options[position], kind, branches--});
  });
}

}  // namespace

void Level::start(std::size_t taken_so_far, std::uint64_t nodes_so_far) {
  depth = 0;
  has_node = true;
  taken_before = taken_so_far;
  nodes_before = nodes_so_far;
  if (branchings.empty() || sets.size() < branchings.size() * sets_a_node * packing.words) grow();
  const std::size_t count = packing.size;
  std::fill_n(sets.begin(), 2 * packing.words, 0);
  std::fill_n(sets.begin(), count / word_bits, ~Word{0});
  if (count % word_bits != 0) sets[count / word_bits] = bit(count) - 1;
}

void Level::grow() {
  branchings.resize(std::max(branchings.size(), 2 * depth + 16));
  sets.resize(std::max(sets.size(), branchings.size() * sets_a_node * packing.words));
}

SimdSearch::SimdSearch(const Problem& problem) : problem_(problem), clashes_(problem) {
  stack_.levels.push_back(std::make_unique<Level>());
}

void SimdSearch::prepare(Context& context, Breadth breadth, CoverBatch* covers) {
  kernel_ = context.is_watched() ? run_watched : find_kernel(context.settings().kernel);
  stack_.levels.front()->packing.squeezer = &find_squeezer(context.settings().kernel);
  stack_.context = &context;
  stack_.tuning = context.tuning<SearchTuning>();
  stack_.breadth = breadth;
  stack_.covers = covers;
  stack_.branch_costs.reset(problem_.color_count() > 0 ? problem_.item_count() : 0, stack_.tuning);
  stack_.subtree_sizes = {};
}

bool SimdSearch::can_hold(std::size_t items, std::size_t options) {
  // Conflicts take up to options^2 bits a thread, 50 MB here, and rows items * options.
  constexpr std::size_t most = 20'000;
  static_assert(most <= Packing::max_size);
  return items <= most && options <= most;
}

void SimdSearch::start(const Subproblem& subproblem, Tally& done) {
  assert(can_hold(subproblem.demands.size(), subproblem.options.size()));
  Level& root = *stack_.levels.front();
  clashes_.pack(subproblem, root.packing);
  if (!root.packing.sums.empty()) stack_.context->note("packed sums");
  stack_.top = 0;
  stack_.taken = subproblem.taken;
  note_root(subproblem.options.size(), done);
  stack_.waiting = {};
  done.work += 10 * clashes_.entry_count() + 200 * root.packing.sums.term_count() +
               root.packing.words * root.packing.stride / 2;
  stack_.item_scratch.make_room(root.packing.stride + 1);
  root.start(stack_.taken.size(), done.nodes);
  stack_.taken.resize(subproblem.taken.size() + subproblem.options.size() + word_bits);
}

bool SimdSearch::restart(const Task& task, Tally& done) {
  Level& root = *stack_.levels.front();
  assert(
      std::is_sorted(root.packing.options.data(), root.packing.options.data() + root.packing.size));
  stack_.top = 0;
  stack_.waiting = {};
  root.start(0, done.nodes);
  const std::span options(root.packing.options.data(), root.packing.size);
  const std::span live(root.sets.data(), root.packing.words);
  const std::span taken(live.data() + live.size(), live.size());
  const std::span conflicts(taken.data() + live.size(), live.size());
  for (const Step& step : task) {
    const auto position =
        static_cast<std::size_t>(std::ranges::lower_bound(options, step.option) - options.begin());
    const bool is_forced = step.takes();
    done.work += is_forced ? 60 + 2 * live.size() : 20;
    if (position == options.size() || options[position] != step.option) {
      if (is_forced) return false;
    } else if (is_forced) {
      taken[position / word_bits] |= bit(position);
      clashes_.write_conflicts(root.packing, position, conflicts.data());
      for (std::size_t w = 0; w < live.size(); ++w) live[w] &= ~conflicts[w];
    } else {
      live[position / word_bits] &= ~bit(position);
    }
  }
  note_root(count_common(live.data(), live.data(), live.size()) -
                count_common(live.data(), taken.data(), live.size()),
            done);
  return std::ranges::equal(live, taken, [](Word a, Word b) { return (b & ~a) == 0; });
}

void SimdSearch::note_root(std::size_t options, Tally done) {
  if (done.nodes == 0 && options < stack_.breadth.small_root) stack_.breadth.from_node = 0;
}

void SimdSearch::append_remainder(Task& task) const {
  for (std::size_t index = 0; index <= stack_.top; ++index) {
    const Level& level = *stack_.levels[index];
    for (std::size_t node = 0; node < level.depth; ++node) append_steps(level, node, task);
  }
}

}  // namespace dlx::detail
