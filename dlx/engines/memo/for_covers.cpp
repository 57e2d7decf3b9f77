#include "engines/memo/forms.hpp"
#include "engines/memo/task_count.hpp"
#include "search/random_walk.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

/// Knuth's estimate of the leaves of the search tree, at most 2^62. It uses no floating point, so
/// it is the same everywhere.
std::uint64_t tree_size(const Brief& brief) {
  constexpr std::uint64_t most = std::uint64_t{1} << 62;
  const std::uint64_t walks = brief.tuning().memo.walks;
  UndoableLinks links(brief.context);
  if (!links.load(brief.question.problem, brief.question.root)) return 0;
  const std::size_t mark = links.mark();
  Random random(0);
  std::uint64_t mean = 0;
  for (std::uint64_t walk = 0; walk < walks; ++walk) {
    Task path;
    std::uint64_t weight = 1;
    for (Turn turn{1}; turn.alive && weight < most;) {
      turn = take_random_branch(links, random, path);
      if (turn.branches == 0) break;
      weight = weight > most / turn.branches ? most : weight * turn.branches;
    }
    mean += weight / walks;
    links.undo_to(mark);
  }
  return mean;
}

/// Counts the root, and then draws from it: a sample, or one cover for any other question.
class MemoForCovers : public Engine {
 public:
  explicit MemoForCovers(const Brief& brief)
      : brief_(brief), is_sample_(brief.question.kind == Question::Kind::sample) {}

  [[nodiscard]] Outlook outlook() const override {
    if (has_ended_ || (!is_sample_ && brief_.findings.has_cover()))
      return {Outlook::State::retired};
    if (!count_) return {.set_up = work_to_plan(brief_)};
    return {.forecast = count_->sweep().forecast()};
  }

  Work advance(Work budget) override {
    Work spent = 0;
    try {
      if (!count_) spent = start();
      while (!has_ended_ && !count_->is_done()) {
        if (spent >= budget || brief_.should_pause()) return spent;
        spent += count_->step();
        has_ended_ = is_too_wide();
      }
      if (!has_ended_) conclude();
    } catch (const MemoryBudget::Exhausted&) {
      // Another engine can take over only from the first draw.
      if (is_sample_ && brief_.findings.shown() > 0) brief_.context.stop(StopReason::memory);
    }
    has_ended_ = true;
    return spent;
  }

 private:
  Work start() {
    const Tuning::Memo& tuning = brief_.tuning().memo;
    count_.emplace(brief_.context, brief_.question.problem, brief_.question.root, 1);
    has_ended_ = !count_->is_possible();
    if (is_sample_ && !has_ended_)
      most_moves_ = tuning.moves_for_sample + tuning.moves_a_leaf * tree_size(brief_);
    return work_to_plan(brief_);
  }

  /// The two ways of sampling draw different covers from one seed. So the choice between them must
  /// not depend on how the other engines fare, as that differs by kernel and threads.
  [[nodiscard]] bool is_too_wide() const {
    const Sweep& sweep = count_.value().sweep();
    return is_sample_ ? sweep.moves() > most_moves_
                      : sweep.keys() > brief_.tuning().memo.most_keys_to_refute;
  }

  void conclude() {
    const BigCount total = count_.value().total();
    brief_.findings.settle_count(total);
    if (total == 0) return;
    Random random(brief_.question.seed);
    if (!is_sample_) {
      brief_.findings.offer(count_->draw(1, random).front());
      return;
    }
    for (std::uint64_t left = brief_.question.limit.value(); left > 0;) {
      const auto draws = static_cast<std::size_t>(
          std::min<std::uint64_t>(left, brief_.tuning().memo.draws_together));
      for (const Cover& cover : count_->draw(draws, random)) {
        if (!brief_.findings.show_draw(cover)) return;
      }
      left -= draws;
    }
  }

  Brief brief_;
  bool is_sample_;
  std::optional<TaskCount> count_;
  std::uint64_t most_moves_ = 0;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Engine> make_memo_for_covers(const Brief& brief) {
  return std::make_unique<MemoForCovers>(brief);
}

}  // namespace dlx::detail
