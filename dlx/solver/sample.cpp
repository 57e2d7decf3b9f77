#include "solver/queries.hpp"
#include "solver/solve.hpp"

#include <fmt/format.h>

namespace dlx {
namespace detail {

Result<std::uint64_t> sample(const Setup& setup, const Visitor& visit, const Settings& settings,
                             const SampleQuery& query) {
  if (query.samples > max_samples)
    throw Error(fmt::format("cannot draw {} covers at once; ask for at most {}", query.samples,
                            max_samples));
  Context context(settings, setup.tuning, setup.trace, query.memory_limit);
  Task root = root_task(setup.problem, settings);
  if (query.samples == 0) return {};
  Solve solving(context, {.problem = setup.problem,
                          .kind = Question::Kind::sample,
                          .root = std::move(root),
                          .limit = query.samples,
                          .visit = std::cref(visit),
                          .seed = query.seed,
                          .shelf = setup.shelf});
  solving.run();
  return solving.result(solving.findings().shown());
}

Result<std::vector<Cover>> sample(const Setup& setup, const Settings& settings,
                                  const SampleQuery& query) {
  std::vector<Cover> covers;
  const auto keep = [&](std::span<const OptionId> cover) {
    covers.emplace_back(cover.begin(), cover.end());
    return true;
  };
  const auto drawn = sample(setup, keep, settings, query);
  if (drawn.status == Status::stopped) covers.clear();
  return {std::move(covers), drawn.status, drawn.statistics};
}

}  // namespace detail

Result<std::vector<Cover>> sample(const Problem& problem, const Settings& settings,
                                  const SampleQuery& query) {
  return detail::sample(detail::Setup{problem}, settings, query);
}

Result<std::uint64_t> for_each_draw(const Problem& problem, const Visitor& visit,
                                    const Settings& settings, const SampleQuery& query) {
  return detail::sample(detail::Setup{problem}, visit, settings, query);
}

}  // namespace dlx
