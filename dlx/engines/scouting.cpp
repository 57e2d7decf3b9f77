#include "engines/scouting.hpp"

#include <algorithm>

namespace dlx::detail {
namespace {

class Scouting : public Engine {
 public:
  Scouting(const Brief& brief, MakeScout make_scout)
      : brief_(brief), make_scout_(std::move(make_scout)) {}

  [[nodiscard]] Outlook outlook() const override {
    if (has_ended_ || !brief_.findings.wants_offers()) return {Outlook::State::retired};
    return {.set_up = scouts_.empty() ? brief_.root.work_to_load() : 0,
            .stake = stake_on_first_cover(brief_, spent_),
            .weight = scouts_.empty() ? 1 : scouts_.front()->weight()};
  }

  Work advance(Work budget) override {
    Work work = 0;
    const Incidence* const root = brief_.root.load(work);
    if (root == nullptr) return work;
    const bool is_shared = spent_ >= brief_.tuning().threads.before_starting;
    scouts_.resize(is_shared ? brief_.threads() : 1);
    work += Context::in_parallel(scouts_.size(), [&](std::size_t thread) {
      Work done = 0;
      try {
        if (!scouts_[thread]) scouts_[thread] = make_scout_(*root, thread);
        run(*scouts_[thread], budget, done);
      } catch (const MemoryBudget::Exhausted&) {
        has_ended_ = true;
      } catch (const std::bad_alloc&) {  // Backtracking needs less, and may yet get through.
        has_ended_ = true;
      }
      return done;
    });
    spent_ += work;
    return work;
  }

 private:
  void run(Scout& scout, Work budget, Work& done) {
    do {
      const Tally step = scout.advance(brief_.context.nodes_allowed(),
                                       std::min(brief_.tuning().threads.slice, budget - done));
      brief_.context.add_nodes(step.nodes);
      done += step.work;
      if (scout.has_ended()) has_ended_ = true;
    } while (done < budget && !has_ended_ && !brief_.should_pause());
  }

  Brief brief_;
  MakeScout make_scout_;
  std::vector<std::unique_ptr<Scout>> scouts_;
  std::atomic<bool> has_ended_ = false;
  Work spent_ = 0;
};

}  // namespace

void Scout::offer(std::span<const OptionId> cover) {
  // A cover of the whole may be in another part.
  has_ended_ =
      brief_.question.part || !brief_.findings.offer(cover) || !brief_.findings.wants_offers();
}

void Scout::conclude(std::uint64_t covers) {
  brief_.findings.settle_count(covers);
  has_ended_ = true;
}

std::unique_ptr<Engine> make_scouting(const Brief& brief, MakeScout make_scout) {
  if (!brief.question.takes_shortcuts()) return nullptr;
  return std::make_unique<Scouting>(brief, std::move(make_scout));
}

double stake_on_first_cover(const Brief& brief, Work spent) {
  const Question& question = brief.question;
  const Tuning::Scouts& tuning = brief.tuning().scouts;
  if (question.wants_few(brief.tuning())) return Outlook::any_stake;
  if (question.kind != Question::Kind::best)
    return brief.findings.search_keeps_up() ? 0 : tuning.stake;
  const bool any_cover_will_do = question.objective->floor() == question.objective->ceiling();
  return any_cover_will_do || spent < tuning.try_before_ranking ? Outlook::any_stake : 0;
}

}  // namespace dlx::detail
