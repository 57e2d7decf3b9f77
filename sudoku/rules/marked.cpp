// The rules that are marked on a cell, a pair of cells or an area.
#include "rules/parts.hpp"

#include <dlx/sudoku/rules.hpp>

#include <algorithm>
#include <cstdlib>

namespace dlx::sudoku::rules {
namespace {

constexpr Digits odd_digits = 0x55555555;

Rule one_of(std::string name, int cell, Digits digits) {
  return {std::move(name), [=](Encoder& encoder) { encoder.require_digits(cell, digits); }, {cell}};
}

template <class Allows>
Rule pair(std::string name, int first, int second, int value, Allows allows) {
  const auto encode = [=](Encoder& encoder) { encoder.require_pair(first, second, allows); };
  return {std::move(name), encode, {first, second}, value};
}

template <class Beats>
Rule extreme(const std::string& name, int cell, Beats beats) {
  const auto encode = [=](Encoder& encoder) {
    for (const int other : detail::neighbors(encoder.shape(), cell)) {
      const auto is_marked = [&](const Rule& rule) {
        return rule.name == name && rule.cells == std::vector{other};
      };
      if (std::ranges::none_of(encoder.grid().rules(), is_marked))
        encoder.require_pair(cell, other, beats);
    }
  };
  return {name, encode, {cell}};
}

/// Its house is the cells of which `house_of` says the same as of it.
Rule indexer(std::string name, int cell, int (*house_of)(const Grid&, int)) {
  const auto encode = [=](Encoder& encoder) {
    const Grid& grid = encoder.grid();
    std::vector<int> house;
    for (int other = 0; other < grid.shape().cells(); ++other) {
      if (house_of(grid, other) == house_of(grid, cell)) house.push_back(other);
    }
    if (std::ssize(house) != grid.shape().size() || house_of(grid, cell) == no_region)
      throw Error("a box indexer must be in a region with a cell for each digit");
    const auto own = std::ranges::find(house, cell) - house.begin() + 1;
    for (int place = 1; place <= std::ssize(house); ++place) {
      if (place == own) continue;
      encoder.require_pair(cell, house[place - 1],
                           [=](int a, int b) { return (a == place) == (b == own); });
    }
  };
  return {std::move(name), encode, {cell}};
}

}  // namespace

Rule cage(std::vector<int> cells, std::optional<int> sum) {
  const auto encode = [=](Encoder& encoder) { encoder.require_distinct(cells, sum); };
  return {"cage", encode, std::move(cells), sum.value_or(0)};
}

Rule extra_region(std::vector<int> cells) {
  Rule rule = cage(std::move(cells), std::nullopt);
  rule.name = "extra-region";
  return rule;
}

Rule odd(int cell) { return one_of("odd", cell, odd_digits); }
Rule even(int cell) { return one_of("even", cell, ~odd_digits); }

Rule white_dot(int first, int second, int difference) {
  return pair("white-dot", first, second, difference,
              [=](int a, int b) { return std::abs(a - b) == difference; });
}

Rule black_dot(int first, int second, int ratio) {
  return pair("black-dot", first, second, ratio,
              [=](int a, int b) { return std::max(a, b) == 1LL * ratio * std::min(a, b); });
}

Rule xv(int first, int second, int sum) {
  return pair("xv", first, second, sum, [=](int a, int b) { return a + b == sum; });
}

Rule minimum(int cell) { return extreme("minimum", cell, std::less{}); }
Rule maximum(int cell) { return extreme("maximum", cell, std::greater{}); }

Rule clone(const std::vector<int>& cells, const std::vector<int>& copy) {
  if (cells.empty() || cells.size() != copy.size())
    throw Error("a clone needs two lists with the same number of cells");
  const auto encode = [=](Encoder& encoder) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      detail::relate(encoder, cells[i], copy[i], std::equal_to{});
  };
  Rule rule{"clone", encode, cells};
  rule.cells.insert(rule.cells.end(), copy.begin(), copy.end());
  return rule;
}

Rule quadruple(std::vector<int> cells, std::vector<int> digits) {
  if (cells.size() > 4 || digits.size() > cells.size())
    throw Error("a quadruple has up to 4 cells, and no more digits than cells");
  using Missing = std::vector<int>;
  const auto next = [](Missing missing, int digit) {
    if (const auto found = std::ranges::find(missing, digit); found != missing.end())
      missing.erase(found);
    return missing;
  };
  const auto encode = [=](Encoder& encoder) {
    if (std::ranges::any_of(digits,
                            [&](int digit) { return digit < 1 || digit > encoder.shape().size(); }))
      throw Error("a quadruple has a digit that the grid does not have");
    encoder.require_automaton(cells, digits, next,
                              [](const Missing& missing) { return missing.empty(); });
  };
  return {"quadruple", encode, std::move(cells), 0, std::move(digits)};
}

Rule row_indexer(int cell) {
  return indexer("row-indexer", cell,
                 [](const Grid& grid, int at) { return grid.shape().column(at); });
}

Rule column_indexer(int cell) {
  return indexer("column-indexer", cell,
                 [](const Grid& grid, int at) { return grid.shape().row(at); });
}

Rule box_indexer(int cell) {
  return indexer("box-indexer", cell, [](const Grid& grid, int at) { return grid.region(at); });
}

}  // namespace dlx::sudoku::rules
