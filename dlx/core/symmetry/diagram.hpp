#pragma once

#include "core/subproblem.hpp"
#include "model/lists.hpp"

#include <compare>

namespace dlx::detail {

/// A problem as a graph with the same symmetries. The options come first, then items, colors and
/// weights. An option is joined to each item that it holds, or to the color or weight, which is
/// joined to its item.
struct Diagram {
  using Vertex = int;
  /// A symmetry maps a vertex only to one of its kind. Kinds that come first are told apart first.
  struct Kind {
    enum class Role : std::uint8_t { taken_option, primary, secondary, color, weight, option };
    Role role = Role::option;
    std::int64_t mark = 0;
    /// Of a primary item, whose mark is its least.
    Weight most = 0;

    friend auto operator<=>(const Kind&, const Kind&) = default;
  };

  /// Vertex N is option N. Forced options are taken, and forbidden ones have the mark -1.
  static Diagram of_whole(Context& context, const Problem& problem, const Task& root);
  /// Vertex N is the option at place N. A secondary item that cannot clash any more is left out.
  static Diagram of_rest(Context& context, const Problem& problem, const Subproblem& rest);

  std::vector<Kind> kinds;
  Lists<Vertex> neighbors;
  /// What the vertices after the options stand for. A weight stands for its item.
  std::vector<Use> uses;
};

}  // namespace dlx::detail
