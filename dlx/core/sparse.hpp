#pragma once

#include "model/lists.hpp"

#include <cmath>
#include <cstdint>

namespace dlx::detail {

using Index = std::uint32_t;
inline constexpr Index no_index = ~Index{0};

/// A nonzero of the constraints.
struct Term {
  Index index = 0;
  std::int32_t factor = 0;
};

/// The same in a row that has been scaled, for the simplex.
struct Coefficient {
  Index index = 0;
  float factor = 0;
};

/// A nonzero of a vector that is worked out from them.
template <class Value>
struct Nonzero {
  Index index = 0;
  Value value{};
};
using Entry = Nonzero<double>;
using Sparse = std::vector<Entry>;

/// Anything smaller is taken for the rounding error of a zero.
inline constexpr double negligible = 1e-12;
inline bool is_nonzero(double value) { return std::abs(value) > negligible; }

/// From 1/2 to 1, and in no pattern that a problem could share. Ties stall the simplex, so callers
/// raise each cost by a tiny multiple of this.
inline double jitter(Index column) {
  std::uint64_t bits = (column + std::uint64_t{1}) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 31) * 0xBF58476D1CE4E5B9;
  return 0.5 + static_cast<double>(bits >> 40) * 0x1p-25;
}

/// The lists by the indices of their entries, of which there are `count`.
template <class Indexed>
Lists<Indexed> transposed(const Lists<Indexed>& lists, std::size_t count) {
  return Lists<Indexed>::gather(count, [&](auto add) {
    for (Index list = 0; list < lists.size(); ++list) {
      for (Indexed entry : lists[list]) {
        const Index index = entry.index;
        entry.index = list;
        add(index, entry);
      }
    }
  });
}

}  // namespace dlx::detail
