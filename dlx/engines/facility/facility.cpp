#include "engines/facility/facility.hpp"

#include "core/branch_and_bound/tree.hpp"
#include "engines/facility/site_bounder.hpp"

namespace dlx::detail {
namespace facility {
namespace {

class FacilityLocation : public Engine {
 public:
  explicit FacilityLocation(const EngineContext& env)
      : env_(env), tuning_(env.tuning<FacilityTuning>()) {}

  [[nodiscard]] TurnRequest request() const override {
    if (has_ended_) return {TurnRequest::State::retired};
    if (history_.spent() < tuning_.alone_a_use * env_.question.problem.use_count())
      return {TurnRequest::State::urgent};
    return env_.race.handicap(
        history_, {.budget_share = TurnRequest::no_limit, .priority = tuning_.priority});
  }

  Work advance(Work budget) override {
    Work work = 0;
    if (!tree_) load(work);
    has_ended_ = !tree_;
    if (!tree_) return work;
    work += tree_->advance(budget, env_.threads());
    history_.record(work, tree_->nodes() > 1 ? std::optional(tree_->dual_bound()) : std::nullopt);
    return work;
  }

 private:
  void load(Work& work) {
    root_ = env_.root.load(work);
    if (root_ != nullptr) locations_ = Locations::of(*root_, *env_.question.objective);
    if (!locations_) return;
    work += 50 * root_->entry_count();
    SiteBounder::Prices prices;
    for (std::size_t client = 0; client < locations_->services.size(); ++client) {
      const auto services = locations_->services[client];
      prices.push_back(services[services.size() > 2 ? 1 : 0].cost);
    }
    const auto bounder_of = [this](std::size_t thread) -> Bounder& {
      return thread < bounders_.size() ? bounders_[thread]
                                       : bounders_.emplace_back(env_, *root_, locations_.value());
    };
    tree_.emplace(env_.context, env_.findings, bounder_of, std::vector<Literal>(),
                  Split{.bound = env_.question.objective->floor(), .start = std::move(prices)},
                  Tree::Shape{});
  }

  EngineContext env_;
  const FacilityTuning& tuning_;
  BoundHistory& history_ = env_.race.enter();
  const Incidence* root_ = nullptr;
  std::optional<Locations> locations_;
  /// By thread.
  std::deque<SiteBounder> bounders_;
  std::optional<Tree> tree_;
  bool has_ended_ = false;
};

}  // namespace
}  // namespace facility

std::unique_ptr<Engine> make_facility(const EngineContext& env) {
  const Problem& problem = env.question.problem;
  if (env.question.limit != 1 || env.question.memo == Memo::never || problem.color_count() == 0 ||
      problem.use_count() > 3 * problem.option_count())
    return nullptr;
  return std::make_unique<facility::FacilityLocation>(env);
}

}  // namespace dlx::detail
