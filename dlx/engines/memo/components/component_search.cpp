#include "engines/memo/components/component_search.hpp"

#include "engines/memo/components/descent.hpp"
#include "engines/memo/values/counts.hpp"

namespace dlx::detail::memo {
namespace {

/// The search counts as it goes. Any other value is worked out from its edges at the end.
class ComponentSearch : public Circuit {
 public:
  ComponentSearch(Context& context, const Problem& problem, const Subproblem& subproblem,
                  const Request& request, std::span<const float> heights)
      : context_(context),
        kind_(request.kind),
        options_(subproblem.options),
        incidence_(context, problem, subproblem) {
    if (request.keeps_records || dynamic_cast<const Counts*>(&kind_) == nullptr)
      wiring_ = {budgeted<Edge>(context), incidence_.column_count() + 1};
    descents_.resize(wiring_ ? 1 : std::min(request.threads, context.tuning().memo.most_threads));
    cache_.emplace(context, static_cast<unsigned>(descents_.size()));
    for (const OptionId option : options_) heights_.push_back(heights[option]);
  }

  Work step() override {
    const Tuning::Memo& tuning = context_.tuning().memo;
    const bool is_shared = descents_.size() > 1 && spent_ >= tuning.shared_search_a_step;
    if (is_shared) context_.note("shared components");
    std::vector<Work> done(is_shared ? descents_.size() : 1);
    Context::in_parallel(done.size(), [&](std::size_t thread) {
      if (!descents_[thread]) {
        descents_[thread] = std::make_unique<Descent>(context_, incidence_, heights_, cache_.value(),
                                                      wiring_ ? &*wiring_ : nullptr, thread);
        done[thread] = 60 * incidence_.entry_count();
      }
      done[thread] += descents_[thread]->advance(is_shared ? tuning.shared_search_a_step
                                                           : tuning.search_a_step);
    });
    spent_ += std::ranges::max(done);
    for (const auto& descent : descents_) {
      if (descent && descent->outcome()) return std::ranges::max(done) + conclude(*descent->outcome());
    }
    return std::ranges::max(done);
  }

  [[nodiscard]] bool is_done() const override { return descents_.empty(); }
  [[nodiscard]] std::optional<Entry> result() const override { return result_; }
  void rewind(const std::function<void(const Record&)>& visit) override { visit(record_.value()); }

 private:
  Work conclude(Outcome outcome) {
    context_.note("components");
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

  Context& context_;
  const Values& kind_;
  std::span<const OptionId> options_;
  Incidence incidence_;
  /// By column.
  std::vector<float> heights_;
  std::optional<Cache> cache_;
  std::optional<Wiring> wiring_;
  std::vector<std::unique_ptr<Descent>> descents_;
  Work spent_ = 0;
  std::vector<Choice> choices_;
  std::optional<Record> record_;
  std::optional<Entry> result_;
};

}  // namespace

std::unique_ptr<Circuit> make_component_search(Context& context, const Problem& problem,
                                               const Subproblem& subproblem, const Request& request,
                                               std::span<const float> heights) {
  return std::make_unique<ComponentSearch>(context, problem, subproblem, request, heights);
}

}  // namespace dlx::detail::memo
