#pragma once

#include "core/lane_sets.hpp"
#include "core/repacking.hpp"

namespace dlx::detail {

/// The scans of one packing that is `Width` words wide, or of any width if that is 0.
template <class Lanes, std::size_t Width>
class Rows {
  using V = Vectors<Lanes>;
  using Vector = typename Lanes::Vector;

  /// The loops are short, so they take several vectors at a time.
  static constexpr std::size_t group_size = Packing::padding / V::count;
  using Group = std::array<Vector, group_size>;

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
    // Telling none, one and more apart costs half of what counting would.
    Vector empty{};
    for (std::size_t done = 0, i = suspect_; done < stride_; done += Packing::padding) {
      Group seen{};
      Group twice{};
      for (std::size_t w = 0; w < words(); ++w) {
        for (std::size_t v = 0; v < group_size; ++v) {
          const Vector options = row_at(w, i, v) & live[w];
          twice[v] |= seen[v] & options;
          seen[v] |= options;
        }
      }
      for (const Vector options : seen) empty |= V::is_zero(options);
      if (Width == 0 && V::any(empty)) {
        suspect_ = i;
        return false;
      }
      for (std::size_t v = 0; v < group_size; ++v)
        V::store(singles + i + v * V::count, V::is_zero(twice[v] | (seen[v] & (seen[v] - 1))));
      i = i + Packing::padding < stride_ ? i + Packing::padding : 0;
    }
    if (V::any(empty)) return false;
    constexpr std::size_t together = Width != 0 ? Width : 4;
    std::size_t w = 0;
    for (; w + together <= words(); w += together) collect<together>(w, live, singles, forced);
    for (; w < words(); ++w) collect<1>(w, live, singles, forced);
    return true;
  }

  struct Choice {
    std::size_t item;
    /// Above `Packing::max_size` if every item is covered.
    std::size_t size;
  };

  /// The first item with the fewest live options, of those with several. Fills `sizes` too.
  Choice smallest_item(const Word* live, Word* sizes) const {
    Vector index = V::lane_numbers();
    Vector least = ~Vector{};
    for (std::size_t i = 0; i < stride_; i += Packing::padding) {
      Word* to = sizes + i;
      for (const Vector size : sizes_at(i, live)) {
        V::store(to, size);
        least = V::lesser_rank(least, V::rank(size, index));
        to += V::count;
        index += V::count;
      }
    }
    const std::uint32_t rank = V::least_rank(least);
    return {rank & V::rank_index, (rank >> V::rank_shift) + std::size_t{2}};
  }

  /// The same by size times cost, from the `sizes` that `smallest_item` left.
  std::size_t cheapest_item(const Word* sizes, const Word* costs) const {
    Vector index = V::lane_numbers();
    Vector least = ~Vector{};
    for (std::size_t i = 0; i < items_; i += V::count, index += V::count)
      least = V::lesser_rank(least, V::rank(V::load(sizes + i), V::load(costs + i), index));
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
  [[nodiscard]] Vector row_at(std::size_t w, std::size_t item, std::size_t vector = 0) const {
    return V::load(rows_ + w * stride_ + item + vector * V::count);
  }

  /// Fills `Count` words of `forced`, from the `first`.
  template <std::size_t Count>
  void collect(std::size_t first, const Word* live, const Word* singles, Word* forced) const {
    std::array<Vector, Count> only{};
    for (std::size_t i = 0; i < items_; i += V::count) {
      for (std::size_t w = 0; w < Count; ++w)
        only[w] |= row_at(first + w, i) & V::load(singles + i);
    }
    for (std::size_t w = 0; w < Count; ++w) forced[first + w] = V::merge(only[w]) & live[first + w];
  }

  Group sizes_at(std::size_t item, const Word* live) const {
    constexpr std::size_t words_a_byte_can_count = 31;
    Group sizes{};
    for (std::size_t w = 0; w < words();) {
      Group partial{};
      for (const std::size_t end = std::min(words(), w + words_a_byte_can_count); w < end; ++w) {
        for (std::size_t v = 0; v < group_size; ++v)
          partial[v] += V::partial_counts(row_at(w, item, v) & live[w]);
      }
      for (std::size_t v = 0; v < group_size; ++v) sizes[v] += V::add_up(partial[v]);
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
