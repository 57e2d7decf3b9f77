#pragma once

#include "engines/branch_and_cut/proof.hpp"
#include "engines/branch_and_cut/relaxation.hpp"
#include "engines/branch_and_cut/tuning.hpp"
#include "engines/engine.hpp"

namespace dlx::detail::branch_and_cut {

/// What all the nodes of one thread share.
struct Bench {
  Bench(const EngineContext& its_env, const Program& its_program);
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
  Relaxation::Scratch scratch;
  Proof proof;
};

/// A domain with its relaxation. It offers the covers that it comes upon.
class Node {
 public:
  struct Saved {
    Domain::Saved domain;
    Relaxation::Basis basis;
    Total bound = 0;
  };
  enum class Verdict {
    paused,
    /// It has no cover that could win a place and has not been offered. Only a proof says so.
    closed,
    /// It has a free option, and its relaxation is as good as it will get.
    open,
  };

  /// It is to be loaded.
  explicit Node(Bench& bench);
  /// The whole of a program.
  static Saved root(const Bench& bench);

  /// False if it is closed.
  bool load(const Saved& saved);
  [[nodiscard]] Saved save() const { return {domain_.save(), relaxation_.basis(), bound_}; }

  /// The column must be free.
  void fix(Index column, bool is_one) { domain_.fix(column, is_one); }
  Verdict solve(Work end_of_work);
  /// A few steps of the simplex, for an `estimate`. False if they show that it is closed.
  bool probe(std::uint64_t steps);

  [[nodiscard]] const Domain& domain() const { return domain_; }
  [[nodiscard]] Total bound() const { return bound_; }
  [[nodiscard]] double estimate() const { return relaxation_.estimate(); }
  [[nodiscard]] std::uint64_t steps() const { return relaxation_.steps(); }
  [[nodiscard]] std::size_t size() const { return relaxation_.size(); }
  [[nodiscard]] Sparse support() const { return relaxation_.support(); }

 private:
  [[nodiscard]] Total limit() const { return bench_->env.findings.limit(); }
  bool settle();
  bool is_ruled_out(Simplex::Outcome outcome);
  void offer_if_whole();

  Bench* bench_;
  Domain domain_;
  Relaxation relaxation_;
  Total bound_ = 0;
  /// Of a solve under way. Past these steps, the simplex is taken to be going in circles.
  std::optional<std::uint64_t> end_of_steps_;
  bool trusts_cutoff_ = true;
};

}  // namespace dlx::detail::branch_and_cut
