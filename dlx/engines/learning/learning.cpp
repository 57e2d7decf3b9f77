#include "engines/learning/learning.hpp"

#include "engines/scouting.hpp"
#include "search/learning/learner.hpp"

#include <utility>

namespace dlx::detail {
namespace {

class LearningScout : public Scout {
 public:
  LearningScout(const Brief& brief, const Incidence& root, Learner::Guide guide, std::uint64_t seed)
      : Scout(brief), guide_(guide), learner_(brief.context, root, guide, seed) {}

  Tally advance(std::uint64_t nodes, Work work) override {
    const Halt halt = learner_.advance(learner_.done() + Tally{nodes, 1, work});
    if (halt == Halt::exhausted) conclude(learner_.done().covers);
    if (halt == Halt::enough_covers) offer(learner_.cover());
    const Tally before = std::exchange(told_, learner_.done());
    return told_ - before;
  }

  [[nodiscard]] double weight() const override {
    const Tuning::Learning& tuning = brief_.tuning().learning;
    const double glue = std::max(learner_.mean_glue(), 1.0);
    return std::clamp(
        guide_ == Learner::Guide::conflicts ? tuning.poor_glue / glue : glue / tuning.good_glue,
        tuning.least_weight, tuning.most_weight);
  }

 private:
  Learner::Guide guide_;
  Learner learner_;
  Tally told_;
};

std::unique_ptr<Engine> make_learners(const Brief& brief, Learner::Guide guide) {
  return make_scouting(brief, [brief, guide](const Incidence& root, std::uint64_t seed) {
    return std::make_unique<LearningScout>(brief, root, guide, seed);
  });
}

}  // namespace

std::unique_ptr<Engine> make_learning(const Brief& brief) {
  return make_learners(brief, Learner::Guide::conflicts);
}

std::unique_ptr<Engine> make_beliefs(const Brief& brief) {
  return make_learners(brief, Learner::Guide::beliefs);
}

}  // namespace dlx::detail
