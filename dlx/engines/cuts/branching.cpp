#include "engines/cuts/branching.hpp"

namespace dlx::detail::cuts {
namespace {

double distance(double value, Gains::Side side) { return side == Gains::taken ? 1 - value : value; }

}  // namespace

double Branching::Choice::score() const {
  constexpr double next_to_nothing = 0.05;
  return (gains[Gains::taken] + next_to_nothing * (1 - value)) *
         (gains[Gains::excluded] + next_to_nothing * value);
}

void Branching::start(const Node& node) {
  const Sparse support = node.support();
  candidates_.clear();
  for (const Entry entry : support) {
    if (!is_fractional(entry)) continue;
    Choice& choice = candidates_.emplace_back(Choice{entry.index, entry.value});
    for (const Gains::Side side : {Gains::taken, Gains::excluded})
      choice.gains[side] = distance(entry.value, side) * gains_.mean(entry.index, side);
  }
  std::ranges::stable_sort(candidates_, {}, &Choice::score);
  bench_.work() += 100 * candidates_.size();
  // With a whole solution, the node is still open if more covers than one are wanted.
  best_ = {support.empty() ? node.domain().free_columns().front() : support.front().index, 1};
  best_score_ = -1;
  probes_since_best_ = 0;
}

bool Branching::should_probe(Index column) const {
  const Tuning::Cuts& tuning = bench_.tuning();
  const double allowed = tuning.probing_share * static_cast<double>(bench_.work() - start_) +
                         tuning.first_probing * static_cast<double>(start_);
  return gains_.samples(column) < tuning.reliable_samples &&
         static_cast<double>(probing_) < allowed;
}

Branching::Step Branching::step(Node& node) {
  if (candidates_.empty() || probes_since_best_ >= bench_.tuning().probes_in_vain)
    return Step::chosen;
  Choice choice = candidates_.back();
  candidates_.pop_back();
  if (should_probe(choice.column)) {
    for (const Gains::Side side : {Gains::taken, Gains::excluded}) {
      const Work before = bench_.work();
      trial_ = node;
      bench_.work() += 4 * node.size();
      trial_.fix(choice.column, side == Gains::taken);
      const bool is_open = trial_.probe(bench_.tuning().steps_a_probe);
      probing_ += bench_.work() - before;
      const auto limit = static_cast<double>(bench_.brief.findings.limit());
      if (!is_open) {
        bench_.brief.context.note("probe closed");
        if (bench_.brief.findings.has_cover()) learn(choice, side, limit - node.estimate());
        node.fix(choice.column, side != Gains::taken);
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

void Branching::learn(const Choice& choice, Gains::Side side, double gain) {
  if (is_fractional({choice.column, choice.value}))
    gains_.record(choice.column, side, std::max(gain, 0.0) / distance(choice.value, side));
}

}  // namespace dlx::detail::cuts
