#include "read/cells.hpp"

#include "read/variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

/// What each character means in one alphabet: its digit, 0 for a blank, or -1.
struct Alphabet {
  constexpr explicit Alphabet(std::string_view letters) : symbols(letters) {
    digits.fill(-1);
    for (const Cell blank : std::array<Cell, 7>{'.', '_', '-', '*', '?', '0', empty_cell})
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
  if (cell == foreign_cell) return "a character beyond ASCII";
  return quote(cell >= first_number ? std::to_string(cell - first_number)
                                    : std::string(1, static_cast<char>(cell)));
}

}  // namespace

Record wrong_box(int size, Shape shape) {
  return faulty(
      fmt::format("this grid has size {}, but its boxes are to have {} cells; give a box that fits",
                  size, shape.size()));
}

int size_of(std::size_t cells) {
  for (int size = min_size; size <= max_size; ++size) {
    if (std::cmp_equal(size * size, cells)) return size;
  }
  return 0;
}

bool has_crosses_for_blanks(std::span<const Cell> cells) {
  return std::ranges::none_of(cells, [](Cell cell) { return is_blank(cell) || cell == '0'; }) &&
         std::ranges::any_of(cells, is_cross);
}

bool has_only_symbols(std::span<const Cell> cells, std::size_t size) {
  const bool crosses_are_blanks = has_crosses_for_blanks(cells);
  bool capital = false;
  bool small = false;
  for (const Cell cell : cells) {
    if (!is_letter(cell)) {
      if (!is_digit(cell) && !is_blank(cell) && cell < first_number) return false;
    } else if (!crosses_are_blanks || !is_cross(cell)) {
      if (size <= 9 || std::cmp_greater_equal((cell | 0x20) - 'a', size)) return false;
      (cell < 'a' ? capital : small) = true;
    }
  }
  return !(capital && small);
}

Record to_record(std::span<const Cell> cells, bool as_numbers, std::optional<Shape> shape) {
  const int size = size_of(cells.size());
  if (shape && shape->size() != size) return wrong_box(size, *shape);
  if (are_regions(cells)) return faulty(std::string(regions_fault));
  // X is the 24th symbol of a grid that has letters alone.
  const auto is_numeral = [](Cell cell) { return is_digit(cell) || cell >= first_number; };
  if (has_crosses_for_blanks(cells) && (size < 24 || std::ranges::any_of(cells, is_numeral))) {
    std::vector<Cell> with_dots(cells.begin(), cells.end());
    std::ranges::replace_if(with_dots, is_cross, '.');
    return to_record(with_dots, as_numbers, shape);
  }
  const Alphabet& alphabet = alphabet_of(cells, size);
  Grid grid(shape ? *shape : Shape::of_size(size));
  const Digits all = grid.all_digits();
  for (int cell = 0; cell < size * size; ++cell) {
    const int digit = alphabet.digits[cells[cell]];
    if (digit < 0 || digit > size) {
      return faulty(fmt::format("{} in {} is no symbol of a {}x{} grid; write '.' for a blank",
                                written(cells[cell]), grid.shape().cell_name(cell), size, size),
                    cell / size);
    }
    // Without a branch, as blanks come at random.
    grid.set_candidates(cell, (Digits{1} << digit >> 1) | (all & (0 - Digits{digit == 0})));
  }
  const bool has_numbers = size > 9 && as_numbers && std::ranges::none_of(cells, is_letter);
  return {std::move(grid), has_numbers ? std::string_view() : alphabet.symbols};
}

std::optional<Record> pencil_marks_to_record(std::string_view marks, std::optional<Shape> shape) {
  int size = min_size;
  while (size < max_size && std::cmp_less(size * size * size, marks.size())) ++size;
  const auto cells = as_cells(marks);
  if (std::cmp_not_equal(size * size * size, marks.size()) || !has_only_symbols(cells, size))
    return std::nullopt;
  const Alphabet& alphabet = alphabet_of(cells, size);
  Grid grid(shape && shape->size() == size ? *shape : Shape::of_size(size));
  std::optional<Record> fault;
  int candidates = 0;
  for (int cell = 0; cell < size * size && !fault; ++cell) {
    Digits digits = 0;
    for (int digit = 1; digit <= size && !fault; ++digit) {
      const Cell mark = cells[size * cell + digit - 1];
      if (alphabet.digits[mark] == digit) {
        digits |= only(digit);
        ++candidates;
      } else if (alphabet.digits[mark] != 0) {
        fault = faulty(fmt::format("pencil mark {} of {} is {}; write {} or '.'", digit,
                                   grid.shape().cell_name(cell), written(mark),
                                   alphabet.symbols[digit - 1]));
      }
    }
    grid.set_candidates(cell, digits);
  }
  // An 8x8 grid is as long as 4x4 marks. Its givens would clash if over 8 stood where marks do.
  if (size == 4 && (shape ? shape->size() != size : fault || candidates <= 8)) return std::nullopt;
  if (shape && shape->size() != size) return wrong_box(size, *shape);
  return fault ? *fault : Record{std::move(grid), alphabet.symbols};
}

Record candidates_to_record(std::span<const Digits> candidates, std::optional<Shape> shape) {
  const int size = size_of(candidates.size());
  if (shape && shape->size() != size) return wrong_box(size, *shape);
  Grid grid(shape ? *shape : Shape::of_size(size));
  for (int cell = 0; cell < size * size; ++cell) grid.set_candidates(cell, candidates[cell]);
  return {std::move(grid)};
}

}  // namespace dlx::sudoku::detail
