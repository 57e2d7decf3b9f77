#include "engines/tree_dp/plan/planner.hpp"

#include "engines/tree_dp/plan/path.hpp"
#include "engines/tree_dp/plan/tree.hpp"
#include "engines/tree_dp/tuning.hpp"

#include <limits>

namespace dlx::detail::tree_dp {
namespace {

constexpr double endless = std::numeric_limits<double>::max();

std::vector<OptionId> options_of(const Task& steps) {
  std::vector<OptionId> options;
  for (const Step& step : steps) options.push_back(step.option);
  return options;
}

}  // namespace

Planner::Planner(Context& context, const Problem& problem, const Subproblem& subproblem,
                 const Values& kind, Task forks)
    : context_(context),
      tuning_(context.tuning<TreeDpTuning>()),
      problem_(problem),
      subproblem_(subproblem),
      forks_(std::move(forks)),
      units_(context, problem, subproblem, kind, options_of(forks_)),
      work_of_path_(tuning_.path_a_use * (problem.use_count() + problem.item_count())),
      tree_bound_(endless) {}

double Planner::bound() const { return plan_ ? plan_->bounds().back() : endless; }

// The first tree is given up unless it is so narrow that a path could save little.
Work Planner::step() {
  Work work = 0;
  if (trees_tried_ == 0 && forks_.empty()) {
    work = try_tree(tuning_.paths_a_quick_tree * static_cast<double>(work_of_path_));
  } else if (!has_tried_path_) {
    work = try_path();
  } else {
    work = try_tree(std::min({tree_bound_, tuning_.near_miss * bound(), tuning_.hopeless}));
  }
  spent_ += work;
  return work;
}

bool Planner::is_done() const {
  if (!has_tried_path_)
    return bound() < tuning_.paths_a_quick_tree * static_cast<double>(work_of_path_);
  if (!forks_.empty() || static_cast<double>(spent_) >= tuning_.planning_share * bound())
    return true;
  return trees_tried_ >= 3 && (tree_bound_ == endless || trees_tried_ >= tuning_.most_trees);
}

Work Planner::try_path() {
  has_tried_path_ = true;
  Path path(context_, problem_, subproblem_, units_, forks_);
  const Width widest = forks_.empty() ? tuning_.widest_path : tuning_.widest_with_forks;
  if (path.width() > widest * one_bit || path.bound() >= bound()) return work_of_path_;
  return work_of_path_ + consider(path.outline(), forks_.empty() ? "path" : "forks swept together");
}

Work Planner::try_tree(double most) {
  const std::uint64_t attempt = trees_tried_++;
  const bool by_owner = attempt < 3 ? attempt != 2 : is_by_owner_;
  const std::uint64_t seed = attempt < 3 ? 0 : attempt;
  Work work = 0;
  if (attempt == 2 && network(true, work).groups.size() == units_.size()) return work;
  const Network& chosen = network(by_owner, work);
  const Elimination elimination = eliminate(context_, chosen.graph, seed, most);
  work += elimination.work;
  if (elimination.order.size() < chosen.graph.widths.size() || elimination.bound >= tree_bound_)
    return work;
  tree_bound_ = elimination.bound;
  is_by_owner_ = by_owner;
  tree_seed_ = seed;
  return work + consider(outline_tree(context_, units_, chosen, elimination.order), "tree");
}

Work Planner::consider(Outline outline, std::string_view shape) {
  const Work work = 300 * outline.kinds.size() + 40 * outline.touches.entries.size();
  auto plan = Plan::make(context_, std::move(outline));
  if (plan && plan->bounds().back() < bound()) {
    context_.note(shape);
    plan_ = std::move(plan);
  }
  return work;
}

const Network& Planner::network(bool by_owner, Work& work) {
  std::optional<Network>& network = networks_.at(by_owner ? 1 : 0);
  if (network) return *network;
  work += 40 * problem_.use_count();
  return network.emplace(context_, units_, by_owner);
}

std::vector<float> Planner::heights(Work& work) {
  const Network& best = network(is_by_owner_, work);
  const Elimination elimination = eliminate(context_, best.graph, tree_seed_, endless);
  work += elimination.work;
  std::vector<float> of_vertices(best.graph.widths.size(), 1);
  for (std::size_t place = 0; place < elimination.order.size(); ++place)
    of_vertices[elimination.order[place]] =
        static_cast<float>(place) / static_cast<float>(of_vertices.size());
  std::vector<float> heights(problem_.option_count());
  for (std::uint32_t group = 0; group < best.groups.size(); ++group) {
    float height = of_vertices[group];
    for (const std::uint32_t other : best.graph.neighbors[group])
      height = std::max(height, of_vertices[other]);
    for (const std::uint32_t unit : best.groups[group]) {
      for (const OptionId option : units_.options(unit)) heights[option] = height;
    }
  }
  return heights;
}

}  // namespace dlx::detail::tree_dp
