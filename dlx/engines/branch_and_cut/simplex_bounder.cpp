#include "engines/branch_and_cut/simplex_bounder.hpp"

#include <algorithm>

namespace dlx::detail::branch_and_cut {

SimplexBounder::SimplexBounder(Bench& bench, Pseudocosts pseudocosts)
    : bench_(bench),
      findings_(bench.env.findings),
      node_(bench),
      branching_(bench, std::move(pseudocosts)),
      diving_(work_for_dives()) {}

double SimplexBounder::work_for_dives() const {
  return bench_.tuning().diving_share * static_cast<double>(bench_.work());
}

void SimplexBounder::begin(const Branch& branch, bool has_jumped) {
  origin_ = branch;
  phase_ = has_jumped ? Phase::loading : Phase::solving;
  dive_.reset();
  piece_.reset();
}

Verdict SimplexBounder::advance(Work end_of_work) {
  switch (phase_) {
    case Phase::loading:
      phase_ = Phase::solving;
      return node_.load(*origin_.split) ? Verdict::paused : Verdict::closed;
    case Phase::solving:
      return solve(end_of_work);
    case Phase::solving_part:
      return solve_part(end_of_work);
    case Phase::diving:
      dive(end_of_work);
      break;
    case Phase::branching:
      const Branching::Step step = branching_.step(node_);
      if (step == Branching::Step::fixed) phase_ = Phase::solving;
      if (step == Branching::Step::chosen) return Verdict::open;
  }
  return Verdict::paused;
}

Split SimplexBounder::split() {
  Split split = node_.save();
  split.variable = branching_.choice().column;
  split.value = branching_.choice().value;
  return split;
}

Verdict SimplexBounder::solve(Work end_of_work) {
  const Verdict verdict = node_.solve(end_of_work);
  if (verdict != Verdict::paused) learn(verdict == Verdict::open);
  if (verdict != Verdict::open) return verdict;
  if (find_side_parts()) {
    phase_ = Phase::solving_part;
  } else {
    branching_.start(node_);
    phase_ = diving_ < work_for_dives() ? Phase::diving : Phase::branching;
  }
  return Verdict::paused;
}

void SimplexBounder::learn(bool is_open) {
  if (origin_.side && (is_open || findings_.has_cover())) {
    const Split& split = *origin_.split;
    const double reached = is_open ? node_.estimate() : static_cast<double>(findings_.limit());
    branching_.learn({split.variable, split.value}, *origin_.side, reached - split.estimate);
  }
  origin_.side.reset();
}

/// The components that the relaxation has not solved, all but the largest. A tree would search that
/// again for each way through them. Only the best cover of each is kept, which would not do for a
/// ranking.
bool SimplexBounder::find_side_parts() {
  if (bench_.env.question.limit != 1 || nodes_since_look_++ < looks_in_vain_) return false;
  if (!components_) components_.emplace(bench_.env.context, bench_.domain.trail());
  bench_.work() += components_->split_all();
  std::vector<bool> is_unsolved(bench_.program.column_count());
  for (const Entry entry : node_.support()) is_unsolved[entry.index] = is_fractional(entry);

  side_parts_.clear();
  for (std::size_t part = 0; part < components_->size(); ++part) {
    const auto options = components_->options(part);
    if (std::ranges::any_of(options, [&](Index column) { return is_unsolved[column]; }))
      side_parts_.emplace_back(options.begin(), options.end());
  }
  std::ranges::stable_sort(side_parts_, {}, &std::vector<Index>::size);
  if (!side_parts_.empty()) side_parts_.pop_back();
  nodes_since_look_ = 0;
  looks_in_vain_ = side_parts_.empty() ? looks_in_vain_ + 1 : 0;
  return !side_parts_.empty();
}

Verdict SimplexBounder::solve_part(Work end_of_work) {
  const std::vector<Index>& part = side_parts_.back();
  if (!piece_) {
    piece_.emplace(bench_.env, bench_.domain.trail().subproblem(part));
    piece_->ask({.kind = Question::Kind::best, .limit = 1, .is_small = true});
  }
  bench_.work() += piece_->advance(end_of_work - std::min(bench_.work(), end_of_work - 1));
  if (!piece_->findings().is_answered()) return Verdict::paused;

  bench_.env.context.note("side part");
  const std::optional<Cover> cover = piece_->best_cover();
  piece_.reset();
  if (!cover) return Verdict::closed;
  for (const Index column : part) {
    const OptionId option = bench_.program.incidence().option(column);
    bench_.domain.fix(std::ranges::binary_search(*cover, option) ? affirmed(column)
                                                                 : denied(column));
  }
  side_parts_.pop_back();
  if (side_parts_.empty()) phase_ = Phase::solving;
  return Verdict::paused;
}

void SimplexBounder::dive(Work end_of_work) {
  const Work before = bench_.work();
  if (!dive_) dive_.emplace(bench_.domain, node_);
  const bool goes_on = dive_->advance(end_of_work);
  diving_ += static_cast<double>(bench_.work() - before);
  if (goes_on) return;
  dive_.reset();
  phase_ = Phase::branching;
}

}  // namespace dlx::detail::branch_and_cut
