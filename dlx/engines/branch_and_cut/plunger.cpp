#include "engines/branch_and_cut/plunger.hpp"

#include "engines/branch_and_cut/parts.hpp"

namespace dlx::detail::branch_and_cut {

Plunger::Plunger(Bench& bench, Frontier& frontier, std::size_t thread, Pseudocosts pseudocosts)
    : bench_(bench),
      findings_(bench.env.findings),
      frontier_(frontier),
      thread_(thread),
      node_(bench),
      branching_(bench, std::move(pseudocosts)),
      diving_(work_for_dives()) {}

double Plunger::work_for_dives() const {
  return bench_.tuning().diving_share * static_cast<double>(bench_.work());
}

bool Plunger::advance(Work end_of_work) {
  switch (phase_) {
    case Phase::idle:
      return take_branch();
    case Phase::solving:
      solve(end_of_work);
      break;
    case Phase::solving_part:
      solve_part(end_of_work);
      break;
    case Phase::diving:
      dive(end_of_work);
      break;
    case Phase::branching:
      const Branching::Step step = branching_.step(node_);
      if (step == Branching::Step::fixed) phase_ = Phase::solving;
      if (step == Branching::Step::chosen) branch();
      break;
  }
  return true;
}

bool Plunger::take_branch() {
  if (stack_.empty()) {
    std::optional<Branch> lowest = frontier_.pop(thread_);
    if (!lowest) return false;
    origin_ = std::move(*lowest);
  } else {
    origin_ = std::move(stack_.back());
    stack_.pop_back();
  }
  bench_.env.context.add_nodes(1);
  if (origin_.node.bound <= findings_.limit() && node_.load(origin_.node)) phase_ = Phase::solving;
  return true;
}

void Plunger::solve(Work end_of_work) {
  const Node::Verdict verdict = node_.solve(end_of_work);
  if (verdict == Node::Verdict::paused) return;
  learn(verdict == Node::Verdict::open);
  if (verdict == Node::Verdict::closed) {
    phase_ = Phase::idle;
  } else if (find_side_parts()) {
    phase_ = Phase::solving_part;
  } else {
    branching_.start(node_);
    phase_ = diving_ < work_for_dives() ? Phase::diving : Phase::branching;
  }
}

void Plunger::learn(bool is_open) {
  if (origin_.choice && (is_open || findings_.has_cover())) {
    const double reached = is_open ? node_.estimate() : static_cast<double>(findings_.limit());
    branching_.learn(*origin_.choice, origin_.side, reached - origin_.estimate);
  }
  origin_.choice.reset();
}

// Only the best cover of a part is kept, which would not do for a ranking.
bool Plunger::find_side_parts() {
  if (bench_.env.question.limit != 1 || nodes_since_look_++ < looks_in_vain_) return false;
  side_parts_ = side_parts(bench_.program, node_.domain(), node_.support(), bench_.work());
  nodes_since_look_ = 0;
  looks_in_vain_ = side_parts_.empty() ? looks_in_vain_ + 1 : 0;
  return !side_parts_.empty();
}

void Plunger::solve_part(Work end_of_work) {
  const std::vector<Index>& part = side_parts_.back();
  if (!piece_) {
    piece_.emplace(bench_.env, as_subproblem(bench_.program, node_.domain(), part));
    piece_->ask({.kind = Question::Kind::best, .limit = 1, .is_small = true});
  }
  bench_.work() += piece_->advance(end_of_work - std::min(bench_.work(), end_of_work - 1));
  if (!piece_->findings().is_answered()) return;
  bench_.env.context.note("side part");
  const std::optional<Cover> cover = piece_->best_cover();
  piece_.reset();
  if (!cover) {
    phase_ = Phase::idle;
    return;
  }
  for (const Index column : part)
    node_.fix(column,
              std::ranges::binary_search(*cover, bench_.program.incidence().option(column)));
  side_parts_.pop_back();
  if (side_parts_.empty()) phase_ = Phase::solving;
}

void Plunger::dive(Work end_of_work) {
  const Work before = bench_.work();
  if (!dive_) dive_.emplace(node_);
  const bool goes_on = dive_->advance(end_of_work);
  diving_ += static_cast<double>(bench_.work() - before);
  if (goes_on) return;
  dive_.reset();
  phase_ = Phase::branching;
}

void Plunger::branch() {
  const Branching::Choice& choice = branching_.choice();
  const auto child = [&](Pseudocosts::Side side, Node::Saved node) {
    node.domain.is_free[choice.column] = false;
    node.domain.is_one[choice.column] = side == Pseudocosts::taken;
    return Branch{std::move(node), origin_.depth + 1, choice, side, node_.estimate()};
  };
  const Node::Saved saved = node_.save();
  set_aside(child(Pseudocosts::excluded, saved));
  origin_ = child(Pseudocosts::taken, saved);

  const Total dual_bound =
      frontier_.hold(thread_, stack_.empty() ? node_.bound() : stack_.front().node.bound);
  const auto rise = static_cast<double>(node_.bound() - dual_bound);
  if (findings_.has_cover() && stack_.empty() &&
      rise > bench_.tuning().deepest_plunge * static_cast<double>(findings_.limit() - dual_bound)) {
    set_aside(std::move(origin_));
    phase_ = Phase::idle;
    return;
  }
  bench_.env.context.add_nodes(1);
  node_.fix(choice.column, true);
  phase_ = Phase::solving;
}

void Plunger::set_aside(Branch branch) {
  if (stack_.empty() && frontier_.push(branch)) return;
  bench_.env.context.note("frontier full");
  stack_.push_back(std::move(branch));
}

}  // namespace dlx::detail::branch_and_cut
