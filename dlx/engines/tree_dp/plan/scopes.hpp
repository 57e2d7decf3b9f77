#pragma once

#include "engines/tree_dp/plan/outline.hpp"

namespace dlx::detail::tree_dp {

/// When each field of an outline is in a table: from any layer that touches it, until the step that
/// has all such layers behind it. All lists are by step.
struct Scopes {
  struct Member {
    std::uint32_t field = 0;
    /// The most that the layers still to come can add to it. At 0 it retires.
    std::uint64_t to_come = 0;
  };

  Scopes(Context& context, const Outline& outline);

  /// Those that a layer touches, or that both sides of a join have.
  Lists<Member> concerned;
  /// Those that the lower table lacks, and that the upper table of a join lacks.
  Lists<std::uint32_t> new_to_lower;
  Lists<std::uint32_t> new_to_upper;
  /// Of the table that it leaves.
  std::vector<Width> widths;
  /// The most work that the steps up to it can take.
  std::vector<double> bounds;
};

}  // namespace dlx::detail::tree_dp
