#include "engines/factors/factors.hpp"

#include "engines/factors/components.hpp"
#include "state/undoable_links.hpp"

#include <algorithm>
#include <deque>

namespace dlx::detail {
namespace {

/// First it looks for a cover of every factor, in turns, since any one may have none. Then it
/// counts them one after another, so that each has all the memory.
class Factors : public Engine {
  using Kind = Question::Kind;

 public:
  explicit Factors(const Brief& brief) : brief_(brief) {}

  [[nodiscard]] Outlook outlook() const override {
    if (!counts() && brief_.findings.has_cover()) return {Outlook::State::retired};
    if (!is_split_)
      return {.set_up = work_to_split(), .stake = counts() ? brief_.tuning().factors.stake : 0};
    if (factors_.size() < 2 || (unsolved_.empty() && !counts())) return {Outlook::State::retired};
    // Where one factor is nearly all of the problem, the other engines repeat its search. That is
    // as good for a first cover, but their count is multiplied by the rest.
    return {.stake = Outlook::any_stake,
            .weight = counts() ? 1 + 7 * largest_share_ * largest_share_
                               : std::min(4 * (1 - largest_share_), 1.0)};
  }

  Work advance(Work budget) override {
    if (!is_split_) return split();
    Work spent = 0;
    do {
      spent +=
          unsolved_.empty() ? count_next(budget - spent) : solve_next(budget / unsolved_.size());
    } while (spent < budget && outlook().state == Outlook::State::ready && !brief_.should_pause());
    return spent;
  }

 private:
  struct Factor {
    Subproblem component;
    std::optional<Problem> problem{};
    std::unique_ptr<Inquiry> inquiry{};
  };

  [[nodiscard]] bool counts() const {
    return brief_.question.kind == Kind::count && !brief_.question.part;
  }
  [[nodiscard]] Work work_to_split() const {
    return brief_.tuning().factors.splitting_a_use *
           (brief_.question.problem.use_count() + brief_.question.problem.item_count());
  }

  Work split() {
    UndoableLinks links(brief_.context);
    if (links.load(brief_.question.problem, brief_.question.root)) {
      Subproblem left;
      links.describe(left);
      cover_ = left.taken;
      for (Subproblem& component : components(brief_.context, brief_.question.problem, left)) {
        const double share = static_cast<double>(component.options.size()) /
                             static_cast<double>(left.options.size() + 1);
        largest_share_ = std::max(largest_share_, share);
        unsolved_.push_back(&factors_.emplace_back(Factor{std::move(component)}));
      }
    } else {
      brief_.findings.settle_count(0);
    }
    is_split_ = true;
    return work_to_split();
  }

  Work advance_factor(Factor& factor, Kind kind, Work budget) {
    Work work = 0;
    if (!factor.problem) {
      factor.problem = as_problem(brief_.context, brief_.question.problem, factor.component);
      work = 50 * factor.problem->use_count();
    }
    if (!factor.inquiry) {
      Question question{*factor.problem, kind};
      if (kind == Kind::count) {
        question.limit = brief_.question.limit;
        question.memo = brief_.question.memo;
      }
      factor.inquiry = brief_.ask(brief_.context, std::move(question));
    }
    return work +
           factor.inquiry->advance(std::max(budget, brief_.tuning().scheduler.shortest_turn));
  }

  Work solve_next(Work budget) {
    Factor& factor = *unsolved_.front();
    const Work work = advance_factor(factor, Kind::find, budget);
    unsolved_.pop_front();
    Findings& findings = factor.inquiry->findings();
    if (!findings.is_answered()) {
      unsolved_.push_back(&factor);
    } else if (const std::optional<Cover>& found = findings.found()) {
      for (const OptionId option : *found) cover_.push_back(factor.component.options[option]);
      factor.inquiry.reset();
      if (unsolved_.empty() && !brief_.question.part) brief_.findings.offer(cover_);
    } else {
      brief_.findings.settle_count(0);
    }
    return work;
  }

  Work count_next(Work budget) {
    Factor& factor = factors_.at(counted_);
    const Work work = advance_factor(factor, Kind::count, budget);
    const Findings& findings = factor.inquiry->findings();
    // Every other factor has a cover, so one that reaches the limit brings the product there.
    const BigCount product = product_ * std::max<BigCount>(findings.at_least(), 1);
    brief_.findings.raise_count(product);
    if (!findings.is_count_exact()) return work;
    product_ = product;
    factor.inquiry.reset();
    if (++counted_ == factors_.size()) brief_.findings.settle_count(product);
    return work;
  }

  Brief brief_;
  bool is_split_ = false;
  /// Of the options.
  double largest_share_ = 0;
  std::deque<Factor> factors_;
  std::deque<Factor*> unsolved_;
  /// The forced options, and a cover of each factor that is solved.
  Cover cover_;
  std::size_t counted_ = 0;
  BigCount product_ = 1;
};

}  // namespace

std::unique_ptr<Engine> make_factors(const Brief& brief) {
  return brief.question.memo != Memo::never ? std::make_unique<Factors>(brief) : nullptr;
}

}  // namespace dlx::detail
