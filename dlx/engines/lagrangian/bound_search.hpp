#pragma once

#include "core/pseudocosts.hpp"
#include "core/search/simd/simd_search.hpp"
#include "core/undoable_links.hpp"
#include "engines/engine.hpp"
#include "engines/lagrangian/bound.hpp"
#include "engines/lagrangian/tuning.hpp"
#include "run/pool.hpp"

#include <optional>
#include <vector>

namespace dlx::detail {

/// One pass of the least-cost search: it looks for the covers with totals from `dual_bound` to
/// `aim`.
struct Pass {
  EngineContext env;
  /// The root's prices, and by option what they prove of the covers that take it.
  Prices prices{};
  std::vector<Total> least_with{};
  double temperature = 0;
  /// Of scaling, at each node.
  int rounds = 0;
  /// Every cover below this has been offered.
  Total dual_bound = 0;
  Total aim = 0;
  /// Set by a search that shows that the pass has nothing more to find.
  std::atomic<bool> is_over = false;
};

/// Branch and bound. At each node it improves the prices, drops the options that they rule out,
/// and branches on one option: in, then out.
class BoundSearch : public Worker {
 public:
  BoundSearch(Pass& pass, Pseudocosts& pseudocosts);

  void start(const Task& task) override;
  Stage advance(std::uint64_t nodes, Work work) override;
  [[nodiscard]] Task remainder() const override { return path_; }
  [[nodiscard]] Tally done() const override { return done_ + Tally{.work = links_.work()}; }

 private:
  /// How to get back to an open step of `path_`.
  struct Fork {
    std::size_t step = 0;
    std::size_t mark = 0;
    double estimate = 0;
    std::vector<std::pair<std::uint32_t, double>> prices;
  };

  struct Branch {
    OptionId option = 0;
    Pseudocosts::Side side = Pseudocosts::taken;
    double estimate_before = 0;
  };

  [[nodiscard]] Total limit() const { return std::min(pass_.aim, pass_.env.findings.limit()); }
  void show(SearchStep::Kind kind, std::optional<OptionId> option = std::nullopt) const;
  bool propagate();
  bool expand();
  void record_gain(double estimate);
  [[nodiscard]] OptionId choose(Total allowed) const;
  bool visit_all();
  void branch_on(OptionId option, double estimate);
  bool backtrack();

  Pass& pass_;
  const LagrangianTuning& tuning_;
  const Objective& objective_;
  Pseudocosts& pseudocosts_;
  UndoableLinks links_;
  Subproblem node_;
  Relaxation relaxation_;
  Scaling scaling_;
  Bound bound_;
  Prices prices_;
  CoverBatch visited_;
  SimdSearch visitor_;
  /// Visiting is tried on nodes with at most this many options.
  double visitable_options_;

  Task path_;
  std::vector<Fork> forks_;
  /// The branch that led to the current node, until its gain is recorded.
  std::optional<Branch> branch_;
  bool has_node_ = false;
  Tally done_;
};

}  // namespace dlx::detail
