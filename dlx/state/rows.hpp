#pragma once

// The inner loops over bit rows. Everything here is a template on `Lanes`, so that each kernel
// gets a copy of its own, compiled for its own instructions. `Lanes` provides:
//
//   Vector, Halves    the same register as 64-bit and as 32-bit lanes
//   count             the 64-bit lanes in it
//   byte_counts(v)    the set bits of each byte
//   add_bytes(v)      the sum of the bytes of each lane
//   any(v)            whether any bit is set
//   merge(v)          the bitwise or of the lanes
//   squeeze(x, mask)  the bits of x that mask selects, moved down together
//   select(from, mask, to)  the same for 64 option numbers; returns the end of what it kept

#include "state/clashes.hpp"
#include "state/packing.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::detail {

template <class Lanes>
struct Vectors : Lanes {
  using typename Lanes::Halves;
  using typename Lanes::Vector;

  static Vector load(const Word* from) { return *reinterpret_cast<const Vector*>(from); }
  static void store(Word* to, Vector lanes) { *reinterpret_cast<Vector*>(to) = lanes; }
  /// All ones in each lane that is zero, and zero in the others.
  static Vector is_zero(Vector lanes) { return reinterpret_cast<Vector>(lanes == 0); }
  static Vector without_lowest_bit(Vector lanes) { return lanes & (lanes - 1); }

  /// A rank is an item's size above its 16-bit index, so the least rank is the first smallest
  /// item. It lives in the low half of a lane, where a size that is too low wraps to the top.
  static Vector lesser_rank(Vector a, Vector b) {
    const auto x = reinterpret_cast<Halves>(a);
    const auto y = reinterpret_cast<Halves>(b);
    return reinterpret_cast<Vector>(x < y ? x : y);
  }
  static constexpr int rank_shift = 16;
  static constexpr std::uint32_t rank_index = 0xffff;
};

/// Operations on the rows of one packing that is `Width` words wide, or of any width if that is 0.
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
    const Word* row = packing_.conflicts[position];
    return row != nullptr ? row : make_conflicts(packing_, position);
  }

  /// False if an item has no live option. Otherwise `forced` gets each option that is the only
  /// live one of some item. `singles` is scratch space for a word an item.
  bool find_forced(const Word* live, Word* forced, Word* singles) const {
    if constexpr (Width == 1) return find_forced_in_word(*live, *forced);
    // Telling none, one and more apart costs half of what counting would.
    Vector empty{};
    for (std::size_t i = 0; i < items_; i += V::count) {
      Vector seen = V::load(rows_ + i) & live[0];
      Vector twice{};
      for (std::size_t w = 1; w < words(); ++w) {
        const Vector options = V::load(rows_ + w * stride_ + i) & live[w];
        twice |= seen & options;
        seen |= options;
      }
      empty |= V::is_zero(seen);
      V::store(singles + i, V::is_zero(twice | V::without_lowest_bit(seen)));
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
    Vector index{};
    for (std::size_t lane = 0; lane < V::count; ++lane) index[lane] = lane - (2 << V::rank_shift);
    Vector least = ~Vector{};
    for (std::size_t i = 0; i < items_; i += V::count, index += V::count) {
      const Vector size = sizes_at(i, live);
      V::store(sizes + i, size);
      least = V::lesser_rank(least, (size << V::rank_shift) + index);
    }
    auto rank = static_cast<std::uint32_t>(least[0]);
    for (std::size_t lane = 1; lane < V::count; ++lane) {
      rank = std::min(rank, static_cast<std::uint32_t>(least[lane]));
    }
    return {rank & V::rank_index, (rank >> V::rank_shift) + std::size_t{2}};
  }

  /// Writes the input numbers of the options in `set`, and returns where they end. Up to a word's
  /// worth of entries after that may be overwritten.
  OptionId* list_options(const Word* set, OptionId* out) const {
    const OptionId* const options = packing_.options.data();
    for (std::size_t w = 0; w < words(); ++w) out = V::select(options + w * word_bits, set[w], out);
    return out;
  }

  std::size_t count_common(const Word* a, const Word* b) const {
    std::size_t count = 0;
    for (std::size_t w = 0; w < words(); ++w) count += bit_count(a[w] & b[w]);
    return count;
  }

  /// Makes `child` the subproblem of the options that are live and not taken.
  /// `sizes` is as `smallest_item` left it.
  void repack(const Word* live, const Word* taken, Word* sizes, Packing& child) const {
    child.parent = &packing_;
    child.kept.resize(words());
    for (std::size_t w = 0; w < words(); ++w) child.kept[w] = live[w] & ~taken[w];
    child.kept_words.clear();
    for (std::uint32_t w = 0; w < words(); ++w) {
      if (child.kept[w] != 0) child.kept_words.push_back(w);
    }
    list_kept_options(child);

    Word* const open_items = sizes;  // Overwritten from the front, behind the reading.
    std::size_t open = 0;
    for (std::size_t i = 0; i < items_; ++i) {
      const bool is_open = sizes[i] > 1;
      open_items[open] = i;
      open += is_open ? 1 : 0;
    }
    child.items.resize(open);
    for (std::size_t i = 0; i < open; ++i) child.items[i] = packing_.items[open_items[i]];
    child.quotas.clear();
    for (std::size_t q = 0; q < packing_.quotas.size(); ++q) {
      if (count_common(packing_.quota_row(q), child.kept.data()) == 0) continue;
      const auto [item, least, most] = packing_.quotas[q];
      const auto held = static_cast<std::uint32_t>(count_common(packing_.quota_row(q), taken));
      child.quotas.push_back({item, least - std::min(least, held), most - held});
    }
    child.allocate();

    squeeze_items(open_items, child);
    if (child.words == 1) drop_repeated_items(child);
    for (std::size_t q = 0, kept = 0; kept < child.quotas.size(); ++q) {
      if (packing_.quotas[q].item != child.quotas[kept].item) continue;
      squeeze_row(packing_.quota_row(q), child, child.quota_row(kept++));
    }
    child.pad();
  }

  /// Makes every conflict row of a packing of one word, in order of position.
  static void make_all_conflicts(Packing& packing) {
    if (std::exchange(packing.has_conflicts_in_order, true)) return;
    Word* const rows = packing.conflict_rows.data();
    for (std::size_t position = 0; position < packing.size; ++position) {
      write_conflicts(packing, position, rows + position);
      packing.conflicts[position] = rows + position;
    }
  }

 private:
  bool find_forced_in_word(Word live, Word& forced) const {
    Vector empty{};
    Vector only{};
    for (std::size_t i = 0; i < items_; i += V::count) {
      const Vector options = V::load(rows_ + i) & live;
      empty |= V::is_zero(options);
      only |= options & V::is_zero(V::without_lowest_bit(options));
    }
    forced = V::merge(only);
    return !V::any(empty);
  }

  Vector sizes_at(std::size_t item, const Word* live) const {
    constexpr std::size_t words_a_byte_can_count = 31;
    Vector sizes{};
    for (std::size_t w = 0; w < words();) {
      Vector bytes{};
      for (const std::size_t end = std::min(words(), w + words_a_byte_can_count); w < end; ++w) {
        bytes += V::byte_counts(V::load(rows_ + w * stride_ + item) & live[w]);
      }
      sizes += V::add_bytes(bytes);
    }
    return sizes;
  }

  void list_kept_options(Packing& child) const {
    const std::size_t count = count_common(child.kept.data(), child.kept.data());
    child.origins.resize(count);
    child.size = count;
    child.options.resize((words_for(count) + 1) * word_bits);
    list_options(child.kept.data(), child.options.data());
    std::size_t position = 0;
    for (std::size_t w = 0; w < words(); ++w) {
      for (Word rest = child.kept[w]; rest != 0; rest &= rest - 1, ++position) {
        child.origins[position] = static_cast<std::uint32_t>(w * word_bits + lowest_bit(rest));
      }
    }
  }

  void squeeze_items(const Word* open_items, Packing& child) const {
    const std::size_t open = child.items.size();
    std::size_t filled = 0;
    for (const std::size_t w : child.kept_words) {
      const Word mask = child.kept[w];
      const Word* const from = rows_ + w * stride_;
      Word* const to = child.column(filled / word_bits);
      const std::size_t shift = filled % word_bits;
      if (shift + bit_count(mask) <= word_bits) {
        for (std::size_t i = 0; i < open; ++i)
          to[i] |= V::squeeze(from[open_items[i]], mask) << shift;
      } else {
        Word* const overflow = to + child.stride;
        for (std::size_t i = 0; i < open; ++i) {
          const Word bits = V::squeeze(from[open_items[i]], mask);
          to[i] |= bits << shift;
          overflow[i] = bits >> (word_bits - shift);
        }
      }
      filled += bit_count(mask);
    }
  }

  /// Conflicts already keep an item from being held twice, so a row says only "one of these", and
  /// a repeat says nothing. Small Sudokus and Latin squares have many. A missed repeat is harmless.
  static void drop_repeated_items(Packing& packing) {
    constexpr int hash_bits = 8;
    std::array<Word, 1 << hash_bits> recent{};
    Word* const rows = packing.column(0);
    ItemId* const items = packing.items.data();
    std::size_t kept = 0;
    for (std::size_t i = 0, count = packing.items.size(); i < count; ++i) {
      const Word row = rows[i];
      rows[kept] = row;
      items[kept] = items[i];
      kept +=
          std::exchange(recent[row * 0x9e3779b97f4a7c15 >> (word_bits - hash_bits)], row) != row;
    }
    packing.items.resize(kept);
  }

  /// Renumbers a row of the parent of `child` into `to`.
  static void squeeze_row(const Word* from, const Packing& child, Word* to) {
    const Word* const kept = child.kept.data();
    Word current = 0;
    std::size_t shift = 0;
    for (const std::uint32_t w : child.kept_words) {
      const Word bits = V::squeeze(from[w], kept[w]);
      const std::size_t filled = shift + bit_count(kept[w]);
      current |= bits << shift;
      if (filled >= word_bits) {
        *to++ = current;
        current = bits >> 1 >> (word_bits - 1 - shift);  // Two shifts, as one by 64 is undefined.
      }
      shift = filled % word_bits;
    }
    if (shift != 0) *to = current;
  }

  // The recursion is as deep as there are packings, and each is at most three quarters of the last.
  static void write_conflicts(Packing& packing, std::size_t position, Word* row) {
    if (packing.parent == nullptr) return packing.clashes->write_conflicts(packing, position, row);
    const std::size_t origin = packing.origins[position];
    const Word* const known = packing.parent->conflicts[origin];
    squeeze_row(known != nullptr ? known : make_conflicts(*packing.parent, origin), packing, row);
  }

  [[gnu::noinline]] static const Word* make_conflicts(Packing& packing, std::size_t position) {
    Word* const row = packing.conflict_rows.data() + packing.conflicts_made++ * packing.words;
    write_conflicts(packing, position, row);
    return packing.conflicts[position] = row;
  }

  Packing& packing_;
  const Word* rows_;
  std::size_t stride_;
  std::size_t items_;
  std::size_t words_;
};

}  // namespace dlx::detail
