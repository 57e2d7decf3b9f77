// The rules that need no marks in the grid.
#include <dlx/sudoku/rules.hpp>

#include <dlx/fields.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>

namespace dlx::sudoku::rules {
namespace {

/// Calls `visit` once with each pair of cells that are so many rows and columns apart, either way
/// round.
template <class Visit>
void for_each_leap(Shape shape, int shorter, int longer, Visit visit) {
  const int size = shape.size();
  for (int from = 0; from < shape.cells(); ++from) {
    for (int row = shape.row(from); row <= std::min(shape.row(from) + longer, size - 1); ++row) {
      for (int column = 0; column < size; ++column) {
        const int down = row - shape.row(from);
        const int across = std::abs(column - shape.column(from));
        const int to = row * size + column;
        if (to > from && std::min(down, across) == shorter && std::max(down, across) == longer)
          visit(from, to);
      }
    }
  }
}

Rule diagonal(int slope) {
  const auto encode = [slope](Encoder& encoder) {
    const int size = encoder.shape().size();
    std::vector<int> cells(size);
    for (int row = 0; row < size; ++row)
      cells[row] = row * size + (slope > 0 ? row : size - 1 - row);
    encoder.require_distinct(cells);
  };
  return {"diagonal", encode, {}, slope};
}

Rule anti_leaper(std::string name, int shorter, int longer) {
  return {std::move(name), [=](Encoder& encoder) {
            for_each_leap(encoder.shape(), shorter, longer, [&](int from, int to) {
              encoder.require_distinct(std::array{from, to});
            });
          }};
}

/// Calls `require_pair` for the cells that share a side, but for those with one of these marks.
void relate_unmarked(Encoder& encoder, std::initializer_list<std::string_view> marks,
                     std::function<bool(int, int)> allows) {
  std::vector<std::pair<int, int>> exempt;
  for (const Rule& rule : encoder.grid().rules()) {
    if (rule.cells.size() == 2 && std::ranges::count(marks, rule.name) != 0)
      exempt.emplace_back(rule.cells[0], rule.cells[1]);
  }
  between_neighbors("", std::move(allows), std::move(exempt)).encode(encoder);
}

bool are_not_consecutive(int a, int b) { return std::abs(a - b) != 1; }

}  // namespace

Rule falling_diagonal() { return diagonal(1); }
Rule rising_diagonal() { return diagonal(-1); }
Rule anti_knight() { return anti_leaper("anti-knight", 1, 2); }
Rule anti_king() { return anti_leaper("anti-king", 1, 1); }

std::vector<std::vector<int>> windows(Shape shape) {
  const int side = shape.box_rows();
  if (side != shape.box_columns())
    throw Error("windoku needs square boxes; give a grid of size 4, 9, 16 or 25");
  std::vector<std::vector<int>> all;
  for (int top = 1; top < shape.size(); top += side + 1) {
    for (int left = 1; left < shape.size(); left += side + 1) {
      std::vector<int>& cells = all.emplace_back();
      for (int i = 0; i < shape.size(); ++i)
        cells.push_back((top + i / side) * shape.size() + left + i % side);
    }
  }
  return all;
}

Rule windoku() {
  return {"windoku", [](Encoder& encoder) {
            for (const auto& cells : windows(encoder.shape())) encoder.require_distinct(cells);
          }};
}

Rule between_neighbors(std::string name, std::function<bool(int, int)> allows,
                       std::vector<std::pair<int, int>> exempt) {
  for (auto& [first, second] : exempt) {
    if (first > second) std::swap(first, second);
  }
  return {std::move(name),
          [allows = std::move(allows), exempt = std::move(exempt)](Encoder& encoder) {
            for_each_leap(encoder.shape(), 0, 1, [&](int from, int to) {
              if (std::ranges::count(exempt, std::pair(from, to)) == 0)
                encoder.require_pair(from, to, allows);
            });
          }};
}

Rule non_consecutive() { return between_neighbors("non-consecutive", are_not_consecutive); }

Rule all_white_dots_given() {
  return {"all-white-dots-given", [](Encoder& encoder) {
            relate_unmarked(encoder, {"white-dot", "black-dot"}, are_not_consecutive);
          }};
}

Rule all_black_dots_given() {
  return {"all-black-dots-given", [](Encoder& encoder) {
            std::set<int> ratios;
            for (const Rule& rule : encoder.grid().rules()) {
              if (rule.name == "black-dot") ratios.insert(rule.value);
            }
            if (ratios.empty()) ratios = {2};
            relate_unmarked(encoder, {"white-dot", "black-dot"}, [&](int a, int b) {
              return std::max(a, b) % std::min(a, b) != 0 ||
                     !ratios.contains(std::max(a, b) / std::min(a, b));
            });
          }};
}

Rule all_xv_given() {
  return {"all-xv-given", [](Encoder& encoder) {
            relate_unmarked(encoder, {"xv"},
                            [](int a, int b) { return a + b != 5 && a + b != 10; });
          }};
}

// Solvers disagree on what a cell's place is in regions of different shapes.
Rule disjoint_groups() {
  return {"disjoint-groups", [](Encoder& encoder) {
            const Shape shape = encoder.shape();
            std::map<int, int> firsts;
            std::map<std::pair<int, int>, std::vector<int>> places;
            for (int cell = 0; cell < shape.cells(); ++cell) {
              const int first = firsts.emplace(encoder.grid().region(cell), cell).first->second;
              places[{shape.row(cell) - shape.row(first), shape.column(cell) - shape.column(first)}]
                  .push_back(cell);
            }
            if (std::ssize(places) != shape.size() || firsts.contains(no_region))
              throw Error(
                  "disjoint groups need regions of one shape; give the groups as extra regions");
            for (const auto& [place, cells] : places) encoder.require_distinct(cells);
          }};
}

std::vector<Rule> named(std::string_view names) {
  const std::array all{falling_diagonal(), rising_diagonal(), anti_knight(),    anti_king(),
                       windoku(),          non_consecutive(), disjoint_groups()};
  std::vector<Rule> chosen;
  for (const std::string& name : split_fields(names, ", ")) {
    const auto is_named = [&](const Rule& rule) { return rule.name == name; };
    if (name == "standard") {
      chosen.clear();
    } else if (std::ranges::none_of(all, is_named)) {
      throw Error(quote(name) +
                  " is no rule that dlx knows; give some of diagonal, anti-knight, anti-king, "
                  "windoku, non-consecutive and disjoint-groups");
    } else if (std::ranges::none_of(chosen, is_named)) {
      std::ranges::copy_if(all, std::back_inserter(chosen), is_named);
    }
  }
  return chosen;
}

}  // namespace dlx::sudoku::rules
