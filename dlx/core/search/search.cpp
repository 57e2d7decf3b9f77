#include "core/search/search.hpp"

#include "core/search/tuning.hpp"

#include <cassert>
#include <utility>

namespace dlx::detail {

Search::Search(const Problem& problem, bool is_reused)
    : problem_(problem), is_reused_(is_reused), simd_(problem) {
  for (ItemId item = 0; item < problem.item_count(); ++item)
    primary_items_ += problem.is_primary(item) ? 1 : 0;
}

void Search::prepare(Context& context, Style style, CoverBatch* covers) {
  context_ = &context;
  is_watched_ = context.is_watched();
  wanted_ = context.settings().engine;
  covers_ = covers;
  simd_.prepare(context, breadth_for(style), covers);
  links_work_counted_ = links_.links().work();
  loads_ = 0;
  stage_ = Stage::exhausted;
  done_ = {};
}

Breadth Search::breadth_for(Style style) const {
  const auto& tuning = context_->tuning<SearchTuning>();
  if (is_watched_ || style == Style::depth_first) return Breadth::never();
  const std::uint64_t dive =
      problem_.item_count();  // So that a first cover comes before any is given up.
  if (context_->settings().node_limit) return {dive + tuning.limited_depth_first, 0};
  if (style == Style::exhaustive) return {};
  return {dive + tuning.cautious_depth_first, tuning.cautious_breadth, tuning.options_to_finish};
}

void Search::start(const Task& task) {
  task_ = task;
  uses_links_ = false;
  stage_ = Stage::loading;
}

// A search that gets a second task will get many, and they can all share one packing.
bool Search::hold_whole_problem() {
  if (++loads_ == 1 && !is_reused_) return false;
  uses_an_option_ = problem_.use_count() / std::max<std::size_t>(problem_.option_count(), 1);
  if (!suits_simd(primary_items_, problem_.option_count())) return false;
  if (holds_whole_problem_) return true;
  context_->note("whole packing");
  Tally uncounted;  // Or the course of a run would depend on those before it.
  simd_.start(restrict_to(*context_, problem_, {}).value(), uncounted);
  return holds_whole_problem_ = true;
}

void Search::load() {
  const std::size_t plain_steps = first_fork(task_);
  const bool has_forks = plain_steps < task_.size();
  if (!has_forks && hold_whole_problem()) {
    stage_ = simd_.restart(task_, done_) ? Stage::in_simd : Stage::exhausted;
    return;
  }
  done_.work += 2 * (problem_.use_count() + problem_.item_count() + task_.size());
  auto subproblem = restrict_to(*context_, problem_, std::span(task_).first(plain_steps));
  stage_ = Stage::exhausted;
  if (!subproblem) return;
  const std::size_t options = subproblem->options.size();
  uses_an_option_ = use_count(problem_, *subproblem) / std::max<std::size_t>(options, 1);
  uses_links_ = has_forks || !suits_simd(subproblem->demands.size(), options);
  if (!uses_links_) return start_simd(*subproblem);
  links_.start(*context_, problem_, *subproblem);
  stage_ = Stage::at_links_node;
  if (!has_forks) return;
  context_->note("replay");
  if (!links_.replay(*context_, *subproblem, std::span(task_).subspan(plain_steps)))
    stage_ = Stage::leaving_links_node;
  task_.resize(plain_steps);
}

void Search::start_simd(const Subproblem& subproblem) {
  holds_whole_problem_ = false;
  simd_.start(subproblem, done_);
  stage_ = Stage::in_simd;
}

bool Search::suits_simd(std::size_t items, std::size_t options) const {
  if (wanted_ == dlx::Engine::links || !SimdSearch::can_hold(items, options)) return false;
  const auto& tuning = context_->tuning<SearchTuning>();
  return wanted_ == dlx::Engine::simd || options <= tuning.options_always_packed ||
         items <= tuning.packed_items_a_use * uses_an_option_;
}

Halt Search::advance(Tally limit) {
  assert(context_ != nullptr && done_.covers < limit.covers);
  while (true) {
    switch (stage_) {
      case Stage::loading:
        load();
        break;
      case Stage::in_simd:
        if (const Halt halt = simd_.advance(done_, limit); halt != Halt::exhausted) return halt;
        stage_ = uses_links_ ? Stage::leaving_links_node : Stage::exhausted;
        break;
      case Stage::at_links_node:
        count_work_of_links();
        if (done_.nodes >= limit.nodes || done_.work >= limit.work) return Halt::enough_effort;
        if (visit_links_node() && done_.covers == limit.covers) return Halt::enough_covers;
        break;
      case Stage::leaving_links_node:
        stage_ = links_.next_branch() ? Stage::at_links_node : Stage::exhausted;
        done_.nodes += links_.take_dead_ends();
        if (is_watched_ && stage_ == Stage::at_links_node) context_->show(links_.step_of_branch());
        break;
      case Stage::exhausted:
        count_work_of_links();
        return Halt::exhausted;
    }
  }
}

inline void Search::count_work_of_links() {
  done_.work += links_.links().work() - std::exchange(links_work_counted_, links_.links().work());
}

/// Returns whether the node is a cover.
inline bool Search::visit_links_node() {
  if (suits_simd(links_.links().active_items(), links_.links().live_options())) {
    context_->note("hand-over");
    links_.describe(*context_, subproblem_);
    done_.work += 4 * subproblem_.taken.size() + 10 * uses_an_option_ * subproblem_.options.size();
    start_simd(subproblem_);
    return false;
  }
  ++done_.nodes;
  stage_ = Stage::leaving_links_node;
  const LinksSearch::Outcome outcome = links_.expand();
  if (is_watched_) context_->show(links_.step_of(outcome));
  if (outcome != LinksSearch::Outcome::solved) return false;
  ++done_.covers;
  if (covers_ == nullptr) return true;
  links_.list_taken(subproblem_.taken);
  done_.work += 4 * subproblem_.taken.size();
  covers_->add(subproblem_.taken);
  return true;
}

Task Search::remainder() const {
  assert(stage_ == Stage::loading || stage_ == Stage::at_links_node || stage_ == Stage::in_simd);
  Task task = task_;
  if (uses_links_) links_.append_path(task);
  if (stage_ == Stage::in_simd) simd_.append_remainder(task);
  return task;
}

}  // namespace dlx::detail
