#include "count/prober.hpp"

#include <dlx/watchdog.hpp>

#include <cmath>
#include <limits>

namespace dlx {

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
