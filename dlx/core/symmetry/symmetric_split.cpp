// Every part makes the same tree, cuts its leaves by the plain rule, and takes its own pieces.
// That depends on the orbits and on which nodes are isomorphic, but not on how nauty finds them.
#include "core/symmetry/symmetric_split.hpp"

#include "core/search/random_walk.hpp"
#include "core/search/splitter.hpp"
#include "core/symmetry/orbital_tree.hpp"
#include "core/symmetry/tuning.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

// Stored parts depend on these, so they are not tuned.
constexpr OrbitalTreeTuning fixed_tuning{.walks = 4,
                                         .leaves_to_label_a_use = 2,
                                         .leaves_to_branch_a_use = 20,
                                         .leaves_to_keep_a_use = 200,
                                         .leaves_to_keep = 0,
                                         .least_order_to_keep = 24,
                                         .most_tasks = 100'000,
                                         .most_uses = 100'000'000,
                                         .keeping = {2, 1, 1},
                                         .spending = {1, -1, 1}};
constexpr std::size_t most_uses = 100'000;
constexpr std::uint64_t least_order = 1000;
constexpr std::uint64_t most_nodes_at_root = 100'000;
constexpr std::uint64_t pieces_a_part = 20;

bool suits(Context& context, const Problem& problem, const Task& root) {
  UndoableLinks links(context);
  if (problem.use_count() > most_uses || !links.load(problem, root) ||
      guess_leaves(links, 32) < context.tuning<SymmetryTuning>().leaves_to_split)
    return false;
  Subproblem rest;
  links.describe(rest);
  const auto labelling =
      label(context, Diagram::of_rest(context, problem, rest), {most_nodes_at_root});
  return labelling && labelling->order >= least_order;
}

}  // namespace

std::optional<Snapshot> symmetric_part(Context& context, const Problem& problem, const Task& root,
                                       Part part) {
  if (!suits(context, problem, root)) return std::nullopt;
  OrbitalTree tree(context, problem, {root}, OrbitalTree::Goal::count, fixed_tuning);
  while (!tree.is_done()) {
    if (context.is_out_of_time()) throw Stopped();
    tree.step(unlimited);
  }
  std::vector<OrbitalTree::Leaf>& leaves = tree.leaves();
  std::ranges::stable_sort(leaves, std::greater<>(), &OrbitalTree::Leaf::size);
  const std::uint64_t wanted = pieces_a_part * part.count;
  const auto pieces = static_cast<std::uint32_t>(
      std::min<std::uint64_t>(1 + wanted / (leaves.size() + 1), part.count));
  Snapshot share;
  std::uint64_t dealt = 0;
  for (const OrbitalTree::Leaf& leaf : leaves) {
    for (std::uint32_t piece = 1; piece <= pieces; ++piece) {
      if (dealt++ % part.count != part.index - 1) continue;
      for (Task& task : tasks_of_part(context, problem, leaf.task, {piece, pieces}))
        share.open.push_back(std::move(task));
      share.multiples.resize(share.open.size(), leaf.multiple);
    }
  }
  return share;
}

}  // namespace dlx::detail
