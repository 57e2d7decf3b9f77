#include "best/bound_search.hpp"
#include "best/rank_by_visiting.hpp"
#include "run/restarts.hpp"

#include <dlx/best.hpp>
#include <dlx/search.hpp>
#include <dlx/watchdog.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace dlx {
namespace detail {
namespace {

/// Costs differ by whole units. At twice this, a few target Sudokus in a thousand take seconds.
constexpr double lowest_temperature = 0.05;
constexpr int most_root_sweeps = 192;

/// Aims at the bound and searches only the options that it leaves, which are few. If no cover is
/// that cheap, the bound has risen, and the next pass aims higher.
class Optimizer {
 public:
  Optimizer(const Problem& problem, const Settings& settings, const BestQuery& query, Task task,
            Subproblem root)
      : problem_(problem),
        watchdog_(settings),
        task_(std::move(task)),
        root_(std::move(root)),
        objective_(problem, root_, query.goal),
        leaderboard_(objective_, query.top),
        pass_{problem, settings, objective_, leaderboard_},
        gains_(settings.threads) {}

  Result<Ranking> run() {
    const bool finished = !may_have_cover() || (price_root() && search_passes());
    return {leaderboard_.ranking(has_floor_ ? std::optional(pass_.floor) : std::nullopt),
            finished ? Status::complete : Status::stopped,
            {nodes_, watchdog_.seconds()}};
  }

 private:
  /// Plain search is far quicker to find some cover, or that there is none. It gets a short try,
  /// or as long as it takes if all covers cost the same.
  bool may_have_cover() {
    Settings settings = watchdog_.remaining(nodes_);
    if (std::ranges::any_of(root_.options,
                            [&](OptionId option) { return objective_.cost(option) != 0; })) {
      settings.node_limit = watchdog_.allowance(nodes_, 10'000 + 2 * problem_.item_count());
      settings.threads = 1;
    }
    const auto found = solve(problem_, settings);
    offer(found);
    return found.value || found.status == Status::stopped;
  }

  /// Branching prices the whole problem for each option it takes, which is slow where thousands of
  /// items have ties. There a plain search among the options within the aim often ends the pass.
  void dive_if_large() {
    constexpr std::size_t large = 2000;
    if (root_.demands.size() < large) return;
    Settings settings = watchdog_.remaining(nodes_);
    settings.node_limit = watchdog_.allowance(nodes_, 2 * root_.demands.size());
    settings.threads = 1;
    std::ranges::copy_if(root_.options, std::back_inserter(settings.forbid),
                         [this](OptionId option) { return pass_.least_with[option] > pass_.aim; });
    offer(solve(problem_, settings));
  }

  void offer(const Result<std::optional<Cover>>& found) {
    nodes_ += found.statistics.nodes;
    if (found.value) leaderboard_.offer(*found.value);
  }

  /// The slack within which a few options for each row lie. It is the scale at which costs matter.
  static double typical_slack(const Relaxation& relaxation, const Bound& bound) {
    std::vector<double> slacks(relaxation.costs().size());
    for (std::size_t column = 0; column < slacks.size(); ++column)
      slacks[column] = bound.slack(column);
    const auto rank = slacks.begin() + static_cast<std::ptrdiff_t>(std::min(
                                           2 * relaxation.rows().size(), slacks.size() * 3 / 4));
    std::ranges::nth_element(slacks, rank);
    return slacks.empty() ? 0 : *rank;
  }

  /// Cools the root's prices from a temperature at which every option has some weight.
  bool price_root() {
    Relaxation relaxation(problem_);
    relaxation.load(root_, objective_);
    pass_.prices = Scaling::even_prices(relaxation);
    Bound best;
    best.compute(relaxation, pass_.prices);
    pass_.floor = has_floor_ ? std::max(pass_.floor, best.least()) : best.least();
    has_floor_ = true;

    double temperature = 1;
    for (std::size_t column = 0; column < root_.options.size(); ++column) {
      temperature = std::max(temperature, best.slack(column) / 4);
    }
    Scaling scaling;
    Bound bound;
    for (; leaderboard_.limit() >= pass_.floor; temperature /= 2) {
      if (watchdog_.should_stop(nodes_)) return false;
      watchdog_.report(0, nodes_);
      scaling.improve(relaxation, temperature, root_sweeps_, pass_.prices);
      bound.compute(relaxation, pass_.prices);
      if (bound.estimate() > best.estimate()) best = bound;
      pass_.floor = std::max(pass_.floor, best.least());
      coldest_ = std::max(lowest_temperature, typical_slack(relaxation, bound) / 100);
      if (temperature <= coldest_) break;
    }
    estimate_ = best.estimate();
    pass_.least_with.resize(problem_.option_count());
    for (std::size_t column = 0; column < root_.options.size(); ++column) {
      pass_.least_with[root_.options[column]] = best.least_with(column);
    }
    return true;
  }

  bool search_passes() {
    std::uint64_t nodes_since_pricing = 0;
    for (double width = 4 * coldest_; leaderboard_.limit() >= pass_.floor; width *= 1.5) {
      // Most problems need only rough prices. One that has outworked them gets better ones.
      if (root_sweeps_ < most_root_sweeps && nodes_since_pricing > 20U * root_sweeps_) {
        root_sweeps_ *= 4;
        pass_.sweeps *= 2;
        nodes_since_pricing = 0;
        if (!price_root()) return false;
        width = 4 * coldest_;
        continue;
      }
      pass_.aim = std::min(pass_.floor + static_cast<Total>(width), leaderboard_.limit());
      pass_.temperature = std::max(coldest_, (static_cast<double>(pass_.aim) - estimate_) / 50);
      dive_if_large();
      const Settings settings = watchdog_.remaining(nodes_);
      const auto outcome =
          detail::run({{task_}, [this](unsigned thread) { return make_worker(thread); }}, settings);
      nodes_ += outcome.statistics.nodes;
      nodes_since_pricing += outcome.statistics.nodes;
      if (outcome.status == Status::stopped) return false;
      pass_.floor = pass_.aim + 1;
      if (leaderboard_.limit() >= pass_.floor && watchdog_.should_stop(nodes_)) return false;
    }
    return true;
  }

  std::unique_ptr<Worker> make_worker(unsigned thread) {
    if (!gains_[thread]) gains_[thread].emplace(problem_.option_count());
    Gains& gains = *gains_[thread];
    return std::make_unique<RestartingWorker>(
        std::make_unique<BoundSearch>(pass_, gains, std::nullopt),
        [this, &gains, thread] { return std::make_unique<BoundSearch>(pass_, gains, thread); },
        task_, 64 + root_.demands.size() / 2);
  }

  const Problem& problem_;
  Watchdog watchdog_;
  Task task_;
  Subproblem root_;
  Objective objective_;
  Leaderboard leaderboard_;
  Pass pass_;
  /// By thread, so that each learns through all passes without a lock.
  std::vector<std::optional<Gains>> gains_;
  int root_sweeps_ = 12;
  bool has_floor_ = false;
  /// The root's bound before rounding, and the temperature at which its prices were left.
  double estimate_ = 0;
  double coldest_ = 1;
  std::uint64_t nodes_ = 0;
};

}  // namespace
}  // namespace detail

Result<Ranking> best(const Problem& problem, const Settings& settings, const BestQuery& query) {
  if (query.top == 0 || query.top > max_top) {
    throw Error(fmt::format("cannot rank {} covers; ask for 1 to {}", query.top, max_top));
  }
  detail::Objective::check(problem);
  detail::Task task = detail::root_task(problem, settings);
  auto root = detail::restrict_to(problem, task);
  if (!root) return {{.count = query.prune ? std::nullopt : std::optional<std::uint64_t>(0)}};
  if (!query.prune) {
    return rank_by_visiting(problem, settings, task, detail::Objective(problem, *root, query.goal),
                            query.top);
  }
  return detail::Optimizer(problem, settings, query, std::move(task), std::move(*root)).run();
}

}  // namespace dlx
