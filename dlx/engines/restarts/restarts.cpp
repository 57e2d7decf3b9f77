#include "engines/restarts/restarts.hpp"

#include "search/luby.hpp"
#include "search/search.hpp"

#include <algorithm>
#include <deque>

namespace dlx::detail {
namespace {

/// One thread's series of runs.
class Scout {
 public:
  Scout(const Brief& brief, std::uint64_t seed) : brief_(brief), search_(brief.question.problem) {
    search_.prepare(brief.context, Search::Style::randomized, &batch_, seed);
    start_run();
  }

  Work advance(Work budget) {
    const Work began = search_.done().work;
    do {
      step(std::min(brief_.tuning().threads.slice, budget - (search_.done().work - began)));
    } while (search_.done().work - began < budget && !has_ended_ && !brief_.should_pause());
    return search_.done().work - began;
  }

  [[nodiscard]] bool has_ended() const { return has_ended_; }

 private:
  [[nodiscard]] std::uint64_t length_of_run() const {
    const Tuning::Restarts& tuning = brief_.tuning().restarts;
    const Problem& problem = brief_.question.problem;
    return lengths_.length() * (tuning.shortest_run + problem.item_count() / tuning.items_a_node +
                                problem.option_count() / tuning.options_a_node);
  }

  void start_run() {
    search_.start(brief_.question.root);
    run_ends_ = search_.done().nodes + length_of_run();
    covers_before_run_ = search_.done().covers;
  }

  void step(Work work) {
    const Tally before = search_.done();
    const std::uint64_t nodes = std::min(brief_.context.nodes_allowed(), run_ends_ - before.nodes);
    batch_.clear();
    const Halt halt = search_.advance(before + Tally{nodes, 1, work});
    brief_.context.add_nodes(search_.done().nodes - before.nodes);
    if (halt == Halt::exhausted) {
      brief_.findings.settle_count(search_.done().covers - covers_before_run_);
      has_ended_ = true;
    } else if (halt == Halt::enough_covers) {
      // A cover of the whole may be in another part.
      has_ended_ = brief_.question.part || !brief_.findings.offer(batch_[0]) ||
                   !brief_.findings.wants_offers();
      run_ends_ = search_.done().nodes + length_of_run();  // Covers come in clusters.
    } else if (search_.done().nodes >= run_ends_) {
      brief_.context.note("restart");
      lengths_.advance();
      start_run();
    }
  }

  Brief brief_;
  CoverBatch batch_;
  Search search_;
  Luby lengths_;
  std::uint64_t run_ends_ = 0;
  std::uint64_t covers_before_run_ = 0;
  bool has_ended_ = false;
};

class Restarts : public Engine {
 public:
  explicit Restarts(const Brief& brief) : brief_(brief) {}

  [[nodiscard]] Outlook outlook() const override {
    if (!brief_.findings.wants_offers() || std::ranges::any_of(scouts_, &Scout::has_ended))
      return {Outlook::State::retired};
    const bool leads = brief_.question.wants_few(brief_.tuning());
    return {.stake = stake(), .least_weight = leads ? brief_.tuning().restarts.weight_for_few : 0};
  }

  Work advance(Work budget) override {
    const bool is_shared = spent_ >= brief_.tuning().threads.before_starting;
    while (scouts_.size() < (is_shared ? brief_.context.threads() : 1))
      scouts_.emplace_back(brief_, scouts_.size());
    std::vector<Work> work(scouts_.size());
    Context::in_parallel(scouts_.size(), [&](std::size_t thread) {
      work[thread] = scouts_[thread].advance(budget);
    });
    spent_ += std::ranges::max(work);
    return std::ranges::max(work);
  }

 private:
  [[nodiscard]] double stake() const {
    const Question& question = brief_.question;
    const Tuning::Restarts& tuning = brief_.tuning().restarts;
    if (question.wants_few(brief_.tuning())) return Outlook::any_stake;
    if (question.kind != Question::Kind::best)
      return brief_.findings.search_keeps_up() ? 0 : tuning.stake;
    const bool any_cover_will_do = question.objective->floor() == question.objective->ceiling();
    return any_cover_will_do || spent_ < tuning.try_before_ranking ? Outlook::any_stake : 0;
  }

  Brief brief_;
  std::deque<Scout> scouts_;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_restarts(const Brief& brief) {
  const Question& question = brief.question;
  const bool has_limit = question.kind == Question::Kind::count && question.limit;
  if (question.memo == Memo::always || (question.memo == Memo::never && !has_limit)) return nullptr;
  return std::make_unique<Restarts>(brief);
}

}  // namespace dlx::detail
