#include "count/draws.hpp"
#include "count/prober.hpp"

#include <dlx/watchdog.hpp>

#include <fmt/format.h>

namespace dlx {
namespace {

/// Knuth's estimate of the leaves under the current node, at most 2^62. It uses neither a clock nor
/// floating point, so it is the same everywhere.
std::uint64_t tree_size(detail::UndoableLinks& links) {
  constexpr std::uint64_t walks = 32;
  constexpr std::uint64_t most = std::uint64_t{1} << 62;
  const std::size_t mark = links.mark();
  Random random(0);
  std::uint64_t mean = 0;
  for (std::uint64_t walk = 0; walk < walks; ++walk) {
    detail::Task path;
    std::uint64_t weight = 1;
    for (detail::Turn turn{1}; turn.alive && weight < most;) {
      turn = detail::take_random_branch(links, random, path);
      if (turn.branches == 0) break;
      weight = weight > most / turn.branches ? most : weight * turn.branches;
    }
    mean += weight / walks;
    links.undo_to(mark);
  }
  return mean;
}

}  // namespace

Result<std::vector<Cover>> sample(const Problem& problem, const Settings& settings,
                                  const SampleQuery& query) {
  if (query.samples > max_samples) {
    throw Error(fmt::format("cannot draw {} covers at once; ask for at most {}", query.samples,
                            max_samples));
  }
  const Watchdog watchdog(settings);
  detail::UndoableLinks links;
  if (!links.load(problem, detail::root_task(problem, settings))) return {};
  detail::Subproblem subproblem;
  links.describe(subproblem);

  // The two ways draw different covers from one seed, so the choice uses no clock.
  const std::uint64_t most_work = 100'000 + 2 * tree_size(links);
  auto result = detail::draw_by_sweep(problem, subproblem, watchdog.remaining(0), query, most_work);
  if (!result) result = detail::draw_by_visiting(problem, watchdog.remaining(0), query);
  result->statistics.seconds = watchdog.seconds();
  return std::move(*result);
}

}  // namespace dlx
