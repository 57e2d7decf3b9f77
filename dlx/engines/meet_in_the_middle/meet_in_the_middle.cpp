#include "engines/meet_in_the_middle/meet_in_the_middle.hpp"

#include "engines/meet_in_the_middle/quarters.hpp"
#include "engines/meet_in_the_middle/tuning.hpp"

#include <dlx/verify.hpp>

#include <cmath>

namespace dlx::detail {
namespace {

class MeetInTheMiddle : public Engine {
  using Kind = Question::Kind;

 public:
  explicit MeetInTheMiddle(const EngineContext& env)
      : env_(env), tuning_(env.tuning<MeetInTheMiddleTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_ || (env_.question.kind == Kind::list && !env_.findings.wants_offers()))
      return {TurnRequest::State::retired};
    if (root_ == nullptr) return {.set_up = env_.root.work_to_load(), .budget_share = 1};
    const double sets = std::exp2(root_->column_count() / 2.0);
    const double forecast =
        quarters_ ? static_cast<double>(spent_) * (quarters_->share_count() - done_) / (done_ + 0.5)
                  : 2 * work_a_step * sets;
    const bool is_in_sight = forecast < tuning_.work_in_sight;
    return {.set_up = quarters_ ? 0 : static_cast<Work>(100 * std::sqrt(sets)),
            .forecast = forecast,
            .budget_share = env_.wants_few() ? TurnRequest::no_limit : 0,
            .priority = is_in_sight ? tuning_.priority : tuning_.priority_out_of_sight};
  }

  Work advance(Work budget) override {
    if (root_ == nullptr) return load();
    if (!quarters_) quarters_.emplace(*root_);
    tables_.resize(spent_ >= env_.tuning<ThreadTuning>().before_starting ? env_.threads() : 1);
    const Work work = Context::in_parallel(tables_.size(), [&](std::size_t thread) {
      Work done = 0;
      do {
        const std::uint32_t share = next_share_++;
        if (share >= quarters_->share_count()) break;
        done += search(share, tables_[thread]);
      } while (done < budget && !has_ended_ && !env_.should_pause());
      return done;
    });
    spent_ += work;
    if (done_ == quarters_->share_count() && !has_ended_) {
      has_ended_ = true;
      env_.findings.settle_visited(covers_.load());
    }
    return work;
  }

 private:
  static constexpr Work work_a_step = 5;

  Work load() {
    Work work = 0;
    root_ = env_.root.load(work);
    has_ended_ = true;
    for (Incidence::Index row = 0; root_ != nullptr && row < root_->row_count(); ++row) {
      if (root_->is_weighted(row) && root_->demand(row).least == root_->demand(row).most)
        has_ended_ = root_->column_count() > tuning_.most_options;
    }
    return work;
  }

  // The hash knows only the exact items, and may be right by chance.
  Work search(std::uint32_t share, std::vector<Quarters::Slot>& table) {
    const Problem& problem = env_.question.problem;
    Ticker tick(env_.context);
    Work work = 0;
    const auto match = [&](std::span<const Incidence::Index> columns) {
      const std::size_t steps = problem.item_count() + problem.use_count();
      tick(steps);
      work += 200 + 2 * steps;
      const Cover cover = root_->cover(columns);
      if (has_ended_ || verify(problem, cover)) return;
      const std::uint64_t covers = ++covers_;
      if (env_.question.kind == Kind::count) return env_.findings.raise_count(covers);
      if (!env_.findings.offer(cover)) has_ended_ = true;
    };
    const std::size_t most_steps =
        tuning_.most_crowding * (2 * quarters_.value().share_size() + 64);
    const std::optional<std::size_t> steps = quarters_->search(share, table, most_steps, match);
    if (!steps) has_ended_ = true;
    ++done_;
    env_.context.add_nodes(1);
    return work + work_a_step * steps.value_or(most_steps);
  }

  EngineContext env_;
  const MeetInTheMiddleTuning& tuning_;
  const Incidence* root_ = nullptr;
  std::optional<Quarters> quarters_;
  /// By thread.
  std::vector<std::vector<Quarters::Slot>> tables_;
  std::atomic<std::uint32_t> next_share_ = 0;
  std::atomic<std::uint32_t> done_ = 0;
  std::atomic<std::uint64_t> covers_ = 0;
  std::atomic<bool> has_ended_ = false;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_meet_in_the_middle(const EngineContext& env) {
  const Question& question = env.question;
  if (!question.problem.has_weights() || !question.takes_shortcuts() || question.part)
    return nullptr;
  return std::make_unique<MeetInTheMiddle>(env);
}

}  // namespace dlx::detail
