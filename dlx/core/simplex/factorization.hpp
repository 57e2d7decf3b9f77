#pragma once

#include "core/simplex/markowitz.hpp"
#include "core/simplex/scatter.hpp"

#include <memory>

namespace dlx::detail {

/// The vectors that a step of the simplex must solve for. A solve mostly waits for memory and for
/// branches, so three at once take little longer than one.
struct Triple {
  double entering = 0;
  double edge = 0;
  double moves = 0;

  friend Triple operator+(const Triple& a, const Triple& b) {
    return {a.entering + b.entering, a.edge + b.edge, a.moves + b.moves};
  }
  friend Triple operator*(const Triple& a, double times) {
    return {a.entering * times, a.edge * times, a.moves * times};
  }
  friend bool is_nonzero(const Triple& a) {
    return std::abs(a.entering) + std::abs(a.edge) + std::abs(a.moves) > negligible;
  }
};
using Triples = std::vector<Nonzero<Triple>>;

/// Solves equations in a basis, which is held as two triangles and the changes made since (Forrest
/// and Tomlin, 1972). Inside, rows and slots go by the numbers of their pivots. A change retires
/// one number and takes the next new one, so nothing that is stored ever has to move, and a copy is
/// cheap.
class Factorization {
 public:
  /// What one thread's solves need for the time being, and its count of work.
  struct Scratch {
    Markowitz markowitz;
    Work& work;
    Scatter<Triple> forward{};
    Scatter<double> backward{};
    /// Halfway results of the last solves of either kind.
    Sparse spike{};
    Sparse row_of_inverse{};
  };

  explicit Factorization(Scratch& scratch) : scratch_(&scratch) {}

  /// The last of `columns` are those of the unit matrix. They take the place of any in `basis` that
  /// depend on the others.
  void factor(const Lists<Coefficient>& columns, std::span<Index> basis);

  /// From rows to slots, in place. A row may be listed more than once.
  void solve(Triples& vectors);
  /// From slots to rows.
  void solve_transposed(Sparse& vector);
  /// What was entering in the last solve takes this slot, whose unit vector was the last to be
  /// solved for in the transpose.
  void replace(Index slot);

  [[nodiscard]] std::size_t changes() const { return retired_.size(); }
  /// What the changes add to a solve.
  [[nodiscard]] Work burden() const {
    return spikes_.entries.size() + eliminations_.entries.size() + 8 * changes();
  }

 private:
  struct Triangles {
    std::vector<Index> row_of_pivot;
    std::vector<Index> pivot_of_row;
    Lists<Entry> lower_columns;
    Lists<Entry> lower_rows;
    Lists<Entry> upper_columns;
    Lists<Entry> upper_rows;
  };

  void adopt(Markowitz::Triangles found);
  template <class Value>
  void finish(Scatter<Value>& full, std::vector<Nonzero<Value>>& vector,
              const std::vector<Index>& numbers, Work work);

  Scratch* scratch_;
  std::shared_ptr<const Triangles> triangles_;
  std::vector<Index> slot_of_pivot_;
  std::vector<Index> pivot_of_slot_;
  /// Of the diagonal, and 0 for a pivot that is retired.
  std::vector<double> reciprocals_;
  /// For each change: the pivot that went, the sum of rows that replaced its row, and the new
  /// column.
  std::vector<Index> retired_;
  Lists<Entry> eliminations_;
  Lists<Entry> spikes_;
};

}  // namespace dlx::detail
