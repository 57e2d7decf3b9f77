#include "engines/certificates/certificates.hpp"

#include "engines/certificates/elimination.hpp"
#include "engines/certificates/fractional_cover.hpp"
#include "engines/certificates/tuning.hpp"
#include "engines/portfolio.hpp"

namespace dlx::detail {
namespace {

/// Works on one thread until it has an argument or gives up, or some other engine has a cover.
class Refuter : public Engine {
 public:
  explicit Refuter(const EngineContext& env) : env_(env) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_ || env_.findings.has_cover()) return {TurnRequest::State::retired};
    return {.set_up = spent_ == 0 ? env_.root.work_to_load() : 0,
            .budget_share = budget_for_first_cover(env_, spent_),
            .priority = priority()};
  }

  Work advance(Work budget) override {
    const Work began = spent_;
    const Incidence* const root = env_.root.load(spent_);
    while (root != nullptr && !has_ended_) {
      const Work before = spent_;
      const Work pause = std::min(began + budget, spent_ + env_.tuning<ThreadTuning>().slice);
      do {
        spent_ += step(*root);
      } while (spent_ < pause && !has_ended_);
      env_.context.add_nodes(spent_ / work_of_a_node - before / work_of_a_node);
      if (spent_ - began >= budget || env_.should_pause()) break;
    }
    return spent_ - began;
  }

 protected:
  [[nodiscard]] virtual double priority() const = 0;
  virtual Work step(const Incidence& root) = 0;

  void end(bool is_refuted) {
    if (is_refuted) env_.findings.settle_count(0);
    has_ended_ = true;
  }
  [[nodiscard]] const EngineContext& env() const { return env_; }

 private:
  /// It has no nodes, but a node limit must hold it too.
  static constexpr Work work_of_a_node = 10'000;

  EngineContext env_;
  Work spent_ = 0;
  bool has_ended_ = false;
};

class Farkas : public Refuter {
 public:
  using Refuter::Refuter;

 private:
  [[nodiscard]] double priority() const override {
    const auto& tuning = env().tuning<FarkasTuning>();
    const bool is_doubtful = cover_ && cover_->violation() < tuning.doubtful;
    return is_doubtful ? tuning.priority_when_doubtful : tuning.priority;
  }

  Work step(const Incidence& root) override {
    if (!cover_) cover_.emplace(root);
    const Work work = cover_->step();
    if (cover_->argument() || cover_->violation() < env().tuning<FarkasTuning>().hopeless)
      end(cover_->argument().has_value());
    return work;
  }

  std::optional<FractionalCover> cover_;
};

class Modular : public Refuter {
 public:
  using Refuter::Refuter;

 private:
  [[nodiscard]] double priority() const override {
    return env().tuning<ModularTuning>().priority / static_cast<double>(1 + tried_ * tried_);
  }

  Work step(const Incidence& root) override {
    if (!elimination_) elimination_.emplace(env().context, root, moduli.at(tried_));
    try {
      if (!elimination_->is_done()) return elimination_->step();
      const bool is_refuted = elimination_->argument().has_value();
      if (is_refuted || ++tried_ == moduli.size()) end(is_refuted);
    } catch (const MemoryBudget::Exhausted&) {
      end(false);
    }
    elimination_.reset();
    return root.entry_count() + root.row_count();
  }

  std::size_t tried_ = 0;
  std::optional<Elimination> elimination_;
};

}  // namespace

std::unique_ptr<Engine> make_farkas(const EngineContext& env) {
  return env.question.takes_shortcuts() ? std::make_unique<Farkas>(env) : nullptr;
}

std::unique_ptr<Engine> make_modular(const EngineContext& env) {
  return env.question.takes_shortcuts() ? std::make_unique<Modular>(env) : nullptr;
}

}  // namespace dlx::detail
