#pragma once

#include "core/rows.hpp"
#include "core/search/simd/index_lists.hpp"

namespace dlx::detail {

template <class Lanes>
struct Propagation {
  typename Lanes::Vector alive;
  /// The nodes where another round may find more.
  typename Lanes::Vector unsettled{};
};

/// Calls `visit` with a span whose size the compiler knows, if it is short.
template <class Visit>
[[gnu::always_inline]] inline void with_known_size(std::span<const std::uint16_t> list,
                                                   Visit visit) {
  switch (list.size()) {
    case 2:
      return visit(list.first<2>());
    case 3:
      return visit(list.first<3>());
    case 4:
      return visit(list.first<4>());
    case 5:
      return visit(list.first<5>());
    default:
      return visit(list);
  }
}

/// Apart from the loop that sets the flags, as there each load would wait for the last flag.
inline std::span<const IndexLists::List> keep_flagged(std::span<const IndexLists::List> lists,
                                                      const Word* flags, IndexLists::List* to) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < lists.size(); kept += flags[i++]) to[kept] = lists[i];
  return {to, kept};
}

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

  static Vector low_halves(Vector a, Vector b) {
    for (std::size_t lane = 0; lane < Lanes::count / 2; ++lane)
      a[Lanes::count / 2 + lane] = b[lane];
    return a;
  }

  static std::size_t size_of(Vector nodes) {
    std::size_t total = 0;
    for (std::size_t lane = 0; lane < Lanes::count; ++lane) total += bit_count(nodes[lane]);
    return total;
  }

  /// Appends to a run the nodes that are `chosen` in one lane of a block.
  static void append(const Squeezer& squeezer, const Vector* block, std::size_t options,
                     std::size_t lane, Word chosen, RunEnd end) {
    const Word* const first = reinterpret_cast<const Word*>(block) + lane;
    squeezer.append({first, options * Lanes::count - lane}, Lanes::count, chosen, end);
  }
};

}  // namespace dlx::detail
