#pragma once

#include "engines/lattice/basis.hpp"

namespace dlx::detail::lattice {

/// Looks for the vectors of a lattice whose entries are all 1 or -1. It chooses the multiple of
/// each basis vector in turn, from the last, and tries first the one that leaves the sum shortest.
/// It goes through the tree again and again, each time allowing one more *discrepancy*: a step away
/// from those first tries.
class Enumeration {
 public:
  /// The basis must be reduced, and not empty.
  explicit Enumeration(const Basis& basis);

  /// One node. It gives such a vector, if it is at one. Of it and its opposite, it meets only one.
  const Vector* step(Work& work);
  [[nodiscard]] bool is_done() const { return is_done_; }

 private:
  struct Level {
    /// The multiple that would leave the sum shortest, the one at hand, and the tries before that.
    double center = 0;
    double multiple = 0;
    std::size_t tries = 0;
    /// Of the levels above.
    std::size_t discrepancies = 0;
    bool are_all_zero = true;
    /// What is settled of the sum, since the vectors below add nothing along these normals.
    Vector settled;
    double square = 0;
  };

  void enter(std::size_t place);
  void try_next();

  const Basis& basis_;
  /// By place in the basis, and one more above them.
  std::vector<Level> levels_;
  std::size_t place_ = 0;
  std::size_t most_discrepancies_ = 0;
  bool has_passed_over_ = false;
  bool is_done_ = false;
};

}  // namespace dlx::detail::lattice
