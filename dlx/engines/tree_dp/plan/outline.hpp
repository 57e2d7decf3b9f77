#pragma once

#include "engines/tree_dp/values/values.hpp"
#include "model/lists.hpp"

#include <bit>
#include <cmath>

namespace dlx::detail::tree_dp {

/// Eight times the logarithm of a number of keys. Whole numbers make plans the same everywhere.
using Width = std::int64_t;
inline constexpr Width one_bit = 8;

inline Width width_of(std::uint64_t states) {
  if (states >= 256) return one_bit * static_cast<Width>(std::bit_width(states - 1));
  const std::uint64_t fourth = states * states * states * states;
  return static_cast<Width>(std::bit_width(std::max<std::uint64_t>(fourth * fourth, 1) - 1));
}
inline double keys_within(Width width) {
  width = std::min(width, 900 * one_bit);
  return std::ldexp(static_cast<double>(one_bit + width % one_bit) / one_bit,
                    static_cast<int>(width / one_bit));
}
/// The most work that a step with tables of this width takes.
inline double work_within(Width width) { return 400 + 25 * keys_within(width); }

/// What a partial cover has done to one item.
struct Field {
  Weight least = 0;
  Weight most = 1;
  /// The uses of all its options together.
  Weight holders = 0;
  std::uint32_t colors = 0;
  /// It is no item, but tells which of `colors` ways a choice went. Every move of a layer sets it.
  bool is_note = false;

  [[nodiscard]] bool is_single_bit() const { return colors == 0 && most == 1; }
  [[nodiscard]] bool can_overflow() const { return most < holders; }
  /// A colored item's highest value stands for a use without a color.
  [[nodiscard]] Weight highest() const {
    if (colors > 0) return is_note ? colors : colors + 1;
    return can_overflow() || most == 1 ? most : least;
  }
  [[nodiscard]] Width width() const {
    return width_of(colors > 0 ? std::max(colors, 2U) : std::uint64_t{highest()} + 1);
  }
};

/// Colors count from 1 within their field.
struct Touch {
  std::uint32_t field = 0;
  std::uint32_t color = 0;
  Weight weight = 1;

  friend auto operator<=>(Touch, Touch) = default;
};

/// A tree decomposition as a program for a stack of tables. A cover makes one move in each layer.
struct Outline {
  enum class Kind : std::uint8_t {
    leaf,   ///< Pushes the table of a layer.
    layer,  ///< Takes the top table through a layer.
    join,   ///< Makes the top two tables into one.
  };

  void add_move(Choice choice) {
    moves.add(choice);
    touches.end_list();
  }
  void add_step(Kind kind) {
    kinds.push_back(kind);
    moves.end_list();
  }
  /// A layer, or if `has_table` is false a leaf. It is true afterwards.
  void add_layer(bool& has_table) {
    add_step(has_table ? Kind::layer : Kind::leaf);
    has_table = true;
  }
  /// What a move adds to a field that it touches.
  [[nodiscard]] Weight amount(std::size_t move, Touch touch) const {
    return std::max(moves.entries[move].times, 1U) * touch.weight;
  }

  std::vector<Field> fields;
  std::vector<Kind> kinds{};
  /// By step.
  Lists<Choice> moves{};
  /// By move.
  Lists<Touch> touches{};
};

}  // namespace dlx::detail::tree_dp
