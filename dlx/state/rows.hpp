#pragma once

#include "state/repacking.hpp"

namespace dlx::detail {

/// The scans of one packing that is `Width` words wide, or of any width if that is 0.
template <class Lanes, std::size_t Width>
class Rows {
  using V = Vectors<Lanes>;
  using Vector = typename Lanes::Vector;

 public:
  explicit Rows(Packing& packing)
      : packing_(packing),
        rows_(packing.column(0)),
        stride_(packing.stride),
        items_(packing.items.size()),
        words_(packing.words) {}

  [[nodiscard]] std::size_t words() const { return Width != 0 ? Width : words_; }

  const Word* conflicts(std::size_t position) {
    return Repacking<Lanes>::conflicts(packing_, position);
  }

  /// False if an item has no live option. Otherwise `forced` gets each option that is the only
  /// live one of some item. `singles` is scratch space for a word an item.
  bool find_forced(const Word* live, Word* forced, Word* singles) {
    if constexpr (Width == 1) return find_forced_in_word(*live, *forced);
    // Telling none, one and more apart costs half of what counting would.
    Vector empty{};
    for (std::size_t done = 0, i = suspect_; done < items_; done += V::count) {
      Vector seen = V::load(rows_ + i) & live[0];
      Vector twice{};
      for (std::size_t w = 1; w < words(); ++w) {
        const Vector options = V::load(rows_ + w * stride_ + i) & live[w];
        twice |= seen & options;
        seen |= options;
      }
      empty |= V::is_zero(seen);
      if (Width == 0 && V::any(empty)) {
        suspect_ = i;
        return false;
      }
      V::store(singles + i, V::is_zero(twice | (seen & (seen - 1))));
      i = i + V::count < items_ ? i + V::count : 0;
    }
    if (V::any(empty)) return false;
    for (std::size_t w = 0; w < words(); ++w) {
      Vector only{};
      for (std::size_t i = 0; i < items_; i += V::count) {
        only |= V::load(rows_ + w * stride_ + i) & V::load(singles + i);
      }
      forced[w] = V::merge(only) & live[w];
    }
    return true;
  }

  struct Choice {
    std::size_t item;
    /// Above `Packing::max_size` if every item is covered.
    std::size_t size;
  };

  /// The first item with the fewest live options, of those with several. Fills `sizes` too.
  Choice smallest_item(const Word* live, Word* sizes) const {
    Vector index = V::lane_numbers() - (2 << V::rank_shift);
    Vector least = ~Vector{};
    for (std::size_t i = 0; i < items_; i += V::count, index += V::count) {
      const Vector size = sizes_at(i, live);
      V::store(sizes + i, size);
      least = V::lesser_rank(least, (size << V::rank_shift) + index);
    }
    const std::uint32_t rank = V::least_rank(least);
    return {rank & V::rank_index, (rank >> V::rank_shift) + std::size_t{2}};
  }

  /// The same by size times cost, from the `sizes` that `smallest_item` left.
  std::size_t cheapest_item(const Word* sizes, const Word* costs) const {
    using Halves = typename Lanes::Halves;
    Vector index = V::lane_numbers();
    Vector least = ~Vector{};
    for (std::size_t i = 0; i < items_; i += V::count, index += V::count) {
      const Vector size = V::load(sizes + i);
      const auto product = reinterpret_cast<Vector>(reinterpret_cast<Halves>(size) *
                                                    reinterpret_cast<Halves>(V::load(costs + i)));
      const Vector cost = V::lesser_rank(product, Vector{} + Packing::max_size);
      least = V::lesser_rank(least, (cost << V::rank_shift) | index | V::is_zero(size >> 1));
    }
    return V::least_rank(least) & V::rank_index;
  }

  /// Writes the input numbers of the options in `set`, and returns where they end. Up to a word's
  /// worth of entries after that may be overwritten.
  OptionId* list_options(const Word* set, OptionId* out) const {
    const OptionId* const options = packing_.options.data();
    for (std::size_t w = 0; w < words(); ++w)
      out = V::select(options + w * word_bits, 0, set[w], out);
    return out;
  }

  std::size_t count_common(const Word* a, const Word* b) const {
    return detail::count_common(a, b, words());
  }

 private:
  bool find_forced_in_word(Word live, Word& forced) const {
    typename V::Scan scan;
    for (std::size_t i = 0; i < items_; i += V::count) scan.add(V::load(rows_ + i) & live);
    forced = V::merge(scan.only);
    return !V::any(scan.dead());
  }

  Vector sizes_at(std::size_t item, const Word* live) const {
    constexpr std::size_t words_a_byte_can_count = 31;
    Vector sizes{};
    for (std::size_t w = 0; w < words();) {
      Vector bytes{};
      for (const std::size_t end = std::min(words(), w + words_a_byte_can_count); w < end; ++w) {
        bytes += V::partial_counts(V::load(rows_ + w * stride_ + item) & live[w]);
      }
      sizes += V::add_up(bytes);
    }
    return sizes;
  }

  Packing& packing_;
  const Word* rows_;
  std::size_t stride_;
  std::size_t items_;
  std::size_t words_;
  /// Where a wide scan met its last dead end. The next one starts there, as siblings fail alike.
  std::size_t suspect_ = 0;
};

}  // namespace dlx::detail
