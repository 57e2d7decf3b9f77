#include "engines/arithmetic/arithmetic.hpp"

#include "engines/arithmetic/elimination.hpp"
#include "engines/arithmetic/fractional_cover.hpp"
#include "engines/scouting.hpp"

namespace dlx::detail {
namespace {

/// Works on one thread until it has an argument or gives up, or some other engine has a cover.
class Refuter : public Engine {
 public:
  explicit Refuter(const Brief& brief) : brief_(brief) {}

  [[nodiscard]] Outlook outlook() const override {
    if (has_ended_ || brief_.findings.has_cover()) return {Outlook::State::retired};
    return {.set_up = spent_ == 0 ? brief_.root.work_to_load() : 0,
            .stake = stake_on_first_cover(brief_, spent_),
            .weight = weight()};
  }

  Work advance(Work budget) override {
    const Work began = spent_;
    const Incidence* const root = brief_.root.load(spent_);
    while (root != nullptr && !has_ended_) {
      const Work before = spent_;
      const Work pause = std::min(began + budget, spent_ + brief_.tuning().threads.slice);
      do {
        spent_ += step(*root);
      } while (spent_ < pause && !has_ended_);
      brief_.context.add_nodes(spent_ / work_of_a_node - before / work_of_a_node);
      if (spent_ - began >= budget || brief_.should_pause()) break;
    }
    return spent_ - began;
  }

 protected:
  [[nodiscard]] virtual double weight() const = 0;
  virtual Work step(const Incidence& root) = 0;

  void end(bool is_refuted) {
    if (is_refuted) brief_.findings.settle_count(0);
    has_ended_ = true;
  }
  [[nodiscard]] const Brief& brief() const { return brief_; }

 private:
  /// It has no nodes, but a node limit must hold it too.
  static constexpr Work work_of_a_node = 10'000;

  Brief brief_;
  Work spent_ = 0;
  bool has_ended_ = false;
};

class Weights : public Refuter {
 public:
  using Refuter::Refuter;

 private:
  [[nodiscard]] double weight() const override {
    const Tuning::Weights& tuning = brief().tuning().weights;
    const bool is_doubtful = cover_ && cover_->violation() < tuning.doubtful;
    return is_doubtful ? tuning.weight_when_doubtful : tuning.weight;
  }

  Work step(const Incidence& root) override {
    if (!cover_) cover_.emplace(root);
    const Work work = cover_->step();
    if (cover_->argument() || cover_->violation() < brief().tuning().weights.hopeless)
      end(cover_->argument().has_value());
    return work;
  }

  std::optional<FractionalCover> cover_;
};

class Residues : public Refuter {
 public:
  using Refuter::Refuter;

 private:
  [[nodiscard]] double weight() const override {
    return brief().tuning().residues.weight / static_cast<double>(1 + tried_ * tried_);
  }

  Work step(const Incidence& root) override {
    if (!elimination_) elimination_.emplace(brief().context, root, moduli.at(tried_));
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

std::unique_ptr<Engine> make_weights(const Brief& brief) {
  return brief.question.takes_shortcuts() ? std::make_unique<Weights>(brief) : nullptr;
}

std::unique_ptr<Engine> make_residues(const Brief& brief) {
  return brief.question.takes_shortcuts() ? std::make_unique<Residues>(brief) : nullptr;
}

}  // namespace dlx::detail
