#pragma once

// All that works on vectors is a template on `Lanes`, so that each kernel gets a copy of its own,
// compiled for its own instructions. `Lanes` provides:
//
//   Vector, Halves      the same register as 64-bit and as 32-bit lanes
//   count               the 64-bit lanes in it
//   partial_counts(v)   counts of set bits, of which up to 31 may be added before `add_up`
//   add_up(v)           the total of those in each lane
//   any(v)              whether any bit is set
//   merge(v)            the bitwise or of the lanes
//   nonzero(v)          a bit for each lane that is not zero
//   compress(v, lanes)  those lanes, moved down together
//   or_if_apart(v, x, y, z)  v | x in each lane where y and z share no bit, and v in the others;
//                       there they must share one that is as high as any of x
//   select(from, added, mask, to)  writes those of 64 numbers that mask selects, plus `added`

#include "core/bits.hpp"

#include <algorithm>
#include <cstring>

namespace dlx::detail {

template <class Lanes>
struct Vectors : Lanes {
  using typename Lanes::Halves;
  using typename Lanes::Vector;

  static Vector load(const Word* from) { return *reinterpret_cast<const Vector*>(from); }
  static void store(Word* to, Vector lanes) { *reinterpret_cast<Vector*>(to) = lanes; }
  static void store_unaligned(Word* to, Vector lanes) { std::memcpy(to, &lanes, sizeof lanes); }
  /// All ones in each lane that is zero, and zero in the others.
  static Vector is_zero(Vector lanes) { return reinterpret_cast<Vector>(lanes == 0); }

  /// A rank is an item's size above its 16-bit index, so the least rank is the first smallest
  /// item. It lives in the low half of a lane, where a size that is too low wraps to the top.
  static Vector rank(Vector size, Vector index) {
    return (size << rank_shift) + (index - (2 << rank_shift));
  }
  /// The same by size times cost.
  static Vector rank(Vector size, Vector cost, Vector index) {
    const Halves product = reinterpret_cast<Halves>(size) * reinterpret_cast<Halves>(cost);
    const Vector capped = lesser_rank(reinterpret_cast<Vector>(product), Vector{} + rank_index - 1);
    return (capped << rank_shift) | index | is_zero(size >> 1);
  }
  static Vector lesser_rank(Vector a, Vector b) {
    const auto x = reinterpret_cast<Halves>(a);
    const auto y = reinterpret_cast<Halves>(b);
    return reinterpret_cast<Vector>(x < y ? x : y);
  }
  static std::uint32_t least_rank(Vector ranks) {
    auto least = static_cast<std::uint32_t>(ranks[0]);
    for (std::size_t lane = 1; lane < Lanes::count; ++lane)
      least = std::min(least, static_cast<std::uint32_t>(ranks[lane]));
    return least;
  }
  static Vector lane_numbers() {
    Vector numbers{};
    for (std::size_t lane = 0; lane < Lanes::count; ++lane) numbers[lane] = lane;
    return numbers;
  }
  static constexpr int rank_shift = 16;
  static constexpr std::uint32_t rank_index = 0xffff;
};

}  // namespace dlx::detail
