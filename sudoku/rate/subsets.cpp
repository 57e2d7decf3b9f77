// Naked subsets, hidden subsets and fish are one idea: if N things have only N places between them,
// nothing else goes there.
#include "rate/techniques.hpp"

#include <fmt/format.h>

#include <array>

namespace dlx::sudoku::detail {
namespace {

/// A bit for each thing, or for each place.
using Bits = Digits;
/// By thing: its places. A thing that is settled has none.
using Places = std::array<Bits, max_size>;

bool has_at_most(Bits bits, int count) {
  for (; count > 0; --count) bits &= bits - 1;
  return bits == 0;
}

/// Calls `use(things, places)` with each `size` things that have as many places, until it is true.
template <class Use>
bool any_subset(const Places& places, int count, int size, Use use) {
  Bits small = 0;
  for (int thing = 0; thing < count; ++thing)
    small |= places[thing] != 0 && has_at_most(places[thing], size) ? Bits{1} << thing : 0;
  const auto extend = [&](const auto& self, Bits rest, int left, Bits things, Bits taken) -> bool {
    if (left == 0) return use(things, taken);
    for (; !has_at_most(rest, left - 1); rest &= rest - 1) {
      const int thing = std::countr_zero(rest);
      const Bits wider = taken | places[thing];
      if (has_at_most(wider, size) &&
          self(self, rest & (rest - 1), left - 1, things | Bits{1} << thing, wider))
        return true;
    }
    return false;
  };
  return extend(extend, small, size, 0, 0);
}

std::vector<int> cells_at(const Constraints::Group& group, Bits places) {
  std::vector<int> cells;
  for_each_digit(places, [&](int place) { cells.push_back(group.cells[place - 1]); });
  return cells;
}

std::string numbers(Bits lines) {
  std::string text;
  for_each_digit(lines, [&](int line) { text += ' ' + std::to_string(line); });
  return text;
}

/// The lines are the rows, or else the columns.
bool fish_along(Worksheet& sheet, int size, int digit, bool in_rows) {
  constexpr std::array<std::string_view, 3> names{"X-wing", "swordfish", "jellyfish"};
  const int lines = sheet.shape().size();
  const auto cell_at = [&](int line, int across) {
    return in_rows ? line * lines + across : across * lines + line;
  };
  Places places{};
  for (int line = 0; line < lines; ++line) {
    for (int across = 0; across < lines; ++across)
      places[line] |= (sheet.marks(cell_at(line, across)) >> (digit - 1) & 1) << across;
  }
  return any_subset(places, lines, size, [&](Bits base, Bits cover) {
    for (int line = 0; line < lines; ++line) {
      if ((base >> line & 1) != 0) continue;
      for_each_digit(places[line] & cover,
                     [&](int across) { sheet.strike(cell_at(line, across - 1), only(digit)); });
    }
    return sheet.conclude(names.at(size - 2), [&] {
      return fmt::format("in {}{}, {} lies in {}{}", in_rows ? "rows" : "columns", numbers(base),
                         sheet.name(only(digit)), in_rows ? "columns" : "rows", numbers(cover));
    });
  });
}

}  // namespace

bool naked_subset(Worksheet& sheet, int size) {
  constexpr std::array<std::string_view, 3> names{"naked pair", "naked triple", "naked quad"};
  for (const Constraints::Group& group : sheet.constraints().groups) {
    const auto count = static_cast<int>(group.cells.size());
    Places marks{};
    for (int i = 0; i < count; ++i) marks[i] = sheet.marks(group.cells[i]);
    const auto use = [&](Bits cells, Digits digits) {
      for (int i = 0; i < count; ++i)
        sheet.strike(group.cells[i], (cells >> i & 1) == 0 ? digits : 0);
      return sheet.conclude(names.at(size - 2), [&] {
        return fmt::format("{} take up {} in {}", sheet.name(cells_at(group, cells)),
                           sheet.name(digits), sheet.name(group));
      });
    };
    if (any_subset(marks, count, size, use)) return true;
  }
  return false;
}

bool hidden_subset(Worksheet& sheet, int size) {
  constexpr std::array<std::string_view, 3> names{"hidden pair", "hidden triple", "hidden quad"};
  const auto& groups = sheet.constraints().groups;
  for (std::size_t g = 0; g < groups.size(); ++g) {
    const Constraints::Group& group = groups[g];
    Places places{};
    for (std::size_t i = 0; i < group.cells.size(); ++i) {
      for_each_digit(sheet.marks(group.cells[i]) & sheet.needs()[g],
                     [&](int digit) { places[digit - 1] |= Bits{1} << i; });
    }
    const auto use = [&](Digits digits, Bits cells) {
      for_each_digit(cells, [&](int place) { sheet.strike(group.cells[place - 1], ~digits); });
      return sheet.conclude(names.at(size - 2), [&] {
        return fmt::format("the {} of {} are in {}", sheet.name(digits), sheet.name(group),
                           sheet.name(cells_at(group, cells)));
      });
    };
    if (any_subset(places, sheet.shape().size(), size, use)) return true;
  }
  return false;
}

bool fish(Worksheet& sheet, int size) {
  for (int digit = 1; digit <= sheet.shape().size(); ++digit) {
    if (fish_along(sheet, size, digit, true) || fish_along(sheet, size, digit, false)) return true;
  }
  return false;
}

}  // namespace dlx::sudoku::detail
