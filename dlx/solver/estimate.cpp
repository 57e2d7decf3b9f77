#include "core/search/prober.hpp"
#include "core/search/tuning.hpp"
#include "solver/queries.hpp"

#include <cmath>
#include <limits>

namespace dlx {

Result<Estimate> estimate(const Problem& problem, const Settings& settings,
                          const EstimateQuery& query) {
  // Its square must not overflow.
  const long double most_multiple = std::sqrt(std::numeric_limits<long double>::max()) / 1e20L;
  constexpr double nominal_seconds_a_work = 1e-9;
  if (!(query.seconds > 0)) throw Error("an estimate needs some time; give more than 0 seconds");
  const detail::Setup setup{problem};
  detail::Context context(settings, setup.tuning, setup.trace);
  std::optional<detail::Prober> prober;
  // A run with a node limit must repeat, so it takes its work for its time.
  const auto seconds = [&] {
    return settings.node_limit ? nominal_seconds_a_work * static_cast<double>(prober->work())
                               : context.seconds();
  };
  Status status = Status::stopped;
  try {
    prober.emplace(
        context, problem, detail::root_task(problem, settings), query.seed,
        query.seconds / nominal_seconds_a_work / context.tuning<detail::EstimateTuning>().probes);
    do {
      prober->probe(most_multiple);
      context.set_fraction(seconds() / query.seconds);
      if (prober->is_exact() || seconds() >= query.seconds) status = Status::complete;
    } while (status == Status::stopped && !context.should_stop());
  } catch (const detail::Stopped&) {  // The probes that were finished still count.
  }
  const Estimate guess =
      prober ? prober->estimate(seconds() / static_cast<double>(prober->work() + 1)) : Estimate{};
  return {guess, status, context.finish(status)};
}

}  // namespace dlx
