#pragma once

#include "state/rows.hpp"

namespace dlx::detail {

/// Bit-sliced nodes. A *block* has a vector for each option, with a bit in it for each node, so one
/// vector is also a set of the block's nodes.
template <class Lanes>
struct Slices : Vectors<Lanes> {
  using typename Lanes::Vector;

  static constexpr std::size_t block_nodes = Lanes::count * word_bits;

  static Vector first_nodes(std::size_t size) {
    Vector nodes{};
    for (std::size_t lane = 0; lane < Lanes::count && lane * word_bits < size; ++lane) {
      nodes[lane] = size >= (lane + 1) * word_bits ? ~Word{0} : bit(size) - 1;
    }
    return nodes;
  }

  static std::size_t size_of(Vector nodes) {
    std::size_t total = 0;
    for (std::size_t lane = 0; lane < Lanes::count; ++lane) total += bit_count(nodes[lane]);
    return total;
  }

  /// Where a run of `size` nodes ends: its last word and the next, in the first option's vector.
  struct Tail {
    std::size_t size;
    Word* last;
    Word* next;
  };

  /// Appends to a run the nodes that are `chosen` in one lane of a block.
  static void append(const Vector* block, std::size_t options, std::size_t lane, Word chosen,
                     Tail tail) {
    const Word* const source = reinterpret_cast<const Word*>(block) + lane;
    const std::size_t shift = tail.size % word_bits;
    const Word earlier = bit(shift) - 1;
    const std::size_t end = options * Lanes::count;
    if (shift + bit_count(chosen) <= word_bits) {
#pragma GCC unroll 4
      for (std::size_t i = 0; i < end; i += Lanes::count)
        tail.last[i] = (tail.last[i] & earlier) | Lanes::squeeze(source[i], chosen) << shift;
      return;
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < end; i += Lanes::count) {
      const Word turned = std::rotl(Lanes::squeeze(source[i], chosen), static_cast<int>(shift));
      tail.last[i] = (tail.last[i] & earlier) | (turned & ~earlier);
      tail.next[i] = turned;
    }
  }
};

}  // namespace dlx::detail
