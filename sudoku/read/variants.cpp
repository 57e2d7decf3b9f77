#include "read/variants.hpp"

#include "fpuzzles/lz_string.hpp"
#include "read/json_puzzles.hpp"
#include "read/links.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/rules.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace dlx::sudoku::detail {
namespace {

bool has(std::string_view text, std::string_view part) { return text.find(part) != nowhere; }

/// As in "3x3:a1b2..." or "9jk#seed": a size, letters for the rules, and the puzzle or its seed.
bool is_game_id(std::string_view id) {
  const std::size_t end = id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz");
  if (end == nowhere || !is_digit(id[0]) || (id[end] != ':' && id[end] != '#')) return false;
  const std::size_t digits = id.find_first_not_of("0123456789");
  const std::string_view rest = id.substr(end + 1);
  return digits <= 2 && (id[digits] == 'x' || id[digits] == 'j') && !rest.empty() &&
         (rest.find_first_of("0123456789_") != nowhere ||
          rest.find_first_not_of('z') + 1 == rest.size());
}

/// As in "2x3:" before a plain grid, which gives the shape of its boxes.
std::optional<Record> read_boxed_grid(std::string_view id, std::optional<Shape> shape) {
  const std::string_view cells = id.substr(id.find(':') + 1);
  const std::vector<std::string> sides = split_fields(id.substr(0, id.find(':')), "x");
  const long long rows = parse_integer(sides.front()).value_or(0);
  const long long columns = parse_integer(sides.back()).value_or(0);
  const int size = size_of(cells.size());
  if (size == 0 || sides.size() != 2 || std::ranges::count(id, 'x') != 1 || columns > max_size ||
      !has_only_symbols(as_cells(cells), size))
    return std::nullopt;
  if (!shape && rows * columns == size)
    shape = Shape(static_cast<int>(rows), static_cast<int>(columns));
  return to_record(as_cells(cells), false, shape);
}

/// As the Interactive Sudoku Solver writes it: ".Cage~3~R1C1~R1C2".
bool is_constraint_string(std::string_view field) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  return has(field, "~R") || has(field, "~r") ||
         (field.size() > 3 && field[0] == '.' && field[1] >= 'A' && field[1] <= 'Z' &&
          (field[2] == '~' || (is_small(field[2]) && is_small(field[3]))));
}

bool is_short_killer(std::string_view field) {
  return field.size() >= min_size * min_size && has(field, "^") &&
         field.find_first_of("<>") != nowhere && field.find_first_of("=/") == nowhere &&
         std::ranges::any_of(as_cells(field), [](Cell c) { return is_digit(c) || is_letter(c); });
}

/// Nothing if it is no variant.
std::optional<Record> read_field(std::string_view field, std::optional<Shape> shape,
                                 const Remarks& remarks) {
  if (const auto packed = packed_puzzle(field))
    return read_json(unpack_lz_string(*packed, most_json_bytes), shape, remarks).front();
  if (has(field, "f-puzzles.com/?") || has(field, "sudokupad.app/") ||
      has(field, "crackingthecryptic.com/"))
    throw Error("this link does not hold its puzzle as f-puzzles packs it; give its load= link");
  const std::string id(has(field, "://") ? unescaped(field.substr(field.find('#') + 1)) : field);
  if (is_game_id(id)) {
    try {
      return Record{has(id, ":k:") ? read_long_killer(id, shape) : read_game_id(id, shape)};
    } catch (const Error&) {
      if (auto plain = has(id, ":") ? read_boxed_grid(id, shape) : std::nullopt) return plain;
      throw;
    }
  }
  if (is_short_killer(field)) return Record{read_short_killer(field, shape)};
  if (is_constraint_string(field))
    throw Error(
        "this is a string of constraints, which dlx does not read; give f-puzzles JSON or its "
        "link");
  return std::nullopt;
}

/// No form of a variant has a place for a grid beside it. A full one is only its solution.
void refuse_grid_beside(std::string_view field) {
  const auto cells = as_cells(field);
  const auto is_open = [](Cell c) { return c == '0' || is_blank(c); };
  const auto is_cell = [&](Cell c) { return is_digit(c) || is_open(c); };
  if (cells.size() >= min_size * min_size &&
      (are_regions(cells) ||
       (std::ranges::all_of(cells, is_cell) && std::ranges::any_of(cells, is_open))))
    throw Error(
        "the grid beside this puzzle may be its givens or regions; give a Solo game ID or "
        "f-puzzles JSON, which hold those too");
}

}  // namespace

std::optional<Record> read_variant(std::string_view line, std::optional<Shape> shape,
                                   const Remarks& remarks) {
  std::optional<Record> variant;
  std::vector<std::string_view> others;
  try {
    // A browser may have turned the + of a packed puzzle into a space.
    const std::string_view separators = packed_puzzle(line) ? "\t" : " \t";
    for (auto field = take_field(line, separators); !field.empty();
         field = take_field(line, separators)) {
      if (field.size() > 2 && field.starts_with('"') && field.ends_with('"'))
        field = field.substr(1, field.size() - 2);
      auto record = read_field(field, shape, remarks);
      if (record && variant) throw Error(std::string(second_puzzle_fault));
      if (!record) others.push_back(field);
      if (record) variant = std::move(record);
    }
    if (!variant || !variant->grid) return variant;
    for (std::string_view rest : others) {
      for (auto field = take_field(rest, ",;"); !field.empty(); field = take_field(rest, ",;"))
        refuse_grid_beside(field);
    }
    return variant;
  } catch (const Error& error) {
    return faulty(error.what());
  }
}

bool is_section_of_rules(std::string_view name) {
  constexpr std::array<std::string_view, 5> words{"region", "jigsaw", "cage", "killer", "layout"};
  return std::ranges::any_of(words, [&](std::string_view word) { return has(name, word); });
}

// In a solution no neighbors match, and in a puzzle only the blanks do, which are far more than the
// cells of a region.
bool are_regions(std::span<const Cell> cells) {
  const auto size = static_cast<std::size_t>(size_of(cells.size()));
  if (size == 0 || std::ranges::any_of(cells, is_blank) ||
      std::cmp_greater(std::ranges::count(cells, '0'), size))
    return false;
  std::size_t matches = 0;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    matches += cell % size > 0 && cells[cell] == cells[cell - 1] ? 1 : 0;
    matches += cell >= size && cells[cell] == cells[cell - size] ? 1 : 0;
  }
  return 2 * matches >= cells.size() && std::ranges::all_of(cells, [&](Cell label) {
           return std::cmp_less(std::ranges::count(cells, label), 2 * size);
         });
}

Record with_regions(Record givens, std::span<const Cell> labels) {
  try {
    if (givens.grid) set_jigsaw(*givens.grid, {labels.begin(), labels.end()});
    return givens;
  } catch (const Error& error) {
    return faulty(error.what());
  }
}

Shape shape_for(int size, std::optional<Shape> shape) {
  if (shape && shape->size() != size) throw Error(wrong_box(size, *shape).fault);
  return shape ? *shape : Shape::of_size(size);
}

void add_rules(Grid& grid, std::string_view names) {
  for (Rule& rule : rules::named(names)) {
    const auto is_same = [&](const Rule& own) {
      return own.name == rule.name && own.value == rule.value;
    };
    if (std::ranges::none_of(grid.rules(), is_same)) grid.add_rule(std::move(rule));
  }
}

void set_given(Grid& grid, int cell, int digit) {
  if (digit > grid.shape().size()) {
    throw Error(fmt::format("{} in {} is no digit of a grid of size {}", digit,
                            grid.shape().cell_name(cell), grid.shape().size()));
  }
  grid.set_digit(cell, digit);
}

void set_jigsaw(Grid& grid, std::vector<int> labels) {
  std::vector<int> regions;
  std::vector<int> seen;
  for (const int label : labels) {
    if (const auto cells = std::ranges::count(labels, label); cells != grid.shape().size()) {
      throw Error(fmt::format("the region at {} has {} cells; give each {}",
                              grid.shape().cell_name(static_cast<int>(regions.size())), cells,
                              grid.shape().size()));
    }
    regions.push_back(static_cast<int>(std::ranges::find(seen, label) - seen.begin()));
    if (regions.back() == std::ssize(seen)) seen.push_back(label);
  }
  bool are_boxes = true;
  for (int cell = 0; cell < grid.shape().cells(); ++cell)
    are_boxes = are_boxes && regions[cell] == grid.shape().box(cell);
  if (!are_boxes) grid.set_regions(std::move(regions));
}

}  // namespace dlx::sudoku::detail
