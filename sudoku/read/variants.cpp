#include "read/variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace dlx::sudoku::detail {
namespace {

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Marks the cells that hang together with `cell` by its label, and returns their number.
int flood(std::span<const Cell> cells, int size, int cell, std::vector<bool>& seen) {
  seen[cell] = true;
  int flooded = 1;
  for (const int next : {cell - size, cell + size, cell % size > 0 ? cell - 1 : -1,
                         cell % size < size - 1 ? cell + 1 : -1}) {
    if (next >= 0 && next < size * size && !seen[next] && cells[next] == cells[cell])
      flooded += flood(cells, size, next, seen);
  }
  return flooded;
}

/// As in "3x3:a1b2..." or "9jk#seed": a size, letters for the rules, and the puzzle or its seed.
std::optional<std::string> game_id_fault(std::string_view id) {
  const std::size_t end = id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz");
  if (end == std::string_view::npos || !is_digit(id[0]) || (id[end] != ':' && id[end] != '#'))
    return std::nullopt;
  const std::size_t digits = id.find_first_not_of("0123456789");
  const std::string_view rest = id.substr(end + 1);
  if (digits > 2 || (id[digits] != 'x' && id[digits] != 'j')) return std::nullopt;
  if (rest.size() < 6 || rest.find_first_of("0123456789_") == std::string_view::npos)
    return std::nullopt;
  const std::string_view rules = id.substr(digits + 1, end - digits - 1);
  const bool is_killer = has(rules, "k") || has(rest, ":k:");
  const bool is_jigsaw = id[digits] == 'j';
  const bool is_diagonal = has(rules, "x");
  const bool labels_plain_grid = rest.find_first_not_of("0123456789.") == std::string_view::npos;
  if (!is_killer && !is_jigsaw && id[end] == ':' && (labels_plain_grid || size_of(rest.size()) > 9))
    return std::nullopt;
  return fmt::format(
      "this is the ID of a {}game, as Solo and other programs write it, which dlx "
      "does not read; give a plain grid",
      is_killer     ? "killer "
      : is_jigsaw   ? "jigsaw "
      : is_diagonal ? "diagonal "
                    : "");
}

}  // namespace

bool are_regions(std::span<const Cell> cells) {
  const int size = size_of(cells.size());
  // In a solution no neighbors match, and in a puzzle the first label is seldom this frequent.
  if (size == 0 || (cells[0] != cells[1] && cells[0] != cells[size]) ||
      std::ranges::count(cells, cells[0]) != size || std::ranges::any_of(cells, is_blank))
    return false;
  std::vector<bool> seen(cells.size());
  for (int cell = 0; cell < size * size; ++cell) {
    if (!seen[cell] && flood(cells, size, cell, seen) != size) return false;
  }
  return true;
}

std::optional<std::string> variant_fault(std::string_view line) {
  if ((has(line, "\"grid\"") && has(line, "\"size\"") && has(line, "[{")) ||
      has(line, "f-puzzles.com/?") || has(line, "fpuzzlesN4"))
    return "this is a puzzle from f-puzzles, which dlx does not read; give a plain grid";
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  if (first.size() >= min_size * min_size && has(first, "<") && has(first, "^") &&
      std::ranges::any_of(as_cells(first), [](Cell c) { return is_digit(c) || is_letter(c); }))
    return "this has the cages of a killer Sudoku, which dlx does not read; give a plain puzzle";
  return game_id_fault(has(first, "://") ? first.substr(first.find('#') + 1) : first);
}

bool is_section_of_rules(std::string_view name) {
  constexpr std::array<std::string_view, 5> words{"region", "jigsaw", "cage", "killer", "layout"};
  return std::ranges::any_of(words, [&](std::string_view word) { return has(name, word); });
}

}  // namespace dlx::sudoku::detail
