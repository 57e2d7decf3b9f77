#include "solver/queries.hpp"
#include "solver/solve.hpp"

namespace dlx {
namespace detail {

Result<std::vector<Bin>> tally(const Setup& setup, const Settings& settings,
                               const TallyQuery& query) {
  const Problem& problem = setup.problem;
  Context context(settings, setup.tuning, setup.trace, query.memory_limit);
  Task root = root_task(problem, settings);
  std::vector<Cost> amounts(query.by == By::option ? 0 : problem.option_count(), 1);
  if (query.by == By::cost) {
    const Status checked = context.until_stopped([&] { Objective::check(context, problem); });
    if (checked == Status::stopped) return {{}, checked, context.finish(checked)};
    for (OptionId option = 0; option < amounts.size(); ++option)
      amounts[option] = problem.cost(option);
  }
  Solve solving(context, {.problem = problem,
                          .kind = Question::Kind::tally,
                          .root = std::move(root),
                          .memo = query.memo,
                          .by = query.by,
                          .amounts = amounts,
                          .shelf = setup.shelf});
  solving.run();
  Findings& findings = solving.findings();
  return solving.result(findings.is_answered() ? findings.take_bins() : std::vector<Bin>());
}

}  // namespace detail

Result<std::vector<Bin>> tally(const Problem& problem, const Settings& settings,
                               const TallyQuery& query) {
  return detail::tally(detail::Setup{problem}, settings, query);
}

}  // namespace dlx
