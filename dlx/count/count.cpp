#include "count/memo.hpp"
#include "run/checkpoint.hpp"
#include "run/splitter.hpp"
#include "search/count_by_visiting.hpp"

#include <dlx/count.hpp>
#include <dlx/search.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <utility>

namespace dlx {
namespace detail {
namespace {

/// Works a snapshot down to no open tasks, by memo or by visiting, and keeps the checkpoint.
class Counter {
  using Outcome = MemoAttempt::Outcome;

 public:
  Counter(const Problem& problem, const Settings& settings, const CountQuery& query)
      : problem_(problem), query_(query), watchdog_(settings) {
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
    if (!is_done(state_)) {
      if (query_.memo == Memo::automatic) choose_method();
      if (query_.memo == Memo::always) memoize_tasks();
      if (!has_ended()) state_ = visit(state_, watchdog_.remaining(nodes_), true);
      save(state_);
    }
    const Statistics statistics{nodes_, watchdog_.seconds(), memoized_};
    if (reaches_limit(state_.covers)) return {*query_.limit, Status::limit_reached, statistics};
    if (state_.open.empty()) return {state_.covers, Status::complete, statistics};
    return {std::max(state_.covers, seen_in_trial_), Status::stopped, statistics};
  }

 private:
  [[nodiscard]] bool reaches_limit(const BigCount& covers) const {
    return query_.limit && covers >= *query_.limit;
  }
  [[nodiscard]] bool is_done(const Snapshot& snapshot) const {
    return snapshot.open.empty() || reaches_limit(snapshot.covers);
  }
  /// Every run does some work, however low its limits, so that reruns of a checkpoint get through.
  [[nodiscard]] bool has_ended() const {
    return is_done(state_) || (nodes_ > 0 && watchdog_.should_stop(nodes_));
  }

  void save(const Snapshot& snapshot) {
    if (checkpoint_) checkpoint_->save(snapshot);
    saved_ = watchdog_.seconds();
  }

  Snapshot visit(const Snapshot& from, const Settings& settings, bool saves,
                 const Interlude& interlude = {}) {
    Job job{from.open, {}};
    if (checkpoint_ && saves) {
      job.on_snapshot = [&](const Snapshot& now) { save({from.covers + now.covers, now.open}); };
      job.seconds_between_snapshots = query_.seconds_between_checkpoints;
    }
    auto limit = query_.limit;
    if (limit) *limit -= from.covers.to_uint64().value();
    auto outcome = count_by_visiting(problem_, settings, std::move(job), limit, interlude);
    nodes_ += outcome.statistics.nodes;
    outcome.value.covers += from.covers;
    return std::move(outcome.value);
  }

  /// Visits for a moment, then tries the memo. Whatever that leaves open is for visiting.
  void choose_method() {
    // Longer than most small problems take, and than it would take to plan a sweep of them.
    constexpr double seconds_of_trial = 0.002;
    Settings brief = watchdog_.remaining(nodes_);
    brief.time_limit = std::min(brief.time_limit.value_or(seconds_of_trial), seconds_of_trial);
    brief.threads = 1;
    Snapshot trial = visit(state_, brief, false);
    seen_in_trial_ = trial.covers;
    if (is_done(trial) || watchdog_.should_stop(nodes_)) {
      state_ = std::move(trial);
      return;
    }
    const MemoAttempt last = memoize_tasks();
    // The trial's progress comes as many tasks, each of which would need a sweep of its own.
    if (memoized_ || is_done(state_) || (last.outcome == Outcome::stopped && last.is_vast)) return;
    const Snapshot whole = std::exchange(state_, std::move(trial));
    if (last.outcome == Outcome::too_slow && whole.open.size() == 1 && !has_ended())
      visit_and_retry(whole, last.seconds_given);
  }

  /// An estimate is too rough to stake much on. So as visiting goes on, a sweep of the whole gets
  /// ever longer tries, each a small share of the time that has really passed.
  void visit_and_retry(const Snapshot& whole, double last_try) {
    constexpr double share_of_time = 0.08;
    const double began = watchdog_.seconds();
    double next_try = std::max(2 * last_try, 0.001);
    MemoAttempt attempt;
    std::uint64_t sweep_nodes = 0;
    const auto retry = [&] {
      if (attempt.outcome != Outcome::too_slow ||
          share_of_time * (watchdog_.seconds() - began) < next_try)
        return false;
      Settings settings = watchdog_.remaining(nodes_ + sweep_nodes);
      settings.on_progress = nullptr;  // Another thread may be reporting.
      attempt = try_sweep(problem_, settings, query_, whole.open.front(), next_try);
      sweep_nodes += attempt.nodes;
      next_try *= 4;
      return attempt.outcome == Outcome::counted;
    };
    state_ = visit(state_, watchdog_.remaining(nodes_), true, retry);
    nodes_ += sweep_nodes;
    memoized_ = attempt.outcome == Outcome::counted;
    if (memoized_) state_ = {whole.covers + attempt.covers, {}};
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
    for (std::size_t next = open.size(); next > 0 && !is_done(state_);) {
      const auto task = open.begin() + static_cast<std::ptrdiff_t>(--next);
      attempt = try_memo(problem_, watchdog_.remaining(nodes_), query_, *task);
      nodes_ += attempt.nodes;
      if (attempt.outcome == Outcome::counted) {
        memoized_ = memoized_ || attempt.nodes > 0;
        state_.covers += attempt.covers;
        open.erase(task);
      } else if (attempt.outcome == Outcome::too_wide) {
        const std::vector<Task> branches = split_once(problem_, *task);
        open.insert(open.erase(task), branches.begin(), branches.end());
        next += branches.size();
      } else if (attempt.outcome == Outcome::stopped || !memoized_) {
        break;
      }
      if (!is_done(state_) && watchdog_.should_stop(nodes_)) {
        attempt.outcome = Outcome::stopped;
        break;
      }
      if (watchdog_.seconds() - saved_ >= query_.seconds_between_checkpoints) save(state_);
    }
    return attempt;
  }

  const Problem& problem_;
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
