#include "engines/clique/clique.hpp"

#include "engines/clique/descent.hpp"
#include "engines/clique/tuning.hpp"

#include <algorithm>
#include <deque>

namespace dlx::detail {
namespace clique {
namespace {

/// The threads take the root's branches in turn, from the one with the highest bound.
class CliqueSearch : public Engine {
 public:
  explicit CliqueSearch(const EngineContext& env)
      : env_(env), tuning_(env.tuning<CliqueTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_) return {TurnRequest::State::retired};
    if (!density_ || (*density_ >= tuning_.dense && history_.spent() < tuning_.alone))
      return {TurnRequest::State::urgent};
    const double pace = std::max(env_.race.handicap(history_, {}).priority, tuning_.least_pace);
    return {.set_up = graph_ ? 0
                             : 2 * Work{env_.question.left->options.size()} *
                                   env_.question.left->options.size(),
            .budget_share = TurnRequest::no_limit,
            .priority = tuning_.priority * pace * std::min(*density_ / tuning_.dense, 1.0)};
  }

  Work advance(Work budget) override {
    if (!density_) return glance();
    Work work = 0;
    if (!graph_) load(work);
    if (has_ended_) return work;
    const bool is_shared = history_.spent() >= env_.tuning<ThreadTuning>().before_starting;
    while (is_shared && threads_.size() < env_.threads())
      threads_.push_back({Descent(graph_.value())});
    work += Context::in_parallel(
        threads_.size(), [&](std::size_t thread) { return search(threads_[thread], budget); });

    Cost most = taken_ < root_.size() ? root_[root_.size() - 1 - taken_].bound : 0;
    for (const Thread& thread : threads_)
      most = std::max(most, thread.descent.is_done() ? 0 : thread.bound);
    const Total bound = std::min(base_ - most, env_.findings.limit() + 1);
    env_.findings.raise_dual_bound(bound);
    history_.record(work, bound);
    return work;
  }

 private:
  struct Thread {
    Descent descent;
    /// Of its branch of the root.
    Cost bound = 0;
  };

  Work glance() {
    Work work = 0;
    const Incidence* const root = env_.root.load(work);
    double pairs = 0;
    for (Incidence::Index row = 0; root != nullptr && row < root->row_count(); ++row) {
      const auto size = static_cast<double>(root->columns(row).size());
      pairs += root->demand(row).most == 1 ? size * (size - 1) : 0;
    }
    const auto options = static_cast<double>(env_.question.left->options.size() + 1);
    density_ = pairs / options / options;
    return work;
  }

  void load(Work& work) {
    const Incidence* const root = env_.root.load(work);
    if (root != nullptr)
      graph_ = ConflictGraph::of(env_.context, env_.question.problem, *root,
                                 *env_.question.objective, work);
    has_ended_ = !graph_;
    if (root == nullptr || !graph_) return;
    forced_ = root->cover({});
    base_ = env_.question.objective->total(forced_);
    env_.findings.offer(forced_);
    std::vector<Word> all(graph_->words);
    for (std::size_t vertex = 0; vertex < graph_->size(); ++vertex)
      all[vertex / word_bits] |= bit(vertex);
    threads_.push_back({Descent(*graph_)});
    threads_.front().descent.color(all.data(), 0, root_);
  }

  Work search(Thread& thread, Work budget) {
    Descent& descent = thread.descent;
    const Work before = descent.work;
    do {
      const auto to_beat = static_cast<Cost>(
          std::clamp<Total>(base_ - env_.findings.limit() - 1, 0, Total{1} << 62));
      if (descent.is_done()) {
        const std::size_t taken = taken_++;
        if (taken >= root_.size()) break;
        descent.begin(std::span(root_).first(root_.size() - taken));
        thread.bound = root_[root_.size() - 1 - taken].bound;
      }
      if (descent.advance(to_beat, descent.work + env_.tuning<ThreadTuning>().slice)) {
        Cover cover = forced_;
        cover.insert(cover.end(), descent.clique().begin(), descent.clique().end());
        env_.findings.offer(cover);
      }
      env_.context.add_nodes(std::exchange(descent.nodes, 0));
    } while (descent.work - before < budget && !env_.should_pause());
    return descent.work - before;
  }

  EngineContext env_;
  const CliqueTuning& tuning_;
  BoundHistory& history_ = env_.race.enter();
  /// About the share of the pairs of options that clash.
  std::optional<double> density_;
  std::optional<ConflictGraph> graph_;
  /// What every cover has, and its total.
  Cover forced_;
  Total base_ = 0;
  std::vector<Choice> root_;
  std::atomic<std::size_t> taken_ = 0;
  std::deque<Thread> threads_;
  bool has_ended_ = false;
};

}  // namespace
}  // namespace clique

std::unique_ptr<Engine> make_clique(const EngineContext& env) {
  const Question& question = env.question;
  if (question.limit != 1 || question.memo == Memo::never ||
      question.left->options.size() > env.tuning<CliqueTuning>().most_options ||
      std::ranges::any_of(question.left->demands,
                          [](const Demand& demand) { return demand.least > 0; }))
    return nullptr;
  return std::make_unique<clique::CliqueSearch>(env);
}

}  // namespace dlx::detail
