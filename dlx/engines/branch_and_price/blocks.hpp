#pragma once

#include "core/incidence.hpp"
#include "core/sparse.hpp"

#include <optional>
#include <vector>

namespace dlx::detail::branch_and_price {

/// A block as a problem of its own. Its items and options are numbered from 0.
struct Shape {
  std::vector<Multiplicity> items;
  /// By option.
  Lists<WeightedUse> uses;
};

/// The options of a problem, dealt into blocks. An item belongs to one block, or is a *link*. Two
/// blocks are of one *kind* if their options match, in their costs and links too.
struct Blocks {
  /// By block: its kind, and the column of each option of that kind.
  std::vector<std::size_t> kinds;
  Lists<Index> columns;
  /// By kind.
  std::vector<Shape> shapes;
  /// By row.
  std::vector<bool> is_link;
};

/// Grows blocks around items that have room for several options, and that share none. Nothing if it
/// finds no good way.
std::optional<Blocks> find_blocks(Context& context, const Incidence& root,
                                  std::span<const Cost> costs_of_options, Work& work);

}  // namespace dlx::detail::branch_and_price
