#pragma once

#include "engines/branch_and_cut/dive.hpp"
#include "engines/branch_and_cut/frontier.hpp"
#include "engines/piece.hpp"

namespace dlx::detail::branch_and_cut {

/// One thread of the tree. It takes the lowest branch of the frontier, and goes on down from there
/// while the bound stays low, since a child starts from its parent's simplex at no cost.
class Plunger {
 public:
  Plunger(Bench& bench, Frontier& frontier, std::size_t thread, Pseudocosts pseudocosts);

  /// One step. False if there is nothing left for it in this turn.
  bool advance(Work end_of_work);
  [[nodiscard]] const Pseudocosts& pseudocosts() const { return branching_.pseudocosts(); }

 private:
  enum class Phase { idle, solving, solving_part, diving, branching };

  [[nodiscard]] double work_for_dives() const;
  bool take_branch();
  void solve(Work end_of_work);
  void learn(bool is_open);
  bool find_side_parts();
  void solve_part(Work end_of_work);
  void dive(Work end_of_work);
  void branch();
  void set_aside(Branch branch);

  Bench& bench_;
  Findings& findings_;
  Frontier& frontier_;
  std::size_t thread_;
  Phase phase_ = Phase::idle;
  Node node_;
  /// How the node came about. Its `node` is not kept up.
  Branch origin_;
  Branching branching_;
  /// What the frontier has no room for. Its bounds rise toward the end.
  std::vector<Branch> stack_;

  std::optional<Dive> dive_;
  /// The root has had its dives, so this starts from their share of its work.
  double diving_;

  std::vector<std::vector<Index>> side_parts_;
  std::optional<Piece> piece_;
  /// The longer that no parts are found, the more nodes go by between two looks.
  std::uint64_t looks_in_vain_ = 0;
  std::uint64_t nodes_since_look_ = 0;
};

}  // namespace dlx::detail::branch_and_cut
