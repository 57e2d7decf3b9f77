#pragma once

// One round of inference on several 9x9 boards at once, one in each lane of a vector. It is all
// shifts and masks, with no branch or table, so any lane width compiles from the same text.
// Everything is inlined into a caller that is compiled for the instructions at hand.

#include <array>
#include <cstdint>

namespace dlx::sudoku::detail {

/// In octal, a row is three digits and a row of a box is one.
inline constexpr std::uint32_t whole_band = 0777'777'777;
inline constexpr std::uint32_t first_column = 0001'001'001;

template <class Vector>
struct Boards {
  using Bands = std::array<Vector, 3>;

  /// As in `Board`.
  std::array<Vector, 27> words;
  /// The cells with at least two, and at least three, candidates.
  Bands several;
  Bands many;
  /// The cells whose digit has no other place in its row.
  Bands solved;
  /// Nonzero in a lane that has no solution; that changed in the last round; that is not solved.
  Vector failed;
  Vector changed;
  Vector unsolved;

  [[gnu::always_inline]] void propagate() {
    std::array<Vector, 27> own;
    Bands now_solved{};
    Vector failures{};
    Vector borrows{};  // A row's ninth bit is set here if the row is empty.
    for (int digit = 0; digit < 9; ++digit) {
      Bands places{};
      for (int b = 0; b < 3; ++b)
        places[b] = keep_naked_singles(words[3 * digit + b] & ~now_solved[b], several[b], failures);
      match_rows_with_boxes(places);
      match_columns_with_bands(places);
      for (int b = 0; b < 3; ++b) {
        words[3 * digit + b] = places[b];
        borrows |= (places[b] - first_column) & ~places[b];
        own[3 * digit + b] = places[b] & ~rows_with_several(places[b]);
        now_solved[b] |= own[3 * digit + b];
      }
    }
    changed = unsolved = Vector{};
    for (int b = 0; b < 3; ++b) {
      Vector once{};
      Vector twice{};
      Vector thrice{};
      for (int word = b; word < 27; word += 3) {
        words[word] &= ~now_solved[b] | own[word];
        thrice |= twice & words[word];
        twice |= once & words[word];
        once |= words[word];
      }
      failures |= once ^ whole_band;
      changed |= (now_solved[b] ^ solved[b]) | (twice ^ several[b]);
      unsolved |= now_solved[b] ^ whole_band;
      solved[b] = now_solved[b];
      several[b] = twice;
      many[b] = thrice;
    }
    failed = failures | (borrows & (0400 * first_column));
  }

 private:
  /// Fills each row in which a ninth bit is set.
  [[gnu::always_inline]] static Vector fill_rows(Vector ninth_bits) {
    return (ninth_bits + ninth_bits) - (ninth_bits >> 8);
  }

  /// Meaningless if a row of `cells` is empty.
  [[gnu::always_inline]] static Vector rows_with_several(Vector cells) {
    const Vector later = cells & (cells - first_column);
    return fill_rows(((later >> 1) + 0377 * first_column) & (0400 * first_column));
  }

  /// Where the digit is a cell's only candidate, it has no other place in that row.
  [[gnu::always_inline]] static Vector keep_naked_singles(Vector places, Vector several_digits,
                                                          Vector& failures) {
    const Vector singles = places & ~several_digits;
    const Vector rows =
        fill_rows((((singles & 0377 * first_column) + 0377 * first_column) | singles) &
                  (0400 * first_column));
    failures |= singles & (singles - (rows & first_column));  // Two in one row.
    return singles | (places & ~rows);
  }

  /// The 27 bits are three 3x3 matrices, with rows 9 bits apart and columns `Step` apart. Keeps the
  /// entries that lie on a permutation, which are those whose minor has a full diagonal.
  template <int Step>
  [[gnu::always_inline]] static Vector on_permutations(Vector matrices) {
    const Vector shifted = next_column<Step>(matrices);
    const Vector minors = (matrices & next_row(shifted)) | (shifted & next_row(matrices));
    return matrices & next_row(next_column<Step>(minors));
  }
  /// It leaves stray bits above the 27, which its callers mask off.
  [[gnu::always_inline]] static Vector next_row(Vector matrices) {
    return matrices >> 9 | matrices << 18;
  }
  template <int Step>
  [[gnu::always_inline]] static Vector next_column(Vector matrices) {
    constexpr std::uint32_t last = Step == 3 ? 0700'700'700 : 0444'444'444;
    return (matrices >> Step & (whole_band ^ last)) | (matrices << 2 * Step & last);
  }

  /// In a band, a digit pairs the three rows with the three boxes. This finds locked candidates
  /// and, with its twin below, hidden singles.
  [[gnu::always_inline]] static void match_rows_with_boxes(Bands& places) {
    constexpr std::uint32_t triads = 0111'111'111;
    Vector present{};
    for (int b = 0; b < 3; ++b)
      present |= ((places[b] | places[b] >> 1 | places[b] >> 2) & triads) << b;
    const Vector possible = on_permutations<3>(present);
    for (int b = 0; b < 3; ++b) {
      const Vector kept = possible >> b & triads;
      places[b] &= (kept << 3) - kept;
    }
  }

  /// In a stack, it pairs the three bands with the three columns.
  [[gnu::always_inline]] static void match_columns_with_bands(Bands& places) {
    Vector present{};
    for (int b = 0; b < 3; ++b)
      present |= ((places[b] | places[b] >> 9 | places[b] >> 18) & 0777) << 9 * b;
    const Vector possible = on_permutations<1>(present);
    for (int b = 0; b < 3; ++b) places[b] &= (possible >> 9 * b & 0777) * first_column;
  }
};

}  // namespace dlx::sudoku::detail
