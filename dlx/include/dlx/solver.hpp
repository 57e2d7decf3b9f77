#pragma once

#include <dlx/best.hpp>
#include <dlx/count.hpp>
#include <dlx/covers.hpp>
#include <dlx/search.hpp>

#include <memory>

namespace dlx {

/// One problem, asked many times under other forced and forbidden options. Each method is the
/// function of its name, but keeps the tables that it builds for the next call. No answer depends
/// on earlier calls. Any number of threads may ask at once, and a copy shares the tables.
class Solver {
 public:
  explicit Solver(Problem problem);
  /// There is no move, so none is ever left empty.
  Solver(const Solver&) = default;
  Solver& operator=(const Solver&) = default;
  ~Solver() = default;

  [[nodiscard]] const Problem& problem() const;

  [[nodiscard]] Result<std::optional<Cover>> solve(const Settings& settings = {}) const;
  Result<std::uint64_t> for_each(const Visitor& visit, const Settings& settings = {}) const;
  /// The range may outlive the solver.
  [[nodiscard]] Covers covers(Settings settings = {}) const;
  [[nodiscard]] Result<BigCount> count(const Settings& settings = {},
                                       const CountQuery& query = {}) const;
  [[nodiscard]] Result<std::vector<Bin>> tally(const Settings& settings = {},
                                               const TallyQuery& query = {}) const;
  [[nodiscard]] Result<Ranking> best(const Settings& settings = {},
                                     const BestQuery& query = {}) const;
  [[nodiscard]] Result<std::vector<Cover>> sample(const Settings& settings = {},
                                                  const SampleQuery& query = {}) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace dlx
