#include "model/combined_sums.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

using Sum = Constraints::Sum;

Sum difference_of(Sum sum, const Sum& other) {
  for (const auto [cell, factor] : other.terms) {
    const auto same = std::ranges::find(sum.terms, cell, &Term::cell);
    if (same == sum.terms.end()) {
      sum.terms.push_back({cell, -factor});
    } else if ((same->factor -= factor) == 0) {
      sum.terms.erase(same);
    }
  }
  return {std::move(sum.terms), sum.total - other.total};
}

/// The pairs of their cells that share a box, for each cell.
double closeness(const Constraints& constraints, const Sum& a, const Sum& b) {
  double peers = 0;
  for (const Term first : a.terms) {
    for (const Term second : b.terms)
      peers += constraints.shape.box(first.cell) == constraints.shape.box(second.cell) &&
                       first.cell != second.cell
                   ? 1
                   : 0;
  }
  return peers / static_cast<double>(a.terms.size() + b.terms.size());
}

}  // namespace

void add_combined_sums(Constraints& constraints) {
  constexpr std::size_t most_sums = 60;
  constexpr double least_closeness = 0.4;
  constexpr int greatest_total = 10'000;
  std::vector<Sum> given = constraints.sums;
  std::erase_if(given, [](const Sum& sum) {
    return sum.total < -greatest_total || sum.total > greatest_total;
  });
  if (given.size() > most_sums) return;
  for (std::size_t i = 0; i < given.size(); ++i) {
    std::optional<Sum> shortest;
    for (std::size_t j = 0; j < given.size(); ++j) {
      if (std::pair(given[j].terms.size(), j) >= std::pair(given[i].terms.size(), i)) continue;
      Sum difference = difference_of(given[i], given[j]);
      if (difference.terms.size() < (shortest ? *shortest : given[i]).terms.size())
        shortest = std::move(difference);
    }
    if (shortest && !shortest->terms.empty()) constraints.sums.push_back(std::move(*shortest));
  }
  std::erase_if(given, [](const Sum& sum) {
    return std::ranges::any_of(sum.terms, [](Term term) { return term.factor != 1; });
  });
  // Each round joins the closest two.
  while (given.size() > 1) {
    double best = least_closeness;
    std::pair<std::size_t, std::size_t> closest;
    for (std::size_t i = 0; i < given.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const double near = closeness(constraints, given[i], given[j]);
        if (near > best) closest = {i, j};
        best = std::max(best, near);
      }
    }
    const auto [later, earlier] = closest;
    if (later == 0) break;
    // A cell of both stays as two terms, so that one can join the part of its region.
    Sum& joined = given[earlier];
    joined.terms.insert(joined.terms.end(), given[later].terms.begin(), given[later].terms.end());
    joined = {joined.terms, joined.total + given[later].total};
    if (joined.terms.size() <= std::size_t{2} * constraints.shape.cells() / 3)
      constraints.sums.push_back(joined);
    given.erase(given.begin() + static_cast<std::ptrdiff_t>(later));
  }
}

}  // namespace dlx::sudoku::detail
