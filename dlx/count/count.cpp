#include "count/memo.hpp"
#include "run/checkpoint.hpp"
#include "run/splitter.hpp"
#include "search/count_by_visiting.hpp"

#include <dlx/count.hpp>
#include <dlx/search.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>

namespace dlx {
namespace detail {
namespace {

/// Works a snapshot down to no open tasks, by memo or by visiting, and keeps the checkpoint.
class Counter {
 public:
  Counter(const Problem& problem, const Settings& settings, const CountQuery& query)
      : problem_(problem), settings_(settings), query_(query), watchdog_(settings) {
    const Task root = root_task(problem, settings);
    check(query.part);
    if (!query.checkpoint.empty())
      checkpoint_.emplace(query.checkpoint, problem, settings, query.part);
    if (auto saved = checkpoint_ ? checkpoint_->load() : std::nullopt) {
      state_ = std::move(*saved);
    } else {
      state_.open = tasks_of_part(problem, root, query.part);
      save(state_);  // A file that cannot be written should be known now, not in an hour.
    }
  }

  Result<BigCount> run() {
    if (!is_done()) {
      if (query_.memo == Memo::never || !memoize())
        state_ = visit(state_, watchdog_.remaining(nodes_), true);
      save(state_);
    }
    const Statistics statistics{nodes_, watchdog_.seconds(), memoized_};
    if (reaches_limit(state_.covers)) return {*query_.limit, Status::limit_reached, statistics};
    if (state_.open.empty()) return {state_.covers, Status::complete, statistics};
    return {std::max(state_.covers, seen_in_trial_), Status::stopped, statistics};
  }

 private:
  /// Longer than most small problems take, and than it would take to plan a sweep of them.
  static constexpr double seconds_of_trial = 0.002;

  [[nodiscard]] bool reaches_limit(const BigCount& covers) const {
    return query_.limit && covers >= *query_.limit;
  }
  [[nodiscard]] bool is_done() const { return state_.open.empty() || reaches_limit(state_.covers); }

  void save(const Snapshot& snapshot) {
    if (checkpoint_) checkpoint_->save(snapshot);
    saved_ = watchdog_.seconds();
  }

  Snapshot visit(const Snapshot& from, const Settings& settings, bool saves) {
    Job job{from.open, {}};
    if (checkpoint_ && saves) {
      job.on_snapshot = [&](const Snapshot& now) { save({from.covers + now.covers, now.open}); };
      job.seconds_between_snapshots = query_.seconds_between_checkpoints;
    }
    auto limit = query_.limit;
    if (limit) *limit -= from.covers.to_uint64().value();
    auto outcome = count_by_visiting(problem_, settings, std::move(job), limit);
    nodes_ += outcome.statistics.nodes;
    outcome.value.covers += from.covers;
    return std::move(outcome.value);
  }

  /// Returns whether the count has ended, either done or stopped. If not, what is open is for
  /// visiting.
  bool memoize() {
    std::optional<Snapshot> trial;
    if (query_.memo == Memo::automatic) {
      Settings settings = watchdog_.remaining(nodes_);
      settings.threads = 1;
      settings.time_limit =
          std::min(settings.time_limit.value_or(seconds_of_trial), seconds_of_trial);
      trial = visit(state_, settings, false);
      seen_in_trial_ = trial->covers;
      if (trial->open.empty() || reaches_limit(trial->covers) || watchdog_.should_stop(nodes_)) {
        state_ = std::move(*trial);
        return true;
      }
    }
    const MemoAttempt last = memoize_tasks();
    // The trial's progress comes as many tasks, each of which would need a sweep of its own.
    const bool stopped = last.outcome == MemoAttempt::Outcome::stopped;
    if (trial && !memoized_ && !is_done() && !(stopped && last.is_vast)) state_ = std::move(*trial);
    return stopped || is_done();
  }

  /// Goes through the open tasks, largest first, until it is clear that visiting is quicker.
  MemoAttempt memoize_tasks() {
    std::vector<Task>& open = state_.open;
    for (std::size_t i = 0; i < open.size(); ++i) {
      while (auto task = split_off_largest(open[i])) open.push_back(std::move(*task));
    }
    std::ranges::stable_sort(open, {}, share);
    MemoAttempt attempt;
    // The tasks from `next` on are left for visiting.
    for (std::size_t next = open.size(); next > 0 && !is_done();) {
      const auto task = open.begin() + static_cast<std::ptrdiff_t>(--next);
      attempt = try_memo(problem_, watchdog_.remaining(nodes_), query_, *task);
      nodes_ += attempt.nodes;
      if (attempt.outcome == MemoAttempt::Outcome::counted) {
        memoized_ = memoized_ || attempt.nodes > 0;
        state_.covers += attempt.covers;
        open.erase(task);
      } else if (attempt.outcome == MemoAttempt::Outcome::too_wide) {
        const std::vector<Task> branches = split_once(problem_, *task);
        open.insert(open.erase(task), branches.begin(), branches.end());
        next += branches.size();
      } else if (attempt.outcome == MemoAttempt::Outcome::stopped || !memoized_) {
        break;
      }
      if (!is_done() && watchdog_.should_stop(nodes_)) {
        attempt.outcome = MemoAttempt::Outcome::stopped;
        break;
      }
      if (watchdog_.seconds() - saved_ >= query_.seconds_between_checkpoints) save(state_);
    }
    return attempt;
  }

  const Problem& problem_;
  const Settings& settings_;
  const CountQuery& query_;
  Watchdog watchdog_;
  std::optional<Checkpoint> checkpoint_;
  double saved_ = 0;
  Snapshot state_;
  BigCount seen_in_trial_;
  std::uint64_t nodes_ = 0;
  bool memoized_ = false;
};

}  // namespace
}  // namespace detail

Result<BigCount> count(const Problem& problem, const Settings& settings, const CountQuery& query) {
  if (query.limit == 0) throw Error("a limit of 0 covers counts nothing; give 1 or more");
  if (query.limit && !query.checkpoint.empty())
    throw Error("a count with a limit cannot keep a checkpoint; drop one of them");
  if (query.limit == 1 && query.part == Part{}) {
    const auto found = solve(problem, settings);
    return {found.value ? 1U : 0U, found.value ? Status::limit_reached : found.status,
            found.statistics};
  }
  return detail::Counter(problem, settings, query).run();
}

}  // namespace dlx
