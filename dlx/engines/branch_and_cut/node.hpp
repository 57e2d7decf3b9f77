#pragma once

#include "core/branch_and_bound/bounder.hpp"
#include "core/branch_and_bound/dual_bound.hpp"
#include "engines/branch_and_cut/relaxation.hpp"
#include "engines/branch_and_cut/tuning.hpp"
#include "engines/engine.hpp"

namespace dlx::detail::branch_and_cut {

using Verdict = Bounder::Verdict;

/// What all the nodes of one thread share.
struct Bench {
  Bench(const EngineContext& its_env, const Program& its_program, Domain& its_domain);
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;

  [[nodiscard]] const BranchAndCutTuning& tuning() const {
    return env.tuning<BranchAndCutTuning>();
  }
  [[nodiscard]] Work& work() { return scratch.work; }
  /// After the cuts have changed.
  void fit_program();

  EngineContext env;
  const Program& program;
  Domain& domain;
  Relaxation::Scratch scratch;
  DualBound proof;
};

/// The relaxation of the bench's domain, and the bound that it has proved. To go back, undo the
/// domain and take a copy from that time.
class Node {
 public:
  /// It is to be loaded.
  explicit Node(Bench& bench) : bench_(&bench), relaxation_(bench.program, bench.scratch) {}
  /// From the bound and the basis of a split. False if it is closed.
  bool load(const Split& saved);
  [[nodiscard]] Split save() const {
    return {.bound = bound_, .estimate = estimate(), .start = relaxation_.basis()};
  }

  /// An open node has a relaxation that is as good as it will get.
  Verdict solve(Work end_of_work);
  /// A few steps of the simplex, for an `estimate`. False if they show that it is closed.
  bool probe(std::uint64_t steps);

  [[nodiscard]] Total bound() const { return bound_; }
  [[nodiscard]] double estimate() const { return relaxation_.estimate(); }
  [[nodiscard]] std::uint64_t steps() const { return relaxation_.steps(); }
  [[nodiscard]] std::size_t size() const { return relaxation_.size(); }
  [[nodiscard]] Sparse support() const { return relaxation_.support(); }

 private:
  [[nodiscard]] Total limit() const { return bench_->domain.limit(); }
  bool is_ruled_out(Simplex::Outcome outcome);
  void offer_if_whole();

  Bench* bench_;
  Relaxation relaxation_;
  Total bound_ = 0;
  /// Of a solve under way. Past these steps, the simplex is taken to be going in circles.
  std::optional<std::uint64_t> end_of_steps_;
  bool trusts_cutoff_ = true;
};

}  // namespace dlx::detail::branch_and_cut
