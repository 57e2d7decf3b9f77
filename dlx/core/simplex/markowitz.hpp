#pragma once

#include "core/sparse.hpp"
#include "run/context.hpp"

#include <optional>

namespace dlx::detail {

/// Gaussian elimination of a square, sparse matrix, by pivots that are large enough and make little
/// fill (Markowitz, 1957). A *slot* is a column of that matrix.
class Markowitz {
 public:
  struct Pivot {
    Index row = 0;
    Index slot = 0;
    double value = 0;
  };
  struct Triangles {
    /// Fewer than the slots if the matrix is singular.
    std::vector<Pivot> pivots;
    /// For each pivot: the multiples of its row that other rows lost, and the rest of its row.
    Lists<Entry> lower;
    Lists<Entry> upper;
    Work work = 0;
  };

  explicit Markowitz(Context& context) : tick_(context) {}

  /// The matrix is those of `columns` that are `chosen`.
  Triangles eliminate(const Lists<Coefficient>& columns, std::span<const Index> chosen);

 private:
  void load(const Lists<Coefficient>& columns, std::span<const Index> chosen);
  std::optional<Pivot> lone_in_row();
  std::optional<Pivot> choose();
  void take(Pivot pivot, Triangles& triangles);
  void subtract(Index slot, std::span<const Entry> multiples, double times);
  void leave_row(Index row, Index slot);

  Ticker tick_;
  /// What is left of the matrix. These keep their memory from one matrix to the next.
  std::vector<Sparse> slots_;
  std::vector<std::vector<Index>> rows_;
  /// Slots by their length, and rows of length 1. Both also hold those that no longer are.
  std::vector<std::vector<Index>> by_length_;
  std::vector<Index> lone_rows_;
  std::size_t longest_ = 0;
  /// By row: its place in the slot at hand.
  std::vector<Index> places_;
};

}  // namespace dlx::detail
