#pragma once

#include "core/search/simd/slices.hpp"
#include "core/search/simd/stack.hpp"

namespace dlx::detail {

/// The quotas of a sliced search. They count options in all nodes of a block at once.
template <class Lanes>
class SlicedQuotas {
  using Vector = typename Lanes::Vector;
  using List = IndexLists::List;

 public:
  explicit SlicedQuotas(const SlicedMemory& memory) : memory_(memory) {}

  /// Drops the other options of a full quota, and takes all those of one that can spare none.
  void propagate(Vector* live, Vector* taken, Propagation<Lanes>& found) const {
    for (const List& list : memory_.quotas.lists()) {
      const auto [held, possible] = check(list, taken, live, found.alive);
      Vector undecided{};
      for (const std::size_t option : memory_.quotas.entries(list)) {
        undecided |= live[option] & ~taken[option];
        taken[option] |= live[option] & possible.equal;
        live[option] &= taken[option] | ~held.equal;
      }
      found.unsettled |= undecided & (held.equal | possible.equal);
    }
  }

  /// Those of `nodes` where the live options would meet every quota.
  [[nodiscard]] Vector met_by(const Vector* live, Vector nodes) const {
    for (const List& list : memory_.quotas.lists()) check(list, live, live, nodes);
    return nodes;
  }

  /// The nodes where a quota needs more options, and has at most 2 ways to get the next, at most
  /// 3, or any number.
  [[nodiscard]] std::array<Vector, 3> needs(const List& list, const Vector* live,
                                            const Vector* taken) const {
    const std::size_t least = memory_.bounds[list.label].least;
    if (least == 0) return {};
    const Vector is_short = ~compare(list, taken, least - 1).more;
    const auto [equal, more] = compare(list, live, least + 2);
    return {is_short & ~more & ~equal, is_short & ~more, is_short};
  }

 private:
  struct Comparison {
    Vector equal{};
    Vector more{};
  };
  struct Comparisons {
    Comparison held;
    Comparison possible;
  };

  /// Compares what is taken with the most, and what is live with the least.
  Comparisons check(const List& list, const Vector* taken, const Vector* live,
                    Vector& alive) const {
    const Demand& quota = memory_.bounds[list.label];
    Comparisons found{{}, {.more = ~Vector{}}};
    if (quota.most < list.end - list.begin) found.held = compare(list, taken, quota.most);
    if (quota.least > 0) found.possible = compare(list, live, quota.least);
    alive &= ~found.held.more & (found.possible.equal | found.possible.more);
    return found;
  }

  [[nodiscard]] Comparison compare(const List& list, const Vector* options,
                                   std::size_t bound) const {
    if (bound < 4) return count_to<2>(list, options, bound);
    return bound < 16 ? count_to<4>(list, options, bound) : count_to<10>(list, options, bound);
  }

  /// A binary counter starts `bound` below all ones, so it overflows where there are more.
  template <std::size_t Bits>
  [[gnu::noinline]] Comparison count_to(const List& list, const Vector* options,
                                        std::size_t bound) const {
    std::array<Vector, Bits> counter{};
    for (std::size_t place = 0; place < Bits; ++place) counter[place] += (bound >> place & 1) - 1;
    Vector more{};
    for (const std::size_t option : memory_.quotas.entries(list)) {
      Vector carry = options[option];
      for (Vector& digit : counter) {
        digit ^= carry;
        carry &= ~digit;
      }
      more |= carry;
    }
    Vector equal = ~more;
    for (const Vector& digit : counter) equal &= digit;
    return {equal, more};
  }

  const SlicedMemory& memory_;
};

}  // namespace dlx::detail
