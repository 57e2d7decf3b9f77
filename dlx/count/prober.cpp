#include "count/prober.hpp"

#include <dlx/watchdog.hpp>

#include <cmath>
#include <utility>

namespace dlx::detail {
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

Turn take_random_branch(UndoableLinks& links, Random& random, Task& path) {
  const UndoableLinks::Branches branches = links.branches();
  if (branches.count == 0) return {};
  const std::size_t before = path.size();
  branches.append(random.below(branches.count), path);
  return {branches.count, links.follow(std::span(path).subspan(before))};
}

Prober::Prober(const Problem& problem, const Settings& settings, Task task, std::uint64_t seed,
               double seconds_a_probe)
    : task_(std::move(task)),
      search_(problem, settings, Search::Appetite::all, nullptr),
      random_(seed),
      seconds_a_probe_(seconds_a_probe),
      is_exact_(!links_.load(problem, task_)) {}

// Where a walk ends depends on earlier probes and on the path so far, never on what is below it
// being lucky, so the estimate is unbiased.
void Prober::probe(long double most_weight) {
  if (is_exact_) return;
  const std::size_t mark = links_.mark();
  Task path = task_;
  long double weight = 1;
  long double weight_wanted = probes_ == 0 ? HUGE_VALL : seconds_.value / seconds_a_probe_;
  while (true) {
    if (weight >= weight_wanted) {
      if (search_below(path, weight)) break;
      weight_wanted = 8 * weight;
    }
    ++steps_;
    const auto [branches, alive] = take_random_branch(links_, random_, path);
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

}  // namespace dlx::detail
