#pragma once

#include "engines/branch_and_cut/dive.hpp"

namespace dlx::detail::branch_and_cut {

/// Solves the relaxation of the whole program, and adds rounds of cuts for as long as they pay.
class RootNode {
 public:
  /// `program` is that of the bench.
  RootNode(Bench& bench, Program& program);

  /// One step. Once it is open, the program changes no more.
  Verdict advance(Work end_of_work);
  /// Whether it has had its first round of cuts. Its bound says little before that.
  [[nodiscard]] bool is_solved() const { return rounds_.size() > 1; }
  [[nodiscard]] const Node& node() const { return node_; }

 private:
  struct Round {
    /// Before its cuts, and the share of terms that they add.
    double estimate = 0;
    double growth = 0;
  };

  [[nodiscard]] bool do_cuts_pay() const;
  bool change_cuts(std::span<const Cut> added);

  Bench& bench_;
  Program& program_;
  Node node_;
  bool is_alive_;
  bool has_all_cuts_ = false;
  std::vector<Round> rounds_;
  std::optional<Dive> dive_;
  /// The work at which the next dive is due.
  Work next_dive_ = 0;
};

}  // namespace dlx::detail::branch_and_cut
