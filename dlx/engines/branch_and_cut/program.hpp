#pragma once

#include "core/branch_and_bound/linear_program.hpp"

namespace dlx::detail::branch_and_cut {

/// After the rows of the items come the *links*, which keep an option from being taken without its
/// colors, and last the cuts.
class Program : public LinearProgram {
 public:
  Program(Context& context, const Trail& trail, const Objective& objective);

  [[nodiscard]] bool is_cut(Index row) const { return row >= first_cut_; }
  [[nodiscard]] bool is_link(Index row) const {
    return row >= incidence().row_count() && !is_cut(row);
  }
  /// No cover has more columns that are 1.
  [[nodiscard]] std::size_t most_ones() const { return most_ones_; }

  /// Keeps the cuts whose rows are set in `kept`, in their order, and adds others after them.
  void change_cuts(const std::vector<bool>& kept, std::span<const Cut> added);

 private:
  Index first_cut_ = 0;
  std::size_t most_ones_ = 0;
};

}  // namespace dlx::detail::branch_and_cut
