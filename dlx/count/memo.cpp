#include "count/memo.hpp"

#include "count/components.hpp"
#include "count/prober.hpp"
#include "count/sweep.hpp"

#include <dlx/watchdog.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <unordered_map>

namespace dlx::detail {
namespace {

using Outcome = MemoAttempt::Outcome;

/// Of the time that visiting looks set to take, the share for probing, and again for a sweep. It is
/// small because short probes miss the gains of breadth-first search, and can be 20 times too high.
constexpr long double share_of_estimate = 0.005L;
/// Components this small are swept together; a larger one may be better visited.
constexpr std::size_t small_component = 64;

Problem as_problem(const Problem& whole, const Subproblem& subproblem) {
  Problem problem;
  std::unordered_map<ItemId, ItemId> items;
  for (const auto [item, least, most] : subproblem.demands)
    items[item] = problem.add_primary(whole.name(item), {least, most});
  std::vector<Use> uses;
  for (const OptionId option : subproblem.options) {
    uses.clear();
    for (const Use use : whole.uses(option)) {
      const auto [entry, is_new] = items.try_emplace(use.item);
      if (is_new) entry->second = problem.add_secondary(whole.name(use.item));
      uses.push_back(use.color == 0 ? entry->second
                                    : problem.colored(entry->second, whole.color_name(use)));
    }
    problem.add_option(uses);
  }
  return problem;
}

/// The large components, after one that holds all the small ones, if there are any.
std::vector<Subproblem> factors_of(const Problem& problem, const Subproblem& subproblem) {
  std::vector<Subproblem> factors(1);
  for (Subproblem& component : components(problem, subproblem)) {
    if (component.options.size() > small_component) {
      factors.push_back(std::move(component));
      continue;
    }
    std::ranges::copy(component.demands, std::back_inserter(factors[0].demands));
    std::ranges::copy(component.options, std::back_inserter(factors[0].options));
  }
  if (factors[0].demands.empty()) factors.erase(factors.begin());
  return factors;
}

class Attempt {
 public:
  Attempt(const Problem& problem, const Settings& settings, const CountQuery& query)
      : problem_(problem), settings_(settings), query_(query), watchdog_(settings) {}

  MemoAttempt run(const Task& task) {
    if (!load(task) || multiply_factors()) return attempt_;
    if (watchdog_.should_stop(attempt_.nodes)) return {Outcome::stopped, 0, attempt_.nodes, true};
    const long double seconds = query_.memo == Memo::always ? HUGE_VALL : seconds_to_visit(task);
    attempt_.is_vast = seconds > 10'000;
    if (watchdog_.should_stop(attempt_.nodes))
      return {Outcome::stopped, 0, attempt_.nodes, attempt_.is_vast};
    // While the stake is only milliseconds, it may be a larger share.
    sweep(std::max(share_of_estimate * seconds, std::min(5 * share_of_estimate * seconds, 0.02L)));
    return attempt_;
  }

  MemoAttempt run_sweep(const Task& task, double seconds) {
    if (load(task)) sweep(seconds);
    return attempt_;
  }

 private:
  /// False if forced moves alone settle the count.
  bool load(const Task& task) {
    UndoableLinks links;
    const bool is_alive = links.load(problem_, task);
    if (is_alive) links.describe(subproblem_);
    if (!subproblem_.options.empty()) return true;
    attempt_ = {Outcome::counted, is_alive ? 1U : 0U};
    return false;
  }

  /// False if the subproblem is not a product, or is better not treated as one.
  bool multiply_factors() {
    const std::vector<Subproblem> factors = factors_of(problem_, subproblem_);
    if (factors.size() < 2) return false;
    // A checkpoint cannot hold half a product, so a long one is left to the search, which it can.
    const double patience = query_.checkpoint.empty()
                                ? HUGE_VAL
                                : 20 * std::max(query_.seconds_between_checkpoints, 1.0);
    BigCount product = 1;
    for (std::size_t i = 0; i < factors.size() && product != 0; ++i) {
      Settings settings = watchdog_.remaining(attempt_.nodes);
      settings.force.clear();
      settings.forbid.clear();
      settings.time_limit = std::min(settings.time_limit.value_or(HUGE_VAL),
                                     std::max(patience - watchdog_.seconds(), 0.0));
      // A factor cut off at the limit still brings the product to the limit.
      const auto factor =
          count(as_problem(problem_, factors[i]), settings,
                {.limit = query_.limit, .memo = query_.memo, .memory_limit = query_.memory_limit});
      attempt_.nodes += factor.statistics.nodes;
      if (factor.status == Status::stopped) {
        attempt_.outcome = Outcome::stopped;
        return watchdog_.should_stop(attempt_.nodes);
      }
      product *= factor.value;
    }
    attempt_ = {Outcome::counted, product, attempt_.nodes};
    return true;
  }

  [[nodiscard]] long double seconds_to_visit(const Task& task) const {
    constexpr double seconds_a_probe = 1e-4;
    constexpr long double longest = 0.012L;
    constexpr long double beyond_visiting = 1e18L;
    // Most walks die early in a sparse tree, so fewer say little.
    constexpr std::uint64_t least_probes = 8;
    Prober prober(problem_, settings_, task, 0, seconds_a_probe);
    const double began = watchdog_.seconds();
    Estimate estimate;
    long double allowed = 0;
    do {
      prober.probe(beyond_visiting);
      estimate = prober.estimate();
      allowed = estimate.probes < least_probes
                    ? longest
                    : std::min(share_of_estimate * estimate.seconds, longest);
    } while (!prober.is_exact() && watchdog_.seconds() - began < allowed &&
             !watchdog_.should_stop(attempt_.nodes));
    if (!query_.limit) return estimate.seconds;
    return estimate.seconds * std::min(1.0L, static_cast<long double>(*query_.limit) /
                                                 std::max(estimate.covers, 1.0L));
  }

  void sweep(long double seconds) {
    constexpr long double seconds_to_plan_a_use = 2e-7L;
    attempt_.outcome = Outcome::too_slow;
    attempt_.seconds_given = static_cast<double>(std::min(seconds, 1e18L));
    if (seconds <= seconds_to_plan_a_use * use_count(problem_, subproblem_)) return;
    const long double deadline = watchdog_.seconds() + seconds;
    const auto plan = Plan::make(problem_, subproblem_);
    if (!plan) {
      attempt_.outcome = Outcome::no_plan;
      return;
    }
    MemoryBudget budget(query_.memory_limit);
    Sweep sweep(*plan, budget, settings_.threads, [&](std::size_t layer) {
      const std::uint64_t nodes = attempt_.nodes + sweep.nodes();
      watchdog_.report(static_cast<double>(layer) / static_cast<double>(plan->layer_count()),
                       nodes);
      if (watchdog_.should_stop(nodes)) attempt_.outcome = Outcome::stopped;
      return attempt_.outcome == Outcome::stopped || watchdog_.seconds() > deadline;
    });
    try {
      Sweep::Front front = sweep.start();
      sweep.advance(front, 0, plan->layer_count());
      attempt_.covers = Sweep::total(front);
      attempt_.outcome = Outcome::counted;
    } catch (const MemoryBudget::Exhausted&) {
      attempt_.outcome = Outcome::too_wide;
    } catch (const std::bad_alloc&) {
      attempt_.outcome = Outcome::too_wide;
    } catch (const Sweep::Stopped&) {  // The outcome is already set.
    }
    attempt_.nodes += sweep.nodes();
  }

  const Problem& problem_;
  const Settings& settings_;
  const CountQuery& query_;
  Watchdog watchdog_;
  Subproblem subproblem_;
  MemoAttempt attempt_;
};

}  // namespace

MemoAttempt try_memo(const Problem& problem, const Settings& settings, const CountQuery& query,
                     const Task& task) {
  return Attempt(problem, settings, query).run(task);
}

MemoAttempt try_sweep(const Problem& problem, const Settings& settings, const CountQuery& query,
                      const Task& task, double seconds) {
  return Attempt(problem, settings, query).run_sweep(task, seconds);
}

}  // namespace dlx::detail
