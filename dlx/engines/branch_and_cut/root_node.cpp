#include "engines/branch_and_cut/root_node.hpp"

#include "engines/branch_and_cut/separation/separation.hpp"
#include "engines/branch_and_cut/tuning.hpp"

namespace dlx::detail::branch_and_cut {

RootNode::RootNode(Bench& bench, Program& program)
    : bench_(bench),
      program_(program),
      node_(bench),
      is_alive_(node_.load({.bound = bench.env.question.objective->floor(),
                            .start = Relaxation::Basis{std::vector<bool>(program.column_count()),
                                                       std::vector<bool>(program.row_count())}})) {}

Verdict RootNode::advance(Work end_of_work) {
  if (!is_alive_) return Verdict::closed;
  if (dive_) {
    if (dive_->advance(end_of_work)) return Verdict::paused;
    dive_.reset();
    next_dive_ = bench_.tuning().work_between_dives * bench_.work();
  }
  const Verdict verdict = node_.solve(end_of_work);
  if (verdict != Verdict::open) return verdict;
  // A cover lets the prices rule out columns, which makes the cuts both stronger and sparser.
  if (bench_.work() >= next_dive_) {
    dive_.emplace(bench_.domain, node_);
    return Verdict::paused;
  }
  if (has_all_cuts_) return Verdict::open;
  Round& round = rounds_.emplace_back(Round{node_.estimate()});
  Residual residual;
  bench_.work() += residual.load(program_, bench_.domain.trail());
  const std::vector<Cut> cuts =
      do_cuts_pay() ? separate(bench_, residual, node_.support()) : std::vector<Cut>();
  for (const Cut& cut : cuts) round.growth += static_cast<double>(cut.terms.size());
  round.growth /= static_cast<double>(residual.free_terms());
  has_all_cuts_ = cuts.empty();
  is_alive_ = change_cuts(cuts);
  return Verdict::paused;
}

// Dense cuts slow all the steps to come, and so must gain more than sparse ones.
bool RootNode::do_cuts_pay() const {
  const BranchAndCutTuning& tuning = bench_.tuning();
  if (rounds_.size() > tuning.most_rounds) return false;
  if (rounds_.size() <= tuning.rounds_compared) return true;
  const auto last = std::span(rounds_).last(tuning.rounds_compared + 1);
  double growth = 0;
  for (const Round& round : last) growth += round.growth;
  const double reached = last.back().estimate;
  const double gap = std::min(static_cast<double>(bench_.env.findings.limit()) - reached,
                              tuning.gap_a_gain * (reached - rounds_.front().estimate));
  return reached - last.front().estimate > tuning.least_gain * growth * gap + 0.1;
}

/// Cuts that have no price go.
bool RootNode::change_cuts(std::span<const Cut> added) {
  Split saved = node_.save();
  std::vector<bool>& is_tight = std::any_cast<Relaxation::Basis&>(saved.start).lacks_row;
  const std::vector<bool> kept = is_tight;
  std::size_t rows = 0;
  for (Index row = 0; row < kept.size(); ++row) {
    if (!program_.is_cut(row) || kept[row]) is_tight[rows++] = kept[row];
  }
  if (rows == kept.size() && added.empty()) return true;
  program_.change_cuts(kept, added);
  is_tight.resize(rows);
  is_tight.resize(program_.row_count());
  bench_.fit_program();
  bench_.work() += 6 * program_.term_count();
  return node_.load(saved);
}

}  // namespace dlx::detail::branch_and_cut
