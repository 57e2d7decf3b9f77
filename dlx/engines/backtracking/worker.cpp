#include "engines/backtracking/worker.hpp"

#include "core/search/search_shelf.hpp"
#include "engines/backtracking/tuning.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {
namespace {

bool has_quick_rival(const Question& question) {
  return question.kind == Question::Kind::best && question.memo != Memo::never;
}

Search::Style style_for(const EngineContext& env) {
  if (env.wants_few()) return Search::Style::depth_first;
  return has_quick_rival(env.question) ? Search::Style::cautious : Search::Style::exhaustive;
}

Worker::Stage stage_after(Halt halt) {
  return halt == Halt::exhausted ? Worker::Stage::task_done : Worker::Stage::paused;
}

}  // namespace

BacktrackingWorker::BacktrackingWorker(const EngineContext& env,
                                       std::atomic<std::uint64_t>& counted)
    : env_(env), counted_(counted) {
  const Question& question = env.question;
  search_ = question.shelf != nullptr ? question.shelf->take(question.problem)
                                      : std::make_unique<Search>(question.problem);
  search_->prepare(env.context, style_for(env),
                   question.kind == Question::Kind::count ? nullptr : &batch_);
  // A search that is watched must not run ahead of its visitor.
  if (question.kind == Question::Kind::list && !env.context.is_watched())
    covers_a_batch_ = env.tuning<BacktrackingTuning>().covers_shown_together;
  if (question.kind == Question::Kind::best || question.kind == Question::Kind::tally)
    covers_a_batch_ = env.tuning<BacktrackingTuning>().covers_ranked_together;
  if (question.kind != Question::Kind::best) return;
  const auto costs = question.objective->costs();
  if (std::ranges::all_of(costs, [](Cost cost) { return std::in_range<std::int32_t>(cost); }))
    batch_.shortlist = {costs, static_cast<std::size_t>(question.limit.value())};
}

BacktrackingWorker::~BacktrackingWorker() {
  if (env_.question.shelf != nullptr) env_.question.shelf->put_back(std::move(search_));
}

Worker::Stage BacktrackingWorker::advance(std::uint64_t nodes, Work work) {
  if (env_.findings.is_answered()) return Stage::halted;
  const Tally limit = search_->done() + Tally{nodes, unlimited, work};
  return env_.question.kind == Question::Kind::count ? count(limit) : pass_on(limit);
}

Worker::Stage BacktrackingWorker::count(Tally limit) {
  const std::uint64_t wanted = std::min(env_.question.limit.value_or(unlimited), unlimited);
  const std::uint64_t before = search_->done().covers;
  const std::uint64_t counted = counted_;
  if (counted >= wanted) return Stage::halted;
  limit.covers = before + (wanted - counted);
  const Halt halt = search_->advance(limit);
  return (counted_ += search_->done().covers - before) >= wanted ? Stage::halted
                                                                 : stage_after(halt);
}

Worker::Stage BacktrackingWorker::pass_on(Tally limit) {
  Findings& findings = env_.findings;
  // Pricing a small problem takes only half a millisecond, so it should not wait for a second
  // cover.
  const bool opens_ranking = has_quick_rival(env_.question) && !findings.has_cover();
  Halt halt = Halt::enough_covers;
  while (halt == Halt::enough_covers) {
    if (!batch_.shortlist.costs.empty()) {
      batch_.shortlist.limit = static_cast<Cost>(std::clamp<Total>(
          findings.limit(), std::numeric_limits<Cost>::min(), std::numeric_limits<Cost>::max()));
    }
    batch_.clear();
    limit.covers =
        search_->done().covers + (opens_ranking && !findings.has_cover() ? 1 : covers_a_batch_);
    halt = search_->advance(limit);
    if (!findings.offer_in_turn(batch_)) return Stage::halted;
    const bool has_played_its_part =
        env_.question.kind == Question::Kind::sample && findings.has_cover();
    if ((findings.ends_turn() && halt != Halt::exhausted) || has_played_its_part)
      return Stage::halted;
    if (env_.question.kind == Question::Kind::best && batch_.size() > 0) {
      const Work work = 2 * batch_.option_count();
      ranking_ += work;
      limit.work -= std::min(limit.work, work);
      const auto& tuning = env_.tuning<BacktrackingTuning>();
      covers_a_batch_ =
          std::clamp<std::uint64_t>(tuning.options_ranked_together / (batch_[0].size() + 1), 1,
                                    tuning.covers_ranked_together);
    }
    if (opens_ranking) limit.work = 0;
  }
  return opens_ranking && findings.has_cover() && halt != Halt::exhausted ? Stage::yielded
                                                                          : stage_after(halt);
}

}  // namespace dlx::detail
