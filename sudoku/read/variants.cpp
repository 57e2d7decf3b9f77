#include "read/variants.hpp"

#include "read/lz_string.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

namespace dlx::sudoku::detail {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool has(std::string_view text, std::string_view part) { return text.find(part) != nowhere; }

/// As in "3x3:a1b2..." or "9jk#seed": a size, letters for the rules, and the puzzle or its seed.
bool is_game_id(std::string_view id) {
  const std::size_t end = id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz");
  if (end == nowhere || !is_digit(id[0]) || (id[end] != ':' && id[end] != '#')) return false;
  const std::size_t digits = id.find_first_not_of("0123456789");
  const std::string_view rest = id.substr(end + 1);
  if (digits > 2 || (id[digits] != 'x' && id[digits] != 'j')) return false;
  if (rest.size() < 3 || rest.find_first_of("0123456789_") == nowhere) return false;
  const bool has_rules = id[digits] == 'j' || has(id.substr(0, end), "k") || has(rest, ":k:");
  const bool labels_plain_grid =
      rest.find_first_not_of("0123456789.") == nowhere || size_of(rest.size()) > 9;
  return has_rules || id[end] == '#' || !labels_plain_grid ||
         has(id.substr(digits + 1, end - digits), "x");
}

bool is_short_killer(std::string_view field) {
  return field.size() >= min_size * min_size && has(field, "^") &&
         field.find_first_of("<>") != nowhere && field.find_first_of("=/") == nowhere &&
         std::ranges::any_of(as_cells(field), [](Cell c) { return is_digit(c) || is_letter(c); });
}

/// Its grid is a list of lists of objects, unlike any other JSON's.
bool is_fpuzzles(std::string_view text) {
  std::size_t key = text.find("\"grid\"");
  if (key == nowhere) return false;
  const std::size_t first = text.find_first_not_of(": \t\n[", key + 6);
  return first != nowhere && text[first] == '{' && has(text.substr(key, first - key), "[");
}

/// Without the escapes, such as %2B, of an address.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(1)) {
    unsigned char code = text.front();
    if (code == '%' && text.size() > 2 &&
        std::from_chars(&text[1], &text[1] + 2, code, 16).ptr == &text[1] + 2)
      text.remove_prefix(2);
    plain += static_cast<char>(code);
  }
  return plain;
}

/// The packed puzzle of a link to f-puzzles or SudokuPad, or of one that has lost its address.
std::optional<std::string> packed_puzzle(std::string_view line) {
  // Each starts with {" and so with N4.
  for (const std::string_view lead : {"load=N4", "fpuzzlesN4", "fpuzN4", "N4Ig"}) {
    const std::size_t at = line.find(lead);
    if (at == nowhere || (lead.starts_with('N') && at > 1)) continue;
    const std::string_view rest = line.substr(at + lead.find("N4"));
    std::string packed = unescaped(rest.substr(0, rest.find_first_of("&?#,;\t\"<>)")));
    std::ranges::replace(packed, ' ', '+');  // As a browser may have decoded it.
    return packed;
  }
  return std::nullopt;
}

std::optional<Grid> read_any_variant(std::string_view text, std::optional<Shape> shape,
                                     const Doubt& doubt) {
  if (is_fpuzzles(text)) return read_fpuzzles(text, shape, doubt);
  if (has(text, "\n")) return std::nullopt;
  if (const auto packed = packed_puzzle(text))
    return read_fpuzzles(unpack_lz_string(*packed, most_json_bytes), shape, doubt);
  if (has(text, "f-puzzles.com/?") || has(text, "sudokupad.app/") ||
      has(text, "crackingthecryptic.com/"))
    throw Error("this link does not hold its puzzle as f-puzzles packs it; give its load= link");
  for (auto field = take_field(text); !field.empty(); field = take_field(text)) {
    if (field.size() > 2 && field.starts_with('"') && field.ends_with('"'))
      field = field.substr(1, field.size() - 2);
    const std::string id(has(field, "://") ? unescaped(field.substr(field.find('#') + 1)) : field);
    if (is_game_id(id))
      return has(id, ":k:") ? read_long_killer(id, shape) : read_game_id(id, shape);
    if (is_short_killer(field)) return read_short_killer(field, shape);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Record> read_variant(std::string_view text, std::optional<Shape> shape,
                                   const Doubt& doubt) {
  try {
    auto grid = read_any_variant(text, shape, doubt);
    return grid ? std::optional(Record{std::move(grid)}) : std::nullopt;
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

void JsonNesting::add(std::string_view text) {
  for (const char c : text) {
    if (std::exchange(is_escaped, false)) continue;
    is_escaped = c == '\\';
    if (c == '"') is_in_string = !is_in_string;
    if (is_in_string) continue;
    if (c == '{' || c == '[') deepest = std::max(deepest, ++depth);
    if (c == '}' || c == ']') --depth;
  }
}

Shape shape_for(int size, std::optional<Shape> shape) {
  if (shape && shape->size() != size) throw Error(wrong_box(size, *shape).fault);
  return shape ? *shape : Shape::of_size(size);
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
  grid.set_regions(std::move(regions));
}

}  // namespace dlx::sudoku::detail
