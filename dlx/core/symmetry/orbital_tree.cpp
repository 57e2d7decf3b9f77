#include "core/symmetry/orbital_tree.hpp"

#include "core/search/random_walk.hpp"
#include "core/symmetry/tuning.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {

OrbitalTree::OrbitalTree(Context& context, const Problem& problem, const std::vector<Task>& tasks,
                         Goal goal, const OrbitalTreeTuning& tuning)
    : context_(context), problem_(problem), goal_(goal), tuning_(tuning), links_(context) {
  if (goal == Goal::classes) whole_ = Diagram::of_whole(context, problem, tasks.front());
  // Which level a task is of is not known yet, but twins are twins in any level.
  for (const Task& task : tasks) {
    if (fork_count(task) > 0) {
      leaves_.push_back({task});
    } else {
      waiting_.emplace(problem.option_count() + 1, Leaf{task});
    }
  }
}

OrbitalTree::OrbitalTree(Context& context, const Problem& problem, std::vector<Leaf> starts,
                         const OrbitalTreeTuning& tuning)
    : OrbitalTree(context, problem, {}, Goal::count, tuning) {
  for (Leaf& start : starts) waiting_.emplace(problem.option_count() + 1, std::move(start));
}

Work OrbitalTree::step(Work most) {
  const Work before = links_.work();
  Work work = 10 * problem_.use_count() + 10 * problem_.item_count();
  auto next = waiting_.extract(waiting_.begin());
  level_options_ = next.key();
  work += examine(std::move(next.mapped()), most);
  if (waiting_.empty() || waiting_.begin()->first != level_options_) end_level();
  context_.add_nodes(1);
  return work + links_.work() - before;
}

Work OrbitalTree::examine(Leaf leaf, Work most) {
  if (!links_.load(problem_, leaf.task)) return 0;
  Subproblem rest;
  links_.describe(rest);
  std::ranges::sort(rest.options);
  leaf.size = guess_leaves(links_, tuning_.walks);
  const bool is_small = leaf.size < tuning_.leaves_to_label_a_use * use_count(problem_, rest);
  if (rest.options.empty() || (is_small && largest_order_ > 0)) {
    leaves_.push_back(std::move(leaf));
    return 0;
  }

  const Diagram diagram = diagram_of(rest);
  const std::uint64_t most_nodes = most / work_a_node(diagram);
  std::optional<Labelling> labelling = label(context_, diagram, {most_nodes, true});
  if (!labelling) {
    leaves_.push_back(std::move(leaf));
    return work_of(diagram, most_nodes);
  }
  largest_order_ = std::max(largest_order_, labelling->order);
  Total cost = 0;
  for (const OptionId option : rest.taken) cost += goal_ == Goal::best ? problem_.cost(option) : 0;
  const auto [entry, is_new] =
      places_in_level_.try_emplace({cost, std::move(labelling->form)}, level_.size());
  if (is_new) {
    branch(level_.emplace_back(Node{std::move(leaf)}), std::move(rest), *labelling);
  } else {
    context_.note("twin merged");
    level_[entry->second].leaf.multiple += leaf.multiple;
  }
  return work_of(diagram, labelling->nodes);
}

Diagram OrbitalTree::diagram_of(const Subproblem& rest) const {
  if (whole_) {
    Diagram diagram = *whole_;
    for (const OptionId option : rest.options) diagram.kinds[option].mark = 1;
    for (const OptionId option : rest.taken) {
      Diagram::Kind& kind = diagram.kinds[option];
      if (kind.role == Diagram::Kind::Role::option) kind = {Diagram::Kind::Role::taken_option, 1};
    }
    return diagram;
  }
  Diagram diagram = Diagram::of_rest(context_, problem_, rest);
  for (std::size_t place = 0; goal_ == Goal::best && place < rest.options.size(); ++place)
    diagram.kinds[place].mark = problem_.cost(rest.options[place]);
  return diagram;
}

void OrbitalTree::branch(Node& node, Subproblem rest, const Labelling& labelling) {
  const Incidence incidence(context_, problem_, std::move(rest));
  const std::uint64_t uses = incidence.entry_count();
  const std::uint64_t tasks = waiting_.size() + level_.size() + leaves_.size();
  const std::uint64_t most_tasks = std::min(tuning_.most_tasks, tuning_.most_uses / uses);
  // A guess can be far too low, and the caller has reason to think that the root is large.
  const bool is_small = tasks > 1 && node.leaf.size < tuning_.leaves_to_branch_a_use * uses;
  if (labelling.order == 1 || tasks > most_tasks || is_small) return;
  const bool is_rich = labelling.order >= tuning_.least_order_to_keep && 8 * tasks <= most_tasks;
  // That is if all the symmetry were spent now, and to the full.
  const bool stays_large =
      node.leaf.size >=
      labelling.order * (tuning_.leaves_to_keep + tuning_.leaves_to_keep_a_use * uses);
  std::vector<Incidence::Index> orbits(incidence.column_count());
  for (Incidence::Index column = 0; column < orbits.size(); ++column) {
    orbits[column] = whole_
                         ? incidence.column_of(labelling.orbits[incidence.option(column)]).value()
                         : labelling.orbits[column];
  }

  const auto ways_that = [&](bool keep) {
    return OrbitalBranching{goal_ == Goal::count, keep, keep ? tuning_.keeping : tuning_.spending}
        .branches(context_, incidence, orbits);
  };
  const bool keeps = is_rich && stays_large;
  std::vector<OrbitalBranch> ways = ways_that(keeps);
  if (ways.empty() && is_rich && !keeps) ways = ways_that(true);

  const std::size_t mark = links_.mark();
  for (OrbitalBranch& way : ways) {
    node.is_leaf = false;
    if (links_.follow(way.steps)) node.children.push_back({std::move(way), links_.live_options()});
    links_.undo_to(mark);
  }
}

void OrbitalTree::end_level() {
  for (auto& [leaf, is_leaf, children] : level_) {
    for (const auto& [way, options] : children) {
      Leaf child{leaf.task, leaf.multiple * way.copies};
      child.task.insert(child.task.end(), way.steps.begin(), way.steps.end());
      waiting_.emplace(options, std::move(child));
    }
    if (is_leaf) leaves_.push_back(std::move(leaf));
  }
  level_.clear();
  places_in_level_.clear();
}

}  // namespace dlx::detail
