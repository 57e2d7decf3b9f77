#include "core/search/random_walk.hpp"
#include "engines/tree_dp/answers.hpp"
#include "engines/tree_dp/forms.hpp"
#include "engines/tree_dp/tuning.hpp"

#include <algorithm>

namespace dlx::detail::tree_dp {
namespace {

/// A guess at the leaves of the search tree, at most 2^50.
std::uint64_t tree_size(const EngineContext& env) {
  UndoableLinks links(env.context);
  if (!links.load(env.question.problem, env.question.root)) return 0;
  const BigCount most = std::uint64_t{1} << 50;
  return std::min(guess_leaves(links, env.tuning<TreeDpTuning>().walks), most).to_uint64().value();
}

/// Whether a breadth-first search of the items takes many steps, and meets only a few in each. So
/// it is with a chain, or with many small parts.
bool is_thin(const Incidence& root, std::size_t widest) {
  if (root.row_count() < 20 * widest || root.has_weights()) return false;
  std::vector<bool> has_row(root.row_count());
  std::vector<bool> has_column(root.column_count());
  std::vector<Incidence::Index> layer;
  for (Incidence::Index start = 0; start < root.row_count(); ++start) {
    if (has_row[start]) continue;
    has_row[start] = true;
    for (layer = {start}; !layer.empty();) {
      for (const Incidence::Index row : std::exchange(layer, {})) {
        for (const Incidence::Index column : root.columns(row)) {
          if (has_column[column]) continue;
          has_column[column] = true;
          for (const auto [next, color] : root.entries(column)) {
            if (!has_row[next]) layer.push_back(next);
            has_row[next] = true;
          }
        }
        if (layer.size() > widest) return false;
      }
    }
  }
  return true;
}

class ForRoot : public Engine {
  using Kind = Question::Kind;

 public:
  explicit ForRoot(const EngineContext& env) : env_(env), kind_(env.question.kind) {}

  [[nodiscard]] TurnRequest request() const override {
    const auto& tuning = env_.tuning<TreeDpTuning>();
    if (has_ended_ || (only_refutes() && env_.findings.has_cover()))
      return {TurnRequest::State::retired};
    TurnRequest request = value_ ? value_->request()
                                 : TurnRequest{.set_up = TaskValue::work_to_start(env_),
                                               .budget_share = tuning.budget_share};
    if (only_refutes()) request.budget_share = 0;
    if (kind_ == Kind::best && !is_thin_)
      return {.set_up = env_.root.work_to_load(), .budget_share = 1};
    if (is_thin_ == true &&
        (!value_ || value_->spent() < tuning.starts_if_thin * TaskValue::work_to_start(env_)))
      return {TurnRequest::State::urgent};
    if (kind_ == Kind::best) {
      request.priority *= tuning.priority_in_ranking;
      request.set_up *= tuning.starts_in_ranking;
    }
    return request;
  }

  Work advance(Work budget) override {
    if (kind_ == Kind::best && !is_thin_) return glance();
    Work spent = value_ ? 0 : start();
    TaskValue& value = value_.value();
    while (!value.is_done() && !value.has_given_up() && !is_too_dear(value)) {
      if (spent >= budget || env_.should_pause()) return spent;
      spent += value.step();
    }
    has_ended_ = true;
    try {
      if (value.is_done()) value.result() ? answer_->tell(value) : env_.findings.settle_count(0);
    } catch (const MemoryBudget::Exhausted&) {
      // Another engine can take over only from the first draw.
      if (kind_ == Kind::sample && env_.findings.shown() > 0) env_.context.stop(StopReason::memory);
    }
    return spent;
  }

 private:
  [[nodiscard]] bool only_refutes() const { return kind_ == Kind::find || kind_ == Kind::list; }

  /// Other engines would spend long on a large ranking before its turn came.
  Work glance() {
    Work work = 0;
    const Incidence* const root = env_.root.load(work);
    is_thin_ = root != nullptr && is_thin(*root, env_.tuning<TreeDpTuning>().widest_thin_layer);
    if (is_thin_ == true) env_.context.note("thin problem");
    return work;
  }

  Work start() {
    const auto& tuning = env_.tuning<TreeDpTuning>();
    answer_ = make_answer(env_);
    value_.emplace(env_.context, env_.question.problem, env_.question.root, answer_->request(),
                   kind_ == Kind::sample || kind_ == Kind::tally);
    if (kind_ == Kind::sample) {
      most_work_ = tuning.sample_a_use * env_.question.problem.use_count() +
                   tuning.sample_a_leaf * tree_size(env_);
    }
    return TaskValue::work_to_start(env_);
  }

  /// The ways of sampling draw different covers from one seed. So the choice between them must not
  /// depend on how the other engines fare, as that differs by kernel and threads.
  [[nodiscard]] bool is_too_dear(const TaskValue& value) const {
    return value.spent() > most_work_ ||
           (only_refutes() && value.most_keys() > env_.tuning<TreeDpTuning>().most_keys_to_refute);
  }

  EngineContext env_;
  Kind kind_;
  std::unique_ptr<Answer> answer_;
  std::optional<TaskValue> value_;
  Work most_work_ = unlimited;
  std::optional<bool> is_thin_;
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Engine> make_for_root(const EngineContext& env) {
  return std::make_unique<ForRoot>(env);
}

}  // namespace dlx::detail::tree_dp
