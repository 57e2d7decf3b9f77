#include "count/prober.hpp"

#include <dlx/watchdog.hpp>

#include <cmath>
#include <limits>
#include <utility>

namespace dlx {
namespace detail {
namespace {

/// Stands in for a measurement where a walk reaches a leaf by itself.
constexpr long double seconds_a_leaf = 1e-7L;

}  // namespace

void Prober::Mean::add(long double sample, std::uint64_t count) {
  const long double step = sample - value;
  value += step / static_cast<long double>(count);
  squares += step * (sample - value);
}

long double Prober::Mean::error(std::uint64_t count) const {
  const auto samples = static_cast<long double>(count);
  return count < 2 ? value : std::sqrt(squares / (samples - 1) / samples);
}

Prober::Prober(const Problem& problem, const Settings& settings, Task task, std::uint64_t seed,
               double seconds_a_probe)
    : task_(std::move(task)),
      has_root_(links_.load(problem, task_)),
      search_(problem, settings, Search::Appetite::all, nullptr),
      random_(seed),
      seconds_a_probe_(seconds_a_probe),
      is_exact_(!has_root_) {}

std::size_t Prober::step(Task& path, bool& alive) {
  ++steps_;
  const UndoableLinks::Branches branches = links_.branches();
  if (branches.count == 0) return 0;
  const std::size_t before = path.size();
  branches.append(random_.below(branches.count), path);
  alive = links_.follow(std::span(path).subspan(before));
  return branches.count;
}

// Where a walk ends depends on earlier probes and on the path so far, never on what is below it
// being lucky, so the estimate is unbiased.
void Prober::probe(long double most_weight) {
  if (is_exact_) return;
  const std::size_t mark = links_.mark();
  Task path = task_;
  long double weight = 1;
  long double weight_wanted = probes_ == 0 ? HUGE_VALL : seconds_.value / seconds_a_probe_;
  for (bool alive = true;;) {
    if (weight >= weight_wanted) {
      if (search_below(path, weight)) break;
      weight_wanted = 8 * weight;
    }
    const std::size_t branches = step(path, alive);
    weight *= static_cast<long double>(std::max<std::size_t>(branches, 1));
    if (branches != 0 && alive && weight < most_weight) continue;
    record(alive ? weight : 0, weight * seconds_a_leaf);
    break;
  }
  links_.undo_to(mark);
}

bool Prober::search_below(const Task& path, long double weight) {
  const Settings no_limits;
  const Watchdog clock(no_limits);
  const std::uint64_t covers_before = search_.done().covers;
  search_.start(path);
  while (search_.advance({search_.done().nodes + 256, Tally::unlimited}) != Halt::exhausted) {
    if (clock.seconds() > 5 * seconds_a_probe_) return false;
  }
  if (weight == 1) {
    is_exact_ = true;
    covers_ = seconds_ = {};
    probes_ = 0;
  }
  record(weight * static_cast<long double>(search_.done().covers - covers_before),
         weight * clock.seconds());
  return true;
}

void Prober::record(long double covers, long double seconds) {
  // The first walk only sets the scale: it went to a leaf, so its time was not measured.
  if (probes_ == 1 && std::exchange(has_only_first_walk_, false)) {
    covers_ = seconds_ = {};
    probes_ = 0;
  }
  ++probes_;
  covers_.add(covers, probes_);
  seconds_.add(seconds, probes_);
}

Estimate Prober::estimate() const {
  if (is_exact_) return {covers_.value, 0, seconds_.value, 0, probes_};
  return {covers_.value, covers_.error(probes_), seconds_.value, seconds_.error(probes_), probes_};
}

std::uint64_t Prober::tree_size(int walks) {
  constexpr std::uint64_t most = std::uint64_t{1} << 62;
  std::uint64_t mean = 0;
  for (int walk = 0; walk < walks && has_root_; ++walk) {
    const std::size_t mark = links_.mark();
    Task path;
    std::uint64_t weight = 1;
    for (bool alive = true; alive && weight < most;) {
      const std::size_t branches = step(path, alive);
      if (branches == 0) break;
      weight = weight > most / branches ? most : weight * branches;
    }
    mean += weight / static_cast<std::uint64_t>(walks);
    links_.undo_to(mark);
  }
  return mean;
}

}  // namespace detail

Result<Estimate> estimate(const Problem& problem, const Settings& settings,
                          const EstimateQuery& query) {
  constexpr double probes_wanted = 1000;
  // Its square must not overflow.
  const long double most_weight = std::sqrt(std::numeric_limits<long double>::max()) / 1e20L;
  if (!(query.seconds > 0)) throw Error("an estimate needs some time; give more than 0 seconds");
  Watchdog watchdog(settings);
  detail::Prober prober(problem, settings, detail::root_task(problem, settings), query.seed,
                        query.seconds / probes_wanted);
  bool stopped = false;
  while (!prober.is_exact() && !stopped &&
         (prober.estimate().probes == 0 || watchdog.seconds() < query.seconds)) {
    prober.probe(most_weight);
    stopped = !prober.is_exact() && watchdog.should_stop(prober.nodes());
    watchdog.report(watchdog.seconds() / query.seconds, prober.nodes());
  }
  return {prober.estimate(),
          stopped ? Status::stopped : Status::complete,
          {prober.nodes(), watchdog.seconds()}};
}

}  // namespace dlx
