#pragma once

#include "run/work.hpp"

#include <span>
#include <vector>

namespace dlx::detail::lattice {

using Vector = std::vector<double>;

double dot(std::span<const double> a, std::span<const double> b);

/// Vectors of whole numbers, which it makes short and nearly orthogonal without changing what their
/// whole multiples add up to (Lenstra, Lenstra and Lovász, 1982). A vector's *normal* is what is
/// left of it across those before it.
class Basis {
 public:
  /// With `goes_deep`, a vector may move ahead of several at once, which takes longer and leaves
  /// them shorter (Fontein, Schneider and Wagner, 2014).
  Basis(std::vector<Vector> vectors, bool goes_deep);

  Work step();
  [[nodiscard]] bool is_reduced() const { return next_ == vectors_.size(); }

  [[nodiscard]] const std::vector<Vector>& vectors() const { return vectors_; }
  [[nodiscard]] const Vector& normal(std::size_t place) const { return normals_[place]; }
  [[nodiscard]] double square_of_normal(std::size_t place) const { return squares_[place]; }
  /// How many times a vector holds the normal of an earlier one.
  [[nodiscard]] double share(std::size_t place, std::size_t earlier) const {
    return shares_[place][earlier];
  }

 private:
  void find_normal();
  bool shorten();

  std::vector<Vector> vectors_;
  bool goes_deep_;
  /// Those before it are reduced, and have these three.
  std::size_t next_ = 0;
  std::vector<Vector> normals_;
  Vector squares_;
  std::vector<Vector> shares_;
  Work work_ = 0;
};

}  // namespace dlx::detail::lattice
