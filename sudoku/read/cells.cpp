#include "read/cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

/// What each character means in one alphabet: its digit, 0 for a blank, or -1.
struct Alphabet {
  constexpr explicit Alphabet(std::string_view letters) : symbols(letters) {
    digits.fill(-1);
    for (const Cell blank : std::array<Cell, 6>{'.', '_', '-', '*', '0', empty_cell})
      digits[blank] = 0;
    for (int digit = 1; digit <= std::ssize(symbols); ++digit) {
      const auto symbol = static_cast<Cell>(symbols[digit - 1]);
      digits[symbol] = digits[is_letter(symbol) ? symbol ^ 0x20 : symbol] = digit;
    }
    for (int number = 10; number <= max_size; ++number) digits[first_number + number] = number;
  }

  std::string_view symbols;
  std::array<int, 256> digits{};
};

/// In capitals, and in small letters.
using Spellings = std::array<Alphabet, 2>;
constexpr Spellings from_one{Alphabet(usual_symbols), Alphabet("123456789abcdefghijklmnop")};
constexpr Spellings from_zero{Alphabet("0123456789ABCDEF"), Alphabet("0123456789abcdef")};
constexpr Spellings from_a{Alphabet("ABCDEFGHIJKLMNOPQRSTUVWXY"),
                           Alphabet("abcdefghijklmnopqrstuvwxy")};

const Alphabet& alphabet_of(std::span<const Cell> cells, int size) {
  const auto has = [&](auto test) { return std::ranges::any_of(cells, test); };
  if (size <= 9 || !has(is_letter)) return from_one[0];
  const std::size_t spelling = has([](Cell cell) { return cell >= 'A' && cell <= 'Z'; }) ? 0 : 1;
  const bool has_late_letter =
      has([](Cell cell) { return is_letter(cell) && (cell | 0x20) > 'f'; });
  if (size == 16 && !has_late_letter && has(is_blank) && has([](Cell cell) { return cell == '0'; }))
    return from_zero[spelling];
  return has([](Cell cell) { return is_digit(cell) && cell != '0'; }) ? from_one[spelling]
                                                                      : from_a[spelling];
}

std::string written(Cell cell) {
  return cell >= first_number ? std::to_string(cell - first_number)
                              : std::string(1, static_cast<char>(cell));
}

}  // namespace

int size_of(std::size_t cells) {
  for (int size = min_size; size <= max_size; ++size) {
    if (std::cmp_equal(size * size, cells)) return size;
  }
  return 0;
}

Record to_record(std::span<const Cell> cells, bool as_numbers, std::optional<Shape> shape) {
  const int size = size_of(cells.size());
  if (shape && shape->size() != size) {
    return faulty(fmt::format(
        "this grid has size {}, but its boxes are to have {} cells; give a box that fits", size,
        shape->size()));
  }
  const Alphabet& alphabet = alphabet_of(cells, size);
  Grid grid(shape ? *shape : Shape::of_size(size));
  const Digits all = grid.all_digits();
  for (int cell = 0; cell < size * size; ++cell) {
    const int digit = alphabet.digits[cells[cell]];
    if (digit < 0 || digit > size) {
      return faulty(
          fmt::format("{} in {} is no symbol of a {}x{} grid; write '.' for a blank",
                      quote(written(cells[cell])), grid.shape().cell_name(cell), size, size),
          cell / size);
    }
    // Without a branch, as blanks come at random.
    grid.set_candidates(cell, (Digits{1} << digit >> 1) | (all & (0 - Digits{digit == 0})));
  }
  const bool has_numbers = size > 9 && as_numbers && std::ranges::none_of(cells, is_letter);
  return {std::move(grid), has_numbers ? std::string_view() : alphabet.symbols};
}

Record pencil_marks_to_record(std::string_view marks) {
  Grid grid;
  for (int cell = 0; cell < 81; ++cell) {
    Digits digits = 0;
    for (int digit = 1; digit <= 9; ++digit) {
      const auto mark = static_cast<Cell>(marks[9 * cell + digit - 1]);
      if (mark == '0' + digit) {
        digits |= only(digit);
      } else if (mark != '0' && !is_blank(mark)) {
        return faulty(fmt::format("pencil mark {} of {} is {}; write {} or '.'", digit,
                                  grid.shape().cell_name(cell), quote(written(mark)), digit));
      }
    }
    grid.set_candidates(cell, digits);
  }
  return {std::move(grid)};
}

}  // namespace dlx::sudoku::detail
