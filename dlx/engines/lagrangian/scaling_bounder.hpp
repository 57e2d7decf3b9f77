#pragma once

#include "core/branch_and_bound/bounder.hpp"
#include "core/branch_and_bound/dual_bound.hpp"
#include "core/search/simd/simd_search.hpp"
#include "engines/engine.hpp"
#include "engines/lagrangian/scaling.hpp"

namespace dlx::detail {

/// How each node of a pass is priced.
struct Pricing {
  double temperature = 1;
  int rounds = 0;
};

/// Bounds a node by scaling the prices of the node above it, and drops the options that they rule
/// out. A node that has few left is visited whole.
class ScalingBounder : public Bounder {
 public:
  ScalingBounder(const EngineContext& env, const LinearProgram& program, Domain& domain,
                 const Pricing& pricing);

  Domain& domain() override { return domain_; }
  void begin(const Branch& branch, bool has_jumped) override;
  Verdict advance(Work end_of_work) override;
  Split split() override;

 private:
  void show(SearchStep::Kind kind, std::optional<OptionId> option = std::nullopt);
  bool settle();
  void record_gain(double estimate);
  bool visit_all();

  EngineContext env_;
  const LagrangianTuning& tuning_;
  const LinearProgram& program_;
  Domain& domain_;
  const Pricing& pricing_;
  Pseudocosts pseudocosts_;
  Residual residual_;
  Scaling scaling_;
  DualBound bound_;
  /// How the node came about. It loses its side once that has been learnt from.
  Branch origin_;

  CoverBatch visited_;
  SimdSearch visitor_;
  /// Visiting is tried on nodes with at most this many options.
  double visitable_options_;
  /// For a watcher: the literals that it has been told of, and the options taken among them.
  std::size_t shown_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace dlx::detail
