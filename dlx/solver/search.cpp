#include "solver/queries.hpp"
#include "solver/solve.hpp"

namespace dlx {
namespace detail {

Result<std::optional<Cover>> solve(const Setup& setup, const Settings& settings) {
  Context context(settings, setup.tuning, setup.trace);
  Solve solving(
      context,
      {.problem = setup.problem, .root = root_task(setup.problem, settings), .shelf = setup.shelf});
  solving.run();
  return solving.result(std::move(solving.findings().found()));
}

Result<std::uint64_t> for_each(const Setup& setup, const Visitor& visit, const Settings& settings) {
  Context context(settings, setup.tuning, setup.trace);
  Solve solving(context, {.problem = setup.problem,
                          .kind = Question::Kind::list,
                          .root = root_task(setup.problem, settings),
                          .visit = std::cref(visit),
                          .shelf = setup.shelf});
  solving.run();
  return solving.result(solving.findings().shown());
}

}  // namespace detail

Result<std::optional<Cover>> solve(const Problem& problem, const Settings& settings) {
  return detail::solve(detail::Setup{problem}, settings);
}

Result<std::uint64_t> for_each(const Problem& problem, const Visitor& visit,
                               const Settings& settings) {
  return detail::for_each(detail::Setup{problem}, visit, settings);
}

}  // namespace dlx
