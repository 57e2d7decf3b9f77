#include "engines/orbital/narrows.hpp"

#include "core/search/random_walk.hpp"
#include "core/sparse.hpp"
#include "engines/orbital/leaves.hpp"
#include "engines/orbital/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dlx::detail {

Narrows::Narrows(Context& context, const Problem& problem, const std::vector<Task>& tasks)
    : context_(context), problem_(problem), links_(context) {
  if (tasks.size() == 1 && fork_count(tasks.front()) == 0) wait({tasks.front()});
}

void Narrows::wait(OrbitalTree::Leaf leaf) {
  if (!links_.load(problem_, leaf.task)) return;
  Subproblem rest;
  links_.describe(rest);
  waiting_.emplace(rest.demands.empty() ? no_index : rest.demands.front().item, std::move(leaf));
}

Work Narrows::step(Work most) {
  const auto& tuning = context_.tuning<OrbitalTuning>();
  const Work before = links_.work();
  auto next = waiting_.extract(waiting_.begin());
  links_.load(problem_, next.mapped().task);
  Subproblem rest;
  links_.describe(rest);
  const Diagram diagram = Diagram::of_rest(context_, problem_, rest);
  const std::uint64_t most_nodes = most / work_a_node(diagram);
  const bool is_plain = !rest.demands.empty() && rest.demands.front().is_plain();
  auto labelling = is_plain ? label(context_, diagram, {most_nodes, true}) : std::nullopt;
  if (!labelling || level_.size() > tuning.widest_before_narrows) {
    waiting_.clear();
    return work_of(diagram, most_nodes);
  }

  const auto [entry, is_new] =
      places_in_level_.try_emplace(std::move(labelling->form), level_.size());
  if (is_new) {
    Node& node = level_.emplace_back(Node{std::move(next.mapped())});
    std::map<Diagram::Vertex, OptionId> leaders;
    for (std::size_t place = 0; place < rest.options.size(); ++place) {
      const OptionId option = rest.options[place];
      if (std::ranges::count(problem_.uses(option), next.key(), &Use::item) > 0)
        ++node.choices[leaders.try_emplace(labelling->orbits[place], option).first->second];
    }
    work_left_ += as_real(guess_leaves(links_, tuning.walks_for_narrows)) /
                  std::pow(as_real(labelling->order), tuning.yield_of_group);
  } else {
    level_[entry->second].leaf.multiple += next.mapped().multiple;
  }
  if (waiting_.empty() || waiting_.begin()->first != next.key()) end_level();
  context_.add_nodes(1);
  return 20 * problem_.use_count() + work_of(diagram, labelling->nodes) + links_.work() - before;
}

// Only a level that no node has skipped has all the covers.
void Narrows::end_level() {
  const auto& tuning = context_.tuning<OrbitalTuning>();
  if (waiting_.empty() &&
      (!least_work_left_ ||
       work_left_ * (narrowest_.empty() ? tuning.gain_of_narrows : 1) < *least_work_left_)) {
    if (std::exchange(least_work_left_, work_left_)) {
      context_.note("narrows found");
      narrowest_.clear();
      for (const Node& node : level_) narrowest_.push_back(node.leaf);
    }
  }
  for (const auto& [leaf, choices] : level_) {
    for (const auto& [option, copies] : choices) {
      Task task = leaf.task;
      task.push_back({option});
      wait({std::move(task), leaf.multiple * copies});
    }
  }
  if (narrowest_.empty() && least_work_left_ < tuning.leaves_worth_narrows) waiting_.clear();
  level_.clear();
  places_in_level_.clear();
  work_left_ = 0;
}

}  // namespace dlx::detail
