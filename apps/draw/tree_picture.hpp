#pragma once

#include "draw/svg.hpp"

#include <dlx/settings.hpp>

#include <string>
#include <vector>

namespace dlx::draw {

/// The start of a search, in the order of its steps.
struct SearchTree {
  static constexpr std::size_t most_nodes = 300;

  /// A node, a dead end or a cover. Its parent is the last mark one level up.
  struct Mark {
    SearchStep::Kind kind;
    std::size_t depth = 0;
    std::string label;
  };
  void add(Mark mark);

  std::vector<Mark> marks;
  std::size_t nodes = 0;
  /// Whether the search went on past them.
  bool is_cut_off = false;
};

/// Depth runs down. A node's first child stands below it, and each later one starts a new column.
Figure to_svg(const SearchTree& tree);

}  // namespace dlx::draw
