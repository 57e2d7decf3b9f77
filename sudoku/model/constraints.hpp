#pragma once

#include <dlx/sudoku/encoder.hpp>

#include <array>
#include <bitset>
#include <vector>

namespace dlx::sudoku::detail {

using CellSet = std::bitset<std::size_t{max_size} * max_size>;
using Term = Encoder::Term;

/// Calls `visit` with each of the digits, in ascending order.
template <class Visit>
void for_each_digit(Digits digits, Visit visit) {
  for (; digits != 0; digits &= digits - 1) visit(std::countr_zero(digits) + 1);
}

/// All that the rules of a grid ask, its rows, columns and regions included. The model and the
/// rater both work from this. It refers to the grid's rules.
struct Constraints {
  /// Cells that all differ. With every digit, they are a *house*.
  struct Group {
    std::vector<int> cells;
    std::optional<int> sum{};
    /// Null for a row, a column or a region, and for what the rules only imply.
    const Rule* rule = nullptr;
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

  explicit Constraints(const Grid& grid);
  /// Throws `Error` if the rule does not suit the shape.
  static void check(Shape shape, const Rule& rule);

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
  Problem extension;
  std::vector<std::pair<Candidate, Use>> extension_uses;
  /// By cell: the others that share a group with it.
  std::vector<CellSet> peers;

 private:
  explicit Constraints(Shape given) : shape(given), peers(shape.cells()) {}
  void apply(const Rule& rule);
};

}  // namespace dlx::sudoku::detail
