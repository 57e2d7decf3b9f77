#include "engines/branch_and_cut/branching.hpp"

#include "engines/branch_and_cut/tuning.hpp"

namespace dlx::detail::branch_and_cut {
namespace {

double distance(double value, Pseudocosts::Side side) {
  return side == Pseudocosts::taken ? 1 - value : value;
}

}  // namespace

double Branching::Choice::score() const {
  constexpr double next_to_nothing = 0.05;
  return (gains[Pseudocosts::taken] + next_to_nothing * (1 - value)) *
         (gains[Pseudocosts::excluded] + next_to_nothing * value);
}

void Branching::start(const Node& node) {
  const Sparse support = node.support();
  candidates_.clear();
  for (const Entry entry : support) {
    if (!is_fractional(entry)) continue;
    Choice& choice = candidates_.emplace_back(Choice{entry.index, entry.value});
    for (const Pseudocosts::Side side : {Pseudocosts::taken, Pseudocosts::excluded})
      choice.gains[side] = distance(entry.value, side) * pseudocosts_.mean(entry.index, side);
  }
  std::ranges::stable_sort(candidates_, {}, &Choice::score);
  bench_.work() += 100 * candidates_.size();
  // With a whole solution, the node is still open if more covers than one are wanted.
  best_ = {support.empty() ? 0 : support.front().index, 1};
  while (!bench_.domain.is_free(best_.column)) ++best_.column;
  best_score_ = -1;
  probes_since_best_ = 0;
}

bool Branching::should_probe(Index column) const {
  const BranchAndCutTuning& tuning = bench_.tuning();
  const double allowed = tuning.probing_share * static_cast<double>(bench_.work() - start_) +
                         tuning.first_probing * static_cast<double>(start_);
  return pseudocosts_.samples(column) < tuning.reliable_samples &&
         static_cast<double>(probing_) < allowed;
}

Branching::Step Branching::step(const Node& node) {
  if (candidates_.empty() || probes_since_best_ >= bench_.tuning().probes_in_vain)
    return Step::chosen;
  Choice choice = candidates_.back();
  candidates_.pop_back();
  if (should_probe(choice.column)) {
    for (const Pseudocosts::Side side : {Pseudocosts::taken, Pseudocosts::excluded}) {
      const Work before = bench_.work();
      trial_ = node;
      bench_.work() += 4 * node.size();
      const Literal literal =
          side == Pseudocosts::taken ? affirmed(choice.column) : denied(choice.column);
      const std::size_t level = bench_.domain.open_level();
      bench_.domain.fix(literal);
      const bool is_open = trial_.probe(bench_.tuning().steps_a_probe);
      bench_.domain.undo_to(level);
      probing_ += bench_.work() - before;
      const auto limit = static_cast<double>(bench_.env.findings.limit());
      if (!is_open) {
        bench_.env.context.note("probe closed");
        if (bench_.env.findings.has_cover()) learn(choice, side, limit - node.estimate());
        bench_.domain.fix(opposite(literal));
        return Step::fixed;
      }
      choice.gains[side] = std::max(trial_.estimate() - node.estimate(), 0.0);
      learn(choice, side, choice.gains[side]);
    }
  }
  ++probes_since_best_;
  if (choice.score() > best_score_) {
    best_ = choice;
    best_score_ = choice.score();
    probes_since_best_ = 0;
  }
  return Step::probed;
}

void Branching::learn(const Choice& choice, Pseudocosts::Side side, double gain) {
  if (is_fractional({choice.column, choice.value}))
    pseudocosts_.record(choice.column, side, std::max(gain, 0.0) / distance(choice.value, side));
}

}  // namespace dlx::detail::branch_and_cut
