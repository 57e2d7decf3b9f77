#include "engines/backtracking/backtracking.hpp"

#include "engines/backtracking/worker.hpp"
#include "engines/pace.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

class Backtracking : public Engine {
  using Kind = Question::Kind;

 public:
  explicit Backtracking(const Brief& brief)
      : brief_(brief),
        question_(brief.question),
        pool_(brief.context, brief.threads(),
              question_.saved ? question_.saved->open : question_.tasks(),
              [this](unsigned /*thread*/) {
                return std::make_unique<BacktrackingWorker>(brief_, counted_);
              }),
        tree_pace_(pool_.share_left().whole) {}

  [[nodiscard]] Outlook outlook() const override {
    if (pool_.is_done() && has_begun_) return {Outlook::State::retired};
    if (question_.kind == Kind::sample && brief_.findings.has_cover())
      return {Outlook::State::retired};
    if (question_.memo == Memo::always) return {Outlook::State::reserve};
    if (!has_begun_) return {.set_up = opening()};
    if (question_.wants_few(brief_.tuning())) return {.stake = Outlook::any_stake};
    Outlook outlook{.forecast = std::min(tree_pace_.forecast(), limit_pace_.forecast())};
    if (question_.saved) outlook.least_weight = brief_.tuning().backtracking.weight_with_checkpoint;
    if (question_.kind == Kind::list || (question_.kind == Kind::count && question_.limit))
      outlook.least_weight = 1;
    return outlook;
  }

  Work advance(Work budget) override {
    Work work = pool_.advance(budget);
    while (!has_begun_ && is_in_first_dive()) work += pool_.advance(1 + work / 4);
    has_begun_ = true;
    if (pool_.is_done()) {
      brief_.findings.settle_visited(with_saved(pool_.covers()));
    } else if (!brief_.findings.is_answered()) {
      const Share left = pool_.share_left();
      tree_pace_.record(work, left.whole, left.innermost);
      if (question_.kind == Kind::count) tell_count(work);
      if (question_.kind == Kind::best) brief_.findings.raise_count(pool_.covers());
    }
    return work;
  }

  [[nodiscard]] std::optional<Snapshot> snapshot() const override {
    return Snapshot{with_saved(pool_.covers()), pool_.open_tasks()};
  }

 private:
  [[nodiscard]] Work opening() const {
    const Tuning::Backtracking& tuning = brief_.tuning().backtracking;
    const Work least = tuning.opening_a_use * question_.problem.use_count();
    return question_.wants_few(brief_.tuning()) || question_.kind == Kind::best
               ? least
               : std::max(least, tuning.opening_of_count);
  }

  [[nodiscard]] bool is_in_first_dive() const {
    return pool_.nodes() < brief_.tuning().backtracking.opening_nodes_an_item *
                               question_.problem.item_count() &&
           counted_ == 0 && !brief_.findings.has_cover() && !pool_.is_done() &&
           !brief_.should_pause();
  }

  [[nodiscard]] BigCount with_saved(std::uint64_t covers) const {
    return question_.saved ? question_.saved->covers + covers : covers;
  }

  void tell_count(Work work) {
    brief_.findings.note_met_in_turn(counted_);
    brief_.findings.raise_count(with_saved(counted_));
    if (question_.limit)
      limit_pace_.record(work,
                         1 - static_cast<double>(counted_) / static_cast<double>(*question_.limit));
  }

  Brief brief_;
  const Question& question_;
  std::atomic<std::uint64_t> counted_ = 0;
  Pool pool_;
  bool has_begun_ = false;
  /// Toward the end of the tree, and toward a count's limit.
  Pace tree_pace_;
  Pace limit_pace_;
};

}  // namespace

std::unique_ptr<Engine> make_backtracking(const Brief& brief) {
  return std::make_unique<Backtracking>(brief);
}

}  // namespace dlx::detail
