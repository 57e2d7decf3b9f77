#include "core/search/prober.hpp"

#include "core/search/random_walk.hpp"
#include "core/search/tuning.hpp"

#include <cmath>
#include <utility>

namespace dlx::detail {
namespace {

/// Stands in for a measurement where a walk reaches a leaf by itself.
constexpr long double work_a_leaf = 100;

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

Prober::Prober(Context& context, const Problem& problem, Task task, std::uint64_t seed,
               double work_a_probe)
    : context_(context),
      task_(std::move(task)),
      links_(context),
      search_(problem),
      random_(seed),
      work_a_probe_(work_a_probe),
      is_exact_(!links_.load(problem, task_)) {
  search_.prepare(context, Search::Style::exhaustive, nullptr);
}

// Where a walk ends depends on earlier probes and on the path so far, never on what is below it
// being lucky, so the estimate is unbiased.
void Prober::probe(long double most_multiple) {
  if (is_exact_) return;
  const std::size_t mark = links_.mark();
  Task path = task_;
  long double multiple = 1;
  long double multiple_wanted = probes_ == 0 ? HUGE_VALL : work_.value / work_a_probe_;
  while (true) {
    if (multiple >= multiple_wanted) {
      if (search_below(path, multiple)) break;
      multiple_wanted = context_.tuning<EstimateTuning>().deepening * multiple;
    }
    context_.add_nodes(1);
    const auto [branches, alive] = take_random_branch(links_, random_, path);
    multiple *= static_cast<long double>(std::max<std::size_t>(branches, 1));
    if (branches != 0 && alive && multiple < most_multiple) continue;
    record(alive ? multiple : 0, multiple * work_a_leaf);
    break;
  }
  links_.undo_to(mark);
}

bool Prober::search_below(const Task& path, long double multiple) {
  const Tally before = search_.done();
  const double patience = context_.tuning<EstimateTuning>().patience * work_a_probe_;
  search_.start(path);
  for (Halt halt = Halt::enough_effort; halt != Halt::exhausted;) {
    const Tally done = search_.done();
    const double left = patience - static_cast<double>(done.work - before.work);
    if (left <= 0) return false;
    if (done.work > before.work && context_.is_out_of_time()) throw Stopped();
    const auto slice = static_cast<Work>(
        std::min(left + 1, static_cast<double>(context_.tuning<ThreadTuning>().slice)));
    halt = search_.advance(done + Tally{unlimited, unlimited, slice});
    context_.add_nodes(search_.done().nodes - done.nodes);
  }
  if (multiple == 1) {
    is_exact_ = true;
    covers_ = work_ = {};
    probes_ = 0;
  }
  const Tally done = search_.done() - before;
  record(multiple * static_cast<long double>(done.covers),
         multiple * static_cast<long double>(done.work));
  return true;
}

void Prober::record(long double covers, long double work) {
  // The first walk only sets the scale: it went to a leaf, so its work was not measured.
  if (probes_ == 1 && std::exchange(has_only_first_walk_, false)) {
    covers_ = work_ = {};
    probes_ = 0;
  }
  ++probes_;
  covers_.add(covers, probes_);
  work_.add(work, probes_);
}

Estimate Prober::estimate(double seconds_a_work) const {
  const long double seconds = seconds_a_work * work_.value;
  if (is_exact_) return {covers_.value, 0, seconds, 0, probes_};
  return {covers_.value, covers_.error(probes_), seconds, seconds_a_work * work_.error(probes_),
          probes_};
}

}  // namespace dlx::detail
