#pragma once

#include "engines/branch_and_cut/branching.hpp"
#include "engines/branch_and_cut/dive.hpp"
#include "engines/piece.hpp"

#include "core/propagation/components.hpp"

namespace dlx::detail::branch_and_cut {

/// Bounds a node by its linear relaxation. Before it splits one, it solves apart the components
/// that have come loose, and now and then dives for a cover.
class SimplexBounder : public Bounder {
 public:
  SimplexBounder(Bench& bench, Pseudocosts pseudocosts);

  Domain& domain() override { return bench_.domain; }
  void begin(const Branch& branch, bool has_jumped) override;
  Verdict advance(Work end_of_work) override;
  Split split() override;

  [[nodiscard]] const Pseudocosts& pseudocosts() const { return branching_.pseudocosts(); }

 private:
  enum class Phase { loading, solving, solving_part, diving, branching };

  [[nodiscard]] double work_for_dives() const;
  Verdict solve(Work end_of_work);
  void learn(bool is_open);
  bool find_side_parts();
  Verdict solve_part(Work end_of_work);
  void dive(Work end_of_work);

  Bench& bench_;
  Findings& findings_;
  Phase phase_ = Phase::loading;
  Node node_;
  /// How the node came about. It loses its side once that has been learnt from.
  Branch origin_;
  Branching branching_;

  std::optional<Dive> dive_;
  /// The root has had its dives, so this starts from their share of its work.
  double diving_;

  std::optional<Components> components_;
  std::vector<std::vector<Index>> side_parts_;
  std::optional<Piece> piece_;
  /// The longer that no parts are found, the more nodes go by between two looks.
  std::uint64_t looks_in_vain_ = 0;
  std::uint64_t nodes_since_look_ = 0;
};

}  // namespace dlx::detail::branch_and_cut
