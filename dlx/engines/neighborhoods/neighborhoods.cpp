#include "engines/neighborhoods/neighborhoods.hpp"

#include "engines/neighborhoods/improver.hpp"

#include <deque>

namespace dlx::detail {
namespace {

class Neighborhoods : public Engine {
 public:
  explicit Neighborhoods(const Brief& brief)
      : brief_(brief), tuning_(brief.tuning().neighborhoods) {}

  [[nodiscard]] Outlook outlook() const override {
    if (!brief_.findings.least()) return {Outlook::State::waiting};
    if (improvers_.empty()) {
      return {.set_up = tuning_.wait + tuning_.wait_a_use * brief_.question.problem.use_count(),
              .stake = tuning_.stake,
              .weight = tuning_.weight};
    }
    double promise = 0;
    for (const Improver& improver : improvers_) promise = std::max(promise, improver.promise());
    return {.stake = tuning_.stake,
            .weight = tuning_.weight * promise,
            .weight_without_proof = tuning_.weight_without_proof * (1 - promise)};
  }

  Work advance(Work budget) override {
    Work work = 0;
    const Incidence* const root = brief_.root.load(work);
    if (root == nullptr) return work;
    const bool is_shared = spent_ >= brief_.tuning().threads.before_starting;
    while (improvers_.size() < (is_shared ? brief_.threads() : 1))
      improvers_.emplace_back(brief_, *root, improvers_.size());
    work += Context::in_parallel(improvers_.size(), [&](std::size_t thread) {
      Work done = 0;
      do {
        done += improvers_[thread].advance(budget - done);
      } while (done < budget && !brief_.should_pause());
      return done;
    });
    spent_ += work;
    return work;
  }

 private:
  Brief brief_;
  const Tuning::Neighborhoods& tuning_;
  /// By thread.
  std::deque<Improver> improvers_;
  Work spent_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_neighborhoods(const Brief& brief) {
  if (brief.question.kind != Question::Kind::best || brief.question.memo == Memo::never)
    return nullptr;
  return std::make_unique<Neighborhoods>(brief);
}

}  // namespace dlx::detail
