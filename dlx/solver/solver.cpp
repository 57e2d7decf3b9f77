#include "solver/queries.hpp"

#include <dlx/solver.hpp>

namespace dlx {

struct Solver::State {
  explicit State(Problem given)
      : problem(std::move(given)), setup{.problem = problem, .shelf = &shelf} {}

  Problem problem;
  detail::SearchShelf shelf;
  detail::Setup setup;
};

Solver::Solver(Problem problem) : state_(std::make_shared<State>(std::move(problem))) {}

const Problem& Solver::problem() const { return state_->problem; }

Result<std::optional<Cover>> Solver::solve(const Settings& settings) const {
  return detail::solve(state_->setup, settings);
}

Result<std::uint64_t> Solver::for_each(const Visitor& visit, const Settings& settings) const {
  return detail::for_each(state_->setup, visit, settings);
}

Covers Solver::covers(Settings settings) const {
  return {std::shared_ptr<const Problem>(state_, &state_->problem), std::move(settings)};
}

Result<BigCount> Solver::count(const Settings& settings, const CountQuery& query) const {
  return detail::count(state_->setup, settings, query);
}

Result<std::vector<Bin>> Solver::tally(const Settings& settings, const TallyQuery& query) const {
  return detail::tally(state_->setup, settings, query);
}

Result<Ranking> Solver::best(const Settings& settings, const BestQuery& query) const {
  return detail::best(state_->setup, settings, query);
}

Result<std::vector<Cover>> Solver::sample(const Settings& settings,
                                          const SampleQuery& query) const {
  return detail::sample(state_->setup, settings, query);
}

}  // namespace dlx
