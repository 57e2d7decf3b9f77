#include "engines/consistency/consistent_search.hpp"

#include "engines/consistency/tuning.hpp"

#include <algorithm>

namespace dlx::detail {

ConsistentSearch::ConsistentSearch(Context& context, const Probing& probing, Found found)
    : probing_(probing),
      memory_(context.tuning<ConsistencyTuning>().smoothing),
      found_(std::move(found)),
      domains_(probing.items(), probing.conflicts()),
      impacts_(probing.impacts()),
      nodes_on_path_(1) {}

void ConsistentSearch::start(const Task& task) {
  path_ = task;
  depth_ = 0;
  Domains::Node& node = nodes_on_path_.front() = probing_.root();
  is_at_node_ = std::ranges::all_of(task, [&](Step step) {
    if (!node.is_open(step.option)) return step.takes() == node.is_taken(step.option);
    return step.takes() ? domains_.take(node, step.option) : domains_.drop(node, step.option);
  });
}

Worker::Stage ConsistentSearch::advance(std::uint64_t nodes, Work work) {
  const Tally limit = done() + Tally{nodes, 0, work};
  while (is_at_node_) {
    const auto choice = impacts_.choose(nodes_on_path_[depth_]);
    work_ += 2 * probing_.items().full().size();
    covers_ += choice ? 0 : 1;
    if (!choice && !found_(cover())) return Stage::halted;
    is_at_node_ = (choice && branch(*choice)) || next_branch();
    if (is_at_node_ && (nodes_ >= limit.nodes || done().work >= limit.work)) return Stage::paused;
  }
  return Stage::task_done;
}

bool ConsistentSearch::branch(Impacts::Choice choice) {
  ++nodes_;
  if (++depth_ == nodes_on_path_.size()) nodes_on_path_.emplace_back();
  const Domains::Node& parent = nodes_on_path_[depth_ - 1];
  Domains::Node& child = nodes_on_path_[depth_] = parent;
  work_ += 50 + child.chunks.size() / 8;
  path_.push_back({choice.option, Step::Kind::open, choice.branches});
  const bool is_sound = domains_.take(child, choice.option);
  impacts_.record(choice.option, parent.size, is_sound ? child.size : 0, memory_);
  return is_sound;
}

bool ConsistentSearch::next_branch() {
  while (depth_ > 0) {
    ++nodes_;
    while (!path_.back().is_fork()) path_.pop_back();
    path_.back() = path_.back().other_side();
    if (domains_.drop(nodes_on_path_[--depth_], path_.back().option)) return true;
  }
  return false;
}

Cover ConsistentSearch::cover() const {
  const std::vector<Word>& live = nodes_on_path_[depth_].live;
  std::vector<Incidence::Index> columns;
  for_each_bit(live.data(), live.size(), [&](std::size_t column) {
    columns.push_back(static_cast<Incidence::Index>(column));
  });
  return probing_.incidence().cover(columns);
}

}  // namespace dlx::detail
