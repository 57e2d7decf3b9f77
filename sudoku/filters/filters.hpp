#pragma once

#include "model/constraints.hpp"

#include <span>
#include <vector>

// A *filter* takes the candidates of one constraint's cells, in order and none empty, and removes
// some that no way to keep the constraint has. It returns false if it finds that there is no way,
// which it always does once each cell has one candidate.
namespace dlx::sudoku::detail {

/// For cells that hold one of these sets of digits. `needs` gets the digits of all sets that fit.
bool filter_by_sets(std::span<const Digits> sets, std::span<Digits> cells, Digits& needs);

/// It splits the terms into *parts*, whose cells differ and have one factor. That narrows a part's
/// total: three cells of a row make 6 at least.
class SumFilter {
 public:
  /// It makes parts within these groups first.
  SumFilter(const Constraints& constraints, const Constraints::Sum& sum,
            std::span<const Constraints::Group> preferred = {});

  /// Part by part.
  [[nodiscard]] const std::vector<int>& cells() const { return cells_; }
  bool operator()(std::span<Digits> cells);

 private:
  /// Bit `t` stands for the total `t`.
  using Totals = std::uint64_t;
  struct Part {
    int factor = 1;
    std::size_t first = 0;
    std::size_t size = 0;
  };
  /// The cells of a part that have several candidates.
  struct OpenPart {
    int factor = 1;
    std::size_t size = 0;
    std::array<Digits*, 9> cells{};
    Totals reachable = 0;
    Totals allowed = 0;
  };

  static Totals reachable_totals(const OpenPart& part);
  static bool allow_by_bounds(std::span<OpenPart> parts, int below, int above);
  static bool allow_exactly(std::span<OpenPart> parts, int slack, bool is_from_below);
  static bool narrow_cells(const OpenPart& part);

  int total_;
  std::vector<int> cells_;
  std::vector<Part> parts_;
  std::vector<OpenPart> open_;
};

/// It leaves just the candidates that are on a path. Cheng and Yap, "An MDD-based generalized arc
/// consistency algorithm for positive and negative table constraints" (2010).
class LineFilter {
 public:
  /// It refers to the diagram.
  explicit LineFilter(const Diagram& diagram)
      : diagram_(diagram), marks_(diagram.node_count()), found_(diagram.cells()) {}

  bool operator()(std::span<Digits> cells);
  /// The nodes that the last call visited.
  [[nodiscard]] std::size_t visits() const { return visits_; }

 private:
  bool has_path(std::size_t cell, Diagram::Node node);

  const Diagram& diagram_;
  std::span<Digits> cells_;
  /// By node: `round_` if it has no path in this call, and one more if it has.
  std::vector<std::uint32_t> marks_;
  std::uint32_t round_ = 0;
  /// By cell: the candidates met on paths. From the cell `settled_` on, those are all.
  std::vector<Digits> found_;
  std::size_t settled_ = 0;
  std::size_t visits_ = 0;
};

}  // namespace dlx::sudoku::detail
