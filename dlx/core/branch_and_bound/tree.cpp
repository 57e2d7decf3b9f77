#include "core/branch_and_bound/tree.hpp"

namespace dlx::detail {

Tree::Tree(Context& context, Findings& findings, BounderOf bounder_of, std::vector<Literal> fixings,
           Split split, Shape shape)
    : context_(context),
      findings_(findings),
      bounder_of_(std::move(bounder_of)),
      shape_(shape),
      frontier_(findings, bounder_of_(0).domain(),
                {std::make_shared<const Fork>(nullptr, std::move(fixings)),
                 std::make_shared<const Split>(std::move(split))}),
      plungers_{{bounder_of_(0)}} {}

// A small tree is done before a second thread would have started.
Work Tree::advance(Work budget, unsigned threads) {
  const Work alone = context_.tuning<ThreadTuning>().before_starting;
  if (spent_ < alone && threads > 1) budget = std::min(budget, alone);
  while (spent_ >= alone && plungers_.size() < threads)
    plungers_.push_back({bounder_of_(plungers_.size())});

  frontier_.begin_turn(plungers_.size());
  const Work work = Context::in_parallel(plungers_.size(), [&](std::size_t thread) {
    const Work& done = plungers_[thread].bounder.domain().work;
    const Work before = done;
    frontier_.join();
    try {
      serve(thread, before + budget);
    } catch (...) {
      frontier_.end_turn();  // The others must not wait for it.
      throw;
    }
    return done - before;
  });
  spent_ += work;
  return work;
}

void Tree::serve(std::size_t thread, Work end_of_work) {
  Plunger& plunger = plungers_[thread];
  const Domain& domain = plunger.bounder.domain();
  const Work slice = context_.tuning<ThreadTuning>().slice;
  do {
    if (!plunger.at_hand || plunger.at_hand->split->bound > domain.limit()) {
      if (!take_branch(thread)) return;
      continue;
    }
    const auto verdict = plunger.bounder.advance(std::min(end_of_work, domain.work + slice));
    if (verdict == Bounder::Verdict::closed) plunger.at_hand.reset();
    if (verdict == Bounder::Verdict::open) split(thread);
  } while (domain.work < end_of_work && !frontier_.is_turn_over() && !findings_.ends_turn() &&
           !context_.should_stop());
  frontier_.end_turn();
}

/// False if there is nothing left for the thread in this turn.
bool Tree::take_branch(std::size_t thread) {
  Plunger& plunger = plungers_[thread];
  plunger.at_hand.reset();
  std::optional<Branch> branch;
  if (plunger.stack.empty()) {
    branch = frontier_.pop(thread);
    if (!branch) return false;
  } else {
    branch = std::move(plunger.stack.back());
    plunger.stack.pop_back();
  }
  if (branch->split->bound <= plunger.bounder.domain().limit() && go_to(plunger, branch->fork))
    begin(plunger, std::move(*branch), true);
  return true;
}

/// It undoes only what the two nodes do not share. False if the way leaves nothing to search.
bool Tree::go_to(Plunger& plunger, std::shared_ptr<const Fork> fork) {
  auto& path = plunger.path;
  std::vector<std::shared_ptr<const Fork>> way;
  for (; fork && (fork->level > path.size() || path[fork->level - 1] != fork); fork = fork->above)
    way.push_back(fork);
  path.resize(fork ? fork->level : 0);

  Domain& domain = plunger.bounder.domain();
  domain.undo_to(path.size());
  if (path.empty() && !domain.settle()) return false;
  for (; !way.empty(); way.pop_back()) {
    domain.open_level();
    for (const Literal literal : way.back()->fixings) domain.fix(literal);
    if (!domain.settle()) return false;
    path.push_back(way.back());
  }
  return true;
}

void Tree::begin(Plunger& plunger, Branch branch, bool has_jumped) {
  ++nodes_;
  context_.add_nodes(1);
  Domain& domain = plunger.bounder.domain();
  domain.open_level();
  const Variable variable = branch.split->variable;
  if (branch.side)
    domain.fix(branch.side == Pseudocosts::taken ? affirmed(variable) : denied(variable));
  plunger.bounder.begin(plunger.at_hand.emplace(std::move(branch)), has_jumped);
}

void Tree::split(std::size_t thread) {
  Plunger& plunger = plungers_[thread];
  Domain& domain = plunger.bounder.domain();
  const auto fork = std::make_shared<const Fork>(plunger.path.back(), domain.fixings());
  const auto split = std::make_shared<const Split>(plunger.bounder.split());
  plunger.path.push_back(fork);
  plunger.at_hand.reset();
  set_aside(plunger, {fork, split, Pseudocosts::excluded});

  const Total lowest =
      frontier_.hold(thread, (plunger.stack.empty() ? split : plunger.stack.front().split)->bound);
  const bool is_too_deep = findings_.has_cover() && plunger.stack.empty() &&
                           static_cast<double>(split->bound - lowest) >
                               shape_.deepest_plunge * static_cast<double>(domain.limit() - lowest);
  is_too_deep ? set_aside(plunger, {fork, split, Pseudocosts::taken})
              : begin(plunger, {fork, split, Pseudocosts::taken}, false);
}

void Tree::set_aside(Plunger& plunger, Branch branch) {
  if (plunger.stack.empty() && frontier_.push(branch, shape_.most_waiting)) return;
  context_.note("frontier full");
  plunger.stack.push_back(std::move(branch));
  if (plungers_.size() == 1 || !frontier_.push(plunger.stack.front(), 1)) return;
  context_.note("branch shared");
  plunger.stack.pop_front();
}

}  // namespace dlx::detail
