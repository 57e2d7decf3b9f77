#include "read/variants.hpp"

#include <dlx/sudoku/generate.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace dlx::sudoku {
namespace {

/// By cell: its cage, if it has one.
using Cages = std::vector<const Rule*>;

/// Each cell points to one that is a step nearer to the first of its cage.
std::string short_killer(const Cages& cages) {
  std::string text(cages.size(), ' ');
  for (int first = 0; first < 81; ++first) {
    if (text[first] != ' ') continue;
    text[first] = detail::killer_sums.at(cages[first]->value);
    std::vector<int> reached{first};
    for (std::size_t i = 0; i < reached.size(); ++i) {
      const int to = reached[i];
      for (const auto& [from, pointer] :
           {std::pair(to + 9, '^'), std::pair(to % 9 < 8 ? to + 1 : -1, '<'),
            std::pair(to % 9 > 0 ? to - 1 : -1, '>'), std::pair(to - 9, 'v')}) {
        if (from < 0 || from >= 81 || cages[from] != cages[to] || text[from] != ' ') continue;
        text[from] = pointer;
        reached.push_back(from);
      }
    }
  }
  return text;
}

/// Each number, with letters for the runs of zeros.
std::string solo_numbers(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) {
    const char last = text.empty() ? 'z' : text.back();
    if (number != 0) {
      text += (detail::is_digit(last) ? "_" : "") + std::to_string(number);
    } else if (last >= 'a' && last < 'z') {
      ++text.back();
    } else {
      text += 'a';
    }
  }
  return text;
}

/// The walls between cells of different groups.
template <class GroupOf>
std::string solo_walls(Shape shape, GroupOf group_of) {
  std::string walls = "_";
  for (const auto& [from, to] : detail::sides_in_solo_order(shape)) {
    if (group_of(from) != group_of(to)) {
      walls += '_';
    } else {
      walls.back() = detail::solo_runs.at(detail::solo_runs.find(walls.back()) + 1);
      if (walls.back() == detail::solo_runs.back()) walls += '_';
    }
  }
  return walls;
}

std::string solo_killer(Shape shape, const Cages& cages) {
  std::vector<int> sums(cages.size());
  for (const Rule* cage : cages) sums[cage->cells.front()] = cage->value;
  const std::string givens = solo_numbers(std::vector<int>(cages.size()));
  const std::string killer =
      solo_walls(shape, [&](int cell) { return cages[cell]; }) + ',' + solo_numbers(sums);
  if (shape.box_rows() > 1 && shape.box_columns() > 1)
    return fmt::format("{}x{}k:{},{}", shape.box_rows(), shape.box_columns(), givens, killer);
  // Solo has no Latin squares, but a jigsaw whose regions are the rows is one.
  return fmt::format("{}jk:{},{},{}", shape.size(), givens,
                     solo_walls(shape, [&](int cell) { return shape.box(cell); }), killer);
}

}  // namespace

std::string puzzle_line(const Grid& puzzle, Kind kind) {
  const Shape shape = puzzle.shape();
  if (kind == Kind::classic) return to_line(puzzle);
  if (kind == Kind::jigsaw) {
    std::string line = to_line(puzzle) + ' ';
    std::map<int, char> labels;
    for (int cell = 0; cell < shape.cells(); ++cell)
      line += labels.emplace(puzzle.region(cell), 'A' + labels.size()).first->second;
    return line;
  }
  Cages cages(shape.cells());
  for (const Rule& rule : puzzle.rules()) {
    if (rule.name != "cage") continue;
    for (const int cell : rule.cells) cages[cell] = &rule;
  }
  if (std::ranges::count(cages, nullptr) != 0) throw Error("a cell of this killer has no cage");
  if (shape != Shape{} &&
      std::ranges::any_of(cages, [](const Rule* cage) { return cage->cells.size() < 2; }))
    throw Error("this killer has a cage of one cell, which a game ID cannot hold");
  return shape == Shape{} ? short_killer(cages) : solo_killer(shape, cages);
}

}  // namespace dlx::sudoku
