#pragma once

#include "model/diagram.hpp"
#include "model/digits.hpp"

#include <dlx/sudoku/encoder.hpp>

#include <array>
#include <bitset>
#include <vector>

namespace dlx::sudoku::detail {

using CellSet = std::bitset<std::size_t{max_size} * max_size>;
using Term = Encoder::Term;

/// All that the rules of a grid ask, its rows, columns and regions included. The model, the
/// digit search and the rater all work from this. It refers to the grid's rules.
struct Constraints {
  /// Cells that all differ. With every digit, they are a *house*.
  struct Group {
    std::vector<int> cells;
    std::optional<int> sum{};
    /// Null for a row, a column or a region, and for what the rules only imply.
    const Rule* rule = nullptr;
    /// The sets of digits that it may hold, if those are listed. See `add_implied`.
    std::optional<std::vector<Digits>> sets{};
  };
  struct Limit {
    int cell = 0;
    Digits digits = 0;
    const Rule* rule = nullptr;
  };
  struct Pair {
    int first = 0;
    int second = 0;
    /// For each digit of the first cell, from 1, those that the second may have.
    std::array<Digits, max_size> partners{};
    const Rule* rule = nullptr;
  };
  struct Sum {
    std::vector<Term> terms;
    int total = 0;
    const Rule* rule = nullptr;
  };
  /// Cells whose digits must spell a path of the diagram.
  struct Line {
    std::vector<int> cells;
    Diagram diagram;
    const Rule* rule = nullptr;
  };

  explicit Constraints(const Grid& grid) : Constraints(grid, true) {}
  /// Throws `Error` if the rule does not suit the grid.
  static void check(const Grid& grid, const Rule& rule);
  static std::vector<CellSet> peers_of(const Grid& grid) { return Constraints(grid, false).peers; }

  [[nodiscard]] bool is_house(const Group& group) const {
    return std::ssize(group.cells) == shape.size();
  }
  /// Whether giving the digits other names turns every solution into another.
  [[nodiscard]] bool treats_digits_alike() const;
  /// Whether each of the cells must differ from all the others.
  [[nodiscard]] bool are_distinct(std::span<const int> cells) const;
  void add_group(Group group);

  Shape shape;
  /// The rows, the columns and the regions come first, as many of each as there are digits.
  std::vector<Group> groups;
  std::vector<Limit> limits;
  std::vector<Pair> pairs;
  std::vector<Sum> sums;
  std::vector<Line> lines;
  Problem extension;
  std::vector<std::pair<Candidate, Use>> extension_uses;
  /// By cell: the others that share a group with it.
  std::vector<CellSet> peers;
  /// Unrolling them is most of the time that a rule takes.
  bool wants_automata = false;

 private:
  explicit Constraints(Shape given) : shape(given), peers(shape.cells()) {}
  Constraints(const Grid& grid, bool with_automata);
  void apply(const Grid& grid, const Rule& rule);
};

/// What the sum of a group asks, without that its cells differ. It must have one.
Constraints::Sum sum_of(const Constraints::Group& group);

}  // namespace dlx::sudoku::detail
