#include "engines/tree_dp/task_value.hpp"

#include "core/undoable_links.hpp"
#include "engines/tree_dp/tuning.hpp"
#include "engines/tree_dp/values/counts.hpp"

namespace dlx::detail::tree_dp {
namespace {

bool are_distinct_and_open(const Task& steps, const Subproblem& subproblem) {
  std::vector<OptionId> options;
  for (const Step& step : steps) options.push_back(step.option);
  return options.empty() || std::ranges::includes(sorted(subproblem.options), sorted(options));
}

}  // namespace

TaskValue::TaskValue(Context& context, const Problem& problem, const Task& task,
                     const Request& request, bool may_search)
    : context_(context), problem_(problem), request_(request) {
  const auto fork = task.begin() + static_cast<std::ptrdiff_t>(first_fork(task));
  {
    UndoableLinks links(context);
    is_dead_end_ = !links.load(problem, std::span(task.begin(), fork));
    if (is_dead_end_) return;
    links.describe(subproblem_);
  }
  Task forks(fork, task.end());
  may_search_ =
      may_search && forks.empty() && context.tuning<TreeDpTuning>().most_lead_of_search > 0;
  may_sweep_ = are_distinct_and_open(forks, subproblem_);
  if (may_sweep_) planner_.emplace(context, problem, subproblem_, request.kind, std::move(forks));
}

Work TaskValue::work_to_start(const EngineContext& env) {
  const Problem& problem = env.question.problem;
  return env.tuning<TreeDpTuning>().start_a_use * (problem.use_count() + problem.item_count());
}

Work TaskValue::step() {
  const bool searches = is_turn_of_search();
  Work work = 1;
  try {
    work += searches ? step_search() : step_sweep();
  } catch (const MemoryBudget::Exhausted&) {
    (searches ? may_search_ : may_sweep_) = false;
  }
  (searches ? spent_on_search_ : spent_on_sweep_) += work;
  if (!may_sweep_) sweep_.reset();
  if (!may_search_) search_.reset();
  return work;
}

bool TaskValue::is_turn_of_search() {
  if (!may_search_ || !may_sweep_) return may_search_;
  if (!planner_.value().has_looked_around()) return false;
  const auto& tuning = context_.tuning<TreeDpTuning>();
  if (spent() >= review_at_) {
    review_at_ = spent() + spent() / 16;
    const double left = work_left_of_sweep();
    const bool is_favorite = search_ && tuning.doubt_of_search * search_->forecast() < left;
    allowance_ = (is_favorite ? 1 : tuning.share_of_search) * left;
  }
  const auto so_far =
      static_cast<double>(spent_on_search_ + tuning.start_a_use * problem_.use_count());
  return so_far <
         std::min(allowance_, tuning.most_lead_of_search * static_cast<double>(spent_on_sweep_));
}

Work TaskValue::step_sweep() {
  Planner& planner = planner_.value();
  if (!planner.is_done()) return planner.step();
  const std::optional<Plan>& plan = planner.plan();
  may_sweep_ = plan.has_value();
  if (!plan) return 0;
  if (!sweep_) sweep_.emplace(context_, *plan, request_);
  const Work work = sweep_->step();
  if (!sweep_->is_done()) return work;
  winner_ = &*sweep_;
  may_search_ = false;
  return work;
}

Work TaskValue::step_search() {
  Work work = 0;
  if (!search_) {
    search_.emplace(context_, problem_, subproblem_, request_, planner_.value().heights(work));
    return work;
  }
  work = search_->step();
  if (!search_->is_done()) return work;
  winner_ = &*search_;
  may_sweep_ = false;
  return work;
}

double TaskValue::work_left_of_sweep() const {
  return sweep_ ? sweep_->forecast() : planner_.value().bound();
}

TurnRequest TaskValue::request() const {
  const auto& tuning = context_.tuning<TreeDpTuning>();
  if (is_done()) return {.forecast = 0};
  std::optional<double> left;
  if (may_sweep_ && planner_.value().plan()) left = work_left_of_sweep();
  if (!search_) return {.forecast = left, .budget_share = left ? 0 : tuning.budget_share};
  const double of_search = tuning.doubt_of_search * search_->forecast();
  if (left && *left <= of_search) return {.forecast = left};
  // Backtracking's forecast is far too low where the covers of components multiply.
  return {.forecast = of_search,
          .budget_share = tuning.budget_share_without_plan * (1 + search_->yield())};
}

BigCount TaskValue::count() const {
  const auto found = result();
  return found ? as<Counts>(*found->node.values)[found->entry] : 0;
}

}  // namespace dlx::detail::tree_dp
