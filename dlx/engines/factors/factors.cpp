#include "engines/factors/factors.hpp"

#include "engines/factors/components.hpp"
#include "engines/factors/product.hpp"
#include "state/undoable_links.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace dlx::detail {
namespace {

/// First it looks for a cover of every factor, in turns, since any one may have none. Then it
/// counts them one after another, so that each has all the memory, or ranks them in turns, so that
/// a stopped run has a good cover of each.
class Factors : public Engine {
  using Kind = Question::Kind;

 public:
  explicit Factors(const Brief& brief) : brief_(brief) {}

  [[nodiscard]] Outlook outlook() const override {
    const bool goes_on = counts() || ranks();
    if (!goes_on && brief_.findings.has_cover()) return {Outlook::State::retired};
    if (!is_split_) {
      const Tuning::Factors& tuning = brief_.tuning().factors;
      return {.set_up = work_to_split(),
              .stake = goes_on ? tuning.stake : 0,
              .weight = ranks() ? tuning.weight_in_ranking : 1};
    }
    if (factors_.size() < 2 || waiting_.empty()) return {Outlook::State::retired};
    // Where one factor is nearly all of the problem, the other engines repeat its search. That is
    // as good for a cover or a ranking, but their count is multiplied by the rest.
    const double rest = 4 * (1 - largest_share_);
    return {.stake = Outlook::any_stake,
            .weight = counts()  ? 1 + 7 * largest_share_ * largest_share_
                      : ranks() ? rest * rest
                                : std::min(rest, 1.0)};
  }

  Work advance(Work budget) override {
    if (!is_split_) return split();
    Work spent = 0;
    do {
      spent += stage_ == Kind::find ? solve_next(budget / waiting_.size())
               : counts()           ? count_next(budget - spent)
                                    : rank_next(budget / waiting_.size());
    } while (spent < budget && outlook().state == Outlook::State::ready && !brief_.should_pause());
    if (stage_ == Kind::best) tell_ranking();
    return spent;
  }

 private:
  struct Factor {
    Subproblem component;
    std::optional<Piece> piece{};
    std::optional<Kind> asked{};
    /// The best that is known.
    Cover cover{};
  };

  [[nodiscard]] bool counts() const {
    return brief_.question.kind == Kind::count && !brief_.question.part;
  }
  [[nodiscard]] bool ranks() const { return brief_.question.kind == Kind::best; }
  [[nodiscard]] Work work_to_split() const {
    return brief_.tuning().factors.splitting_a_use *
           (brief_.question.problem.use_count() + brief_.question.problem.item_count());
  }

  Work split() {
    UndoableLinks links(brief_.context);
    if (links.load(brief_.question.problem, brief_.question.root)) {
      Subproblem left;
      links.describe(left);
      forced_ = left.taken;
      for (Subproblem& component : components(brief_.context, brief_.question.problem, left)) {
        const double share = static_cast<double>(component.options.size()) /
                             static_cast<double>(left.options.size() + 1);
        largest_share_ = std::max(largest_share_, share);
        factors_.emplace_back().component = std::move(component);
      }
      begin_stage(Kind::find);
    } else {
      brief_.findings.settle_count(0);
    }
    is_split_ = true;
    return work_to_split();
  }

  void begin_stage(Kind stage) {
    stage_ = stage;
    for (Factor& factor : factors_) waiting_.push_back(&factor);
  }

  /// Gives a turn to the first that waits. It waits no more if that answers its question.
  Piece& advance_next(Work budget, Work& work) {
    Factor& factor = *waiting_.front();
    Piece& piece = factor.piece ? *factor.piece : factor.piece.emplace(brief_, factor.component);
    if (std::exchange(factor.asked, stage_) != stage_)
      piece.ask({stage_, stage_ == Kind::find ? std::nullopt : brief_.question.limit});
    work = piece.advance(std::max(budget, brief_.tuning().scheduler.shortest_turn));
    if (auto cover = stage_ == Kind::count ? std::nullopt : piece.best_cover())
      factor.cover = std::move(*cover);
    waiting_.pop_front();
    if (!piece.findings().is_answered())
      waiting_.insert(stage_ == Kind::count ? waiting_.begin() : waiting_.end(), &factor);
    return piece;
  }

  void offer_union() {
    Cover cover = forced_;
    for (const Factor& factor : factors_)
      cover.insert(cover.end(), factor.cover.begin(), factor.cover.end());
    if (!brief_.question.part) brief_.findings.offer(cover);
  }

  Work solve_next(Work budget) {
    Work work = 0;
    Piece& piece = advance_next(budget, work);
    if (!piece.findings().is_answered()) return work;
    if (!piece.findings().found()) {
      brief_.findings.settle_count(0);
    } else if (waiting_.empty()) {
      offer_union();
      if (counts() || ranks()) begin_stage(brief_.question.kind);
    }
    piece.drop_question();
    return work;
  }

  Work count_next(Work budget) {
    Work work = 0;
    Piece& piece = advance_next(budget, work);
    // Every other factor has a cover, so one that reaches the limit brings the product there.
    const BigCount product = product_ * std::max<BigCount>(piece.findings().at_least(), 1);
    brief_.findings.raise_count(product);
    if (!piece.findings().is_count_exact()) return work;
    product_ = product;
    piece.drop_question();
    if (waiting_.empty()) brief_.findings.settle_count(product);
    return work;
  }

  Work rank_next(Work budget) {
    Work work = 0;
    advance_next(budget, work);
    return work;
  }

  void tell_ranking() {
    if (factors_.back().asked != Kind::best) return;
    offer_union();
    Total bound = brief_.question.objective->total(forced_);
    for (Factor& factor : factors_) bound += factor.piece.value().bound();
    brief_.findings.raise_floor(bound);
    if (!waiting_.empty()) return;
    std::vector<std::vector<Piece::Ranked>> rankings{{{0, forced_}}};
    for (Factor& factor : factors_) rankings.push_back(factor.piece.value().take_ranking());
    for_cheapest_unions(brief_.context, rankings,
                        static_cast<std::size_t>(brief_.question.limit.value()),
                        [this](const Cover& cover) { return brief_.findings.offer(cover); });
    brief_.context.note("factors ranked");
    brief_.findings.raise_floor(brief_.findings.limit() + 1);
  }

  Brief brief_;
  bool is_split_ = false;
  /// Of the options.
  double largest_share_ = 0;
  Cover forced_;
  std::deque<Factor> factors_;
  /// What the factors are asked, and those that have yet to answer.
  Kind stage_ = Kind::find;
  std::deque<Factor*> waiting_;
  BigCount product_ = 1;
};

}  // namespace

std::unique_ptr<Engine> make_factors(const Brief& brief) {
  return brief.question.memo != Memo::never ? std::make_unique<Factors>(brief) : nullptr;
}

}  // namespace dlx::detail
