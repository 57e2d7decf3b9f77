#pragma once

#include "core/vectors.hpp"

#include <array>

namespace dlx::detail {

/// A set of `Width` words in each lane.
template <class Lanes, std::size_t Width>
struct LaneSets {
  using Vector = typename Lanes::Vector;

  template <class WordAt>
  [[gnu::always_inline]] static LaneSets make(WordAt word_at) {
    LaneSets sets;
    for (std::size_t w = 0; w < Width; ++w) sets.words[w] = word_at(w);
    return sets;
  }

  LaneSets operator|(const LaneSets& other) const {
    return make([&](std::size_t w) { return words[w] | other.words[w]; });
  }
  LaneSets operator-(const LaneSets& other) const {
    return make([&](std::size_t w) { return words[w] & ~other.words[w]; });
  }
  [[nodiscard]] LaneSets without_first() const {
    Vector borrow = ~Vector{};
    return make([&](std::size_t w) {
      const Vector rest = words[w] & (words[w] + borrow);
      borrow &= Vectors<Lanes>::is_zero(words[w]);
      return rest;
    });
  }

  /// A bit for each lane whose set is not empty.
  [[nodiscard]] unsigned filled_lanes() const {
    Vector any{};
    for (const Vector word : words) any |= word;
    return Lanes::nonzero(any);
  }
  [[nodiscard]] Vector sizes() const {
    Vector counts{};
    for (const Vector word : words) counts += Lanes::partial_counts(word);
    return Lanes::add_up(counts);
  }

  std::array<Vector, Width> words{};
};

/// Gathers, lane by lane, what some items have left.
template <class Lanes, std::size_t Width>
struct Scan {
  using Vector = typename Lanes::Vector;

  void add(const LaneSets<Lanes, Width>& options) {
    Vector seen{};
    Vector twice{};
    for (const Vector word : options.words) {
      twice |= seen & word;
      seen |= word;
    }
    empty |= (seen - 1) & ~seen;
    for (std::size_t w = 0; w < Width; ++w)
      only.words[w] = Lanes::or_if_apart(only.words[w], options.words[w], seen, (seen - 1) | twice);
  }
  /// Not zero where some item had no option.
  [[nodiscard]] Vector dead() const { return empty >> (word_bits - 1); }

  /// The options that were alone in an item.
  LaneSets<Lanes, Width> only{};
  Vector empty{};
};

}  // namespace dlx::detail
