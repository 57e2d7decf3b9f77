#include "engines/tree_dp/components/component_search.hpp"

#include "engines/tree_dp/tuning.hpp"
#include "engines/tree_dp/values/counts.hpp"

namespace dlx::detail::tree_dp {

ComponentSearch::ComponentSearch(Context& context, const Problem& problem,
                                 const Subproblem& subproblem, const Request& request,
                                 std::span<const float> heights)
    : context_(context),
      kind_(request.kind),
      options_(subproblem.options),
      incidence_(context, problem, subproblem) {
  if (request.keeps_records || dynamic_cast<const Counts*>(&kind_) == nullptr)
    wiring_ = {budgeted<Edge>(context), incidence_.column_count() + 1};
  descents_.resize(
      wiring_ ? 1 : std::min(request.threads, context.tuning<TreeDpTuning>().most_threads));
  cache_.emplace(context, static_cast<unsigned>(descents_.size()));
  for (const OptionId option : options_) heights_.push_back(heights[option]);
}

Work ComponentSearch::step() {
  const auto& tuning = context_.tuning<TreeDpTuning>();
  const bool is_shared = descents_.size() > 1 && spent_ >= tuning.shared_search_a_step;
  if (is_shared) context_.note("shared components");
  const Work work = Context::in_parallel(is_shared ? descents_.size() : 1, [&](std::size_t thread) {
    std::unique_ptr<Descent>& descent = descents_[thread];
    const Work set_up = descent ? 0 : 60 * incidence_.entry_count();
    if (!descent) {
      descent = std::make_unique<Descent>(context_, incidence_, heights_, cache_.value(),
                                          wiring_ ? &*wiring_ : nullptr, thread);
    }
    return set_up +
           descent->advance(is_shared ? tuning.shared_search_a_step : tuning.search_a_step);
  });
  spent_ += work;
  for (const auto& descent : descents_) {
    if (const auto outcome = descent ? descent->outcome() : std::nullopt)
      return work + conclude(*outcome);
  }
  return work;
}

double ComponentSearch::forecast() const {
  const double done = descents_.front() ? descents_.front()->fraction() : 0;
  return static_cast<double>(spent_ + 1) * (1 - done) / std::max(done, 1e-100);
}

double ComponentSearch::yield() const {
  return descents_.front()
             ? static_cast<double>(descents_.front()->most_covers()) / static_cast<double>(spent_)
             : 0;
}

Work ComponentSearch::conclude(const Outcome& outcome) {
  context_.note("component search");
  descents_.clear();
  cache_.reset();
  if (outcome.count == 0) return 0;
  if (!wiring_) {
    auto counts = std::make_shared<Counts>(context_);
    counts->add(0, outcome.count);
    result_ = {{.values = std::move(counts)}};
    return 0;
  }
  choices_.resize(1);
  for (const OptionId& option : options_) choices_.push_back({{&option, 1}, 1});
  const Node node{0, kind_.fresh(), choices_};
  node.values->assign(choices_);
  result_ = {node, outcome.entry};
  const Record& record = record_.emplace(Record{node, node, node, std::move(wiring_->edges)});
  return node.values->follow(wiring_->entries, record.edges, *node.values, *node.values);
}

}  // namespace dlx::detail::tree_dp
