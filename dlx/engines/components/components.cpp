#include "engines/components/components.hpp"

#include "core/propagation/components.hpp"
#include "engines/components/product.hpp"
#include "engines/components/tuning.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace dlx::detail {
namespace {

/// First it looks for a cover of every component, in turns, since any one may have none. Then it
/// counts them one after another, so that each has all the memory, or ranks them in turns, so that
/// a stopped run has a good cover of each.
class ComponentsApart : public Engine {
  using Kind = Question::Kind;

 public:
  explicit ComponentsApart(const EngineContext& env) : env_(env) {}

  [[nodiscard]] TurnRequest request() const override {
    const bool goes_on = counts() || ranks();
    if (!goes_on && env_.findings.has_cover()) return {TurnRequest::State::retired};
    if (!is_split_) {
      const auto& tuning = env_.tuning<ComponentsTuning>();
      return {.set_up = work_to_split(),
              .budget_share = goes_on ? tuning.budget_share : 0,
              .priority = ranks() ? tuning.priority_in_ranking : 1};
    }
    if (components_.size() < 2 || waiting_.empty()) return {TurnRequest::State::retired};
    // Where one component is nearly all of the problem, the other engines repeat its search. That
    // is as good for a cover or a ranking, but their count is multiplied by the rest.
    const double rest = 4 * (1 - largest_share_);
    return {.budget_share = TurnRequest::no_limit,
            .priority = counts()  ? 1 + 7 * largest_share_ * largest_share_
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
    } while (spent < budget && request().state == TurnRequest::State::ready &&
             !env_.should_pause());
    if (stage_ == Kind::best) tell_ranking();
    return spent;
  }

 private:
  struct Component {
    Subproblem subproblem;
    std::optional<Piece> piece{};
    std::optional<Kind> asked{};
    /// The best that is known.
    Cover cover{};
  };

  [[nodiscard]] bool counts() const {
    return env_.question.kind == Kind::count && !env_.question.part;
  }
  [[nodiscard]] bool ranks() const { return env_.question.kind == Kind::best; }
  [[nodiscard]] Work work_to_split() const {
    return env_.tuning<ComponentsTuning>().splitting_a_use *
           (env_.question.problem.use_count() + env_.question.problem.item_count());
  }

  Work split() {
    is_split_ = true;
    Work work = work_to_split();
    const Incidence* const root = env_.root.load(work);
    if (root == nullptr) return work;
    Trail trail(env_.context, *root);
    if (!trail.propagate()) {
      env_.findings.settle_count(0);
      return work;
    }
    forced_ = trail.taken();
    Components parts(env_.context, trail);
    parts.split_all();

    const auto all = static_cast<double>(parts.option_count() + 1);
    const auto add = [&](std::span<const Variable> options) {
      largest_share_ = std::max(largest_share_, static_cast<double>(options.size()) / all);
      components_.emplace_back().subproblem = trail.subproblem(options);
    };
    std::vector<Variable> small;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const auto options = parts.options(part);
      options.size() > env_.tuning<ComponentsTuning>().small_component
          ? add(options)
          : void(small.insert(small.end(), options.begin(), options.end()));
    }
    std::ranges::sort(small);
    if (!small.empty()) add(small);
    begin_stage(Kind::find);
    return work;
  }

  void begin_stage(Kind stage) {
    stage_ = stage;
    for (Component& component : components_) waiting_.push_back(&component);
  }

  /// Gives a turn to the first that waits. It waits no more if that answers its question.
  Piece& advance_next(Work budget, Work& work) {
    Component& component = *waiting_.front();
    Piece& piece =
        component.piece ? *component.piece : component.piece.emplace(env_, component.subproblem);
    if (std::exchange(component.asked, stage_) != stage_)
      piece.ask({stage_, stage_ == Kind::find ? std::nullopt : env_.question.limit});
    work = piece.advance(std::max(budget, env_.tuning<ComponentsTuning>().shortest_turn));
    if (auto cover = stage_ == Kind::count ? std::nullopt : piece.best_cover())
      component.cover = std::move(*cover);
    waiting_.pop_front();
    if (!piece.findings().is_answered())
      waiting_.insert(stage_ == Kind::count ? waiting_.begin() : waiting_.end(), &component);
    return piece;
  }

  void offer_union() {
    Cover cover = forced_;
    for (const Component& component : components_)
      cover.insert(cover.end(), component.cover.begin(), component.cover.end());
    if (!env_.question.part) env_.findings.offer(cover);
  }

  Work solve_next(Work budget) {
    Work work = 0;
    Piece& piece = advance_next(budget, work);
    if (!piece.findings().is_answered()) return work;
    if (!piece.findings().found()) {
      env_.findings.settle_count(0);
    } else if (waiting_.empty()) {
      offer_union();
      if (counts() || ranks()) begin_stage(env_.question.kind);
    }
    piece.drop_question();
    return work;
  }

  Work count_next(Work budget) {
    Work work = 0;
    Piece& piece = advance_next(budget, work);
    // Every other component has a cover, so one that reaches the limit brings the product there.
    const BigCount product = product_ * std::max<BigCount>(piece.findings().at_least(), 1);
    env_.findings.raise_count(product);
    if (!piece.findings().is_count_exact()) return work;
    product_ = product;
    piece.drop_question();
    if (waiting_.empty()) env_.findings.settle_count(product);
    return work;
  }

  Work rank_next(Work budget) {
    Work work = 0;
    advance_next(budget, work);
    return work;
  }

  void tell_ranking() {
    if (components_.back().asked != Kind::best) return;
    offer_union();
    Total bound = env_.question.objective->total(forced_);
    for (Component& component : components_) bound += component.piece.value().bound();
    env_.findings.raise_dual_bound(bound);
    if (!waiting_.empty()) return;
    std::vector<std::vector<Piece::Ranked>> rankings{{{0, forced_}}};
    for (Component& component : components_)
      rankings.push_back(component.piece.value().take_ranking());
    for_cheapest_unions(env_.context, rankings,
                        static_cast<std::size_t>(env_.question.limit.value()),
                        [this](const Cover& cover) { return env_.findings.offer(cover); });
    env_.context.note("components ranked");
    env_.findings.raise_dual_bound(env_.findings.limit() + 1);
  }

  EngineContext env_;
  bool is_split_ = false;
  /// Of the options.
  double largest_share_ = 0;
  Cover forced_;
  std::deque<Component> components_;
  /// What the components are asked, and those that have yet to answer.
  Kind stage_ = Kind::find;
  std::deque<Component*> waiting_;
  BigCount product_ = 1;
};

}  // namespace

std::unique_ptr<Engine> make_components(const EngineContext& env) {
  return env.question.memo != Memo::never ? std::make_unique<ComponentsApart>(env) : nullptr;
}

}  // namespace dlx::detail
