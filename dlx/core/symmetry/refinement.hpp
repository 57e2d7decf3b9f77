#pragma once

#include "model/lists.hpp"
#include "run/context.hpp"

namespace dlx::detail {

/// Color refinement: splits the cells of an ordered partition until all vertices of a cell have as
/// many neighbors in each cell. It stands in for nauty's own on large graphs, where that one can
/// take quadratic time and cannot be stopped. A split here costs only the vertices that leave the
/// cell, and the largest part is no splitter (Hopcroft, 1971).
class Refiner {
 public:
  /// In nauty's layout. A cell is named by its first place in `order`.
  struct Partition {
    int* order;
    /// A cell ends at each place where this is at most `level`.
    int* cuts;
    int level;
    int* cell_count;
  };

  Refiner(Context& context, const Lists<int>& neighbors);

  /// `splitters` are the cells that others may not yet agree on, and it is used up. Returns a
  /// 15-bit hash of the splits, which does not depend on the vertices' numbers, or nothing if time
  /// ran out.
  std::optional<int> refine(Partition partition, std::vector<int>& splitters);

 private:
  /// `touched` are the vertices of the cell that have neighbors in the splitter, the fewest first.
  void split(Partition partition, std::span<const int> touched, std::vector<int>& splitters);
  void hash(int value) { trace_ = (trace_ * 31 + static_cast<std::uint32_t>(value)) % 32749; }

  Context& context_;
  const Lists<int>& neighbors_;
  /// By vertex.
  std::vector<int> places_;
  std::vector<int> cells_;
  std::vector<int> hits_;
  /// By cell.
  std::vector<int> ends_;
  std::vector<bool> is_splitter_;
  std::uint32_t trace_ = 0;
};

}  // namespace dlx::detail
