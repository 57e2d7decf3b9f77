#include "count/draws.hpp"
#include "count/prober.hpp"

#include <dlx/watchdog.hpp>

#include <fmt/core.h>

namespace dlx {

Result<std::vector<Cover>> sample(const Problem& problem, const Settings& settings,
                                  const SampleQuery& query) {
  if (query.samples > max_samples) {
    throw Error(fmt::format("cannot draw {} covers at once; ask for at most {}", query.samples,
                            max_samples));
  }
  const Watchdog watchdog(settings);
  const detail::Task root = detail::root_task(problem, settings);
  detail::UndoableLinks links;
  if (!links.load(problem, root)) return {};
  detail::Subproblem subproblem;
  links.describe(subproblem);

  // The two ways draw different covers from one seed, so the choice uses no clock.
  constexpr int walks = 32;
  const std::uint64_t most_work =
      100'000 + 2 * detail::Prober(problem, settings, root, 0, 0).tree_size(walks);
  auto result = detail::draw_by_sweep(problem, subproblem, watchdog.remaining(0), query, most_work);
  if (!result) result = detail::draw_by_visiting(problem, watchdog.remaining(0), query);
  result->statistics.seconds = watchdog.seconds();
  return std::move(*result);
}

}  // namespace dlx
