#pragma once

#include <cstdint>

namespace dlx::detail {

/// Lengths of runs between restarts: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ... That is within a logarithm
/// of the best for any problem (Luby, Sinclair and Zuckerman, 1993).
class Luby {
 public:
  [[nodiscard]] std::uint64_t length() const { return length_; }

  void advance() {
    const bool ends_doubling = (doubling_ & (0 - doubling_)) == length_;
    doubling_ += ends_doubling ? 1 : 0;
    length_ = ends_doubling ? 1 : 2 * length_;
  }

 private:
  /// The number of this series of doublings.
  std::uint64_t doubling_ = 1;
  std::uint64_t length_ = 1;
};

}  // namespace dlx::detail
