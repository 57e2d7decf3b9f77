#include "model/constraints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace dlx::sudoku {
namespace {

void check_cells(Shape shape, const Rule& rule, std::span<const int> cells) {
  detail::CellSet seen;
  for (const int cell : cells) {
    if (cell < 0 || cell >= shape.cells()) {
      throw Error(fmt::format("the rule {} names cell {}; give cells from 0 to {}",
                              quote(rule.name), cell, shape.cells() - 1));
    }
    if (seen[cell]) {
      throw Error(fmt::format("the rule {} names {} twice; give each cell once", quote(rule.name),
                              shape.cell_name(cell)));
    }
    seen.set(cell);
  }
}

}  // namespace

void Encoder::require_digits(int cell, Digits digits) {
  check_cells(shape(), rule_, {&cell, 1});
  constraints_.limits.push_back({cell, digits & (only(shape().size() + 1) - 1), &rule_});
}

void Encoder::require_pair(int first, int second, const std::function<bool(int, int)>& allows) {
  check_cells(shape(), rule_, std::array{first, second});
  detail::Constraints::Pair pair{first, second, {}, &rule_};
  for (int a = 1; a <= shape().size(); ++a) {
    for (int b = 1; b <= shape().size(); ++b) pair.partners[a - 1] |= allows(a, b) ? only(b) : 0;
  }
  constraints_.pairs.push_back(pair);
}

void Encoder::require_distinct(std::span<const int> cells, std::optional<int> sum) {
  check_cells(shape(), rule_, cells);
  if (std::ssize(cells) > shape().size() || cells.empty()) {
    throw Error(fmt::format("the rule {} wants {} cells to differ; give 1 to {}", quote(rule_.name),
                            cells.size(), shape().size()));
  }
  // A house says more than that its cells differ: each digit has a place in it.
  if (sum || std::ssize(cells) == shape().size() || !constraints_.are_distinct(cells))
    constraints_.add_group({{cells.begin(), cells.end()}, sum, &rule_});
}

void Encoder::require_sum(std::span<const Term> terms, int total) {
  constexpr std::size_t longest = 100;
  constexpr long long heaviest = 1000;
  std::vector<int> cells;
  long long weight = 0;
  for (const auto [cell, factor] : terms) {
    cells.push_back(cell);
    weight += std::llabs(factor);
  }
  check_cells(shape(), rule_, cells);
  if (terms.empty() || terms.size() > longest || weight > heaviest) {
    throw Error(
        fmt::format("the rule {} has a sum that is empty or too long; give 1 to {} cells, "
                    "with factors of {} in all",
                    quote(rule_.name), longest, heaviest));
  }
  constraints_.sums.push_back({{terms.begin(), terms.end()}, total, &rule_});
}

void Encoder::require_numbered(std::span<const int> cells, const std::function<int(int, int)>& next,
                               const std::function<bool(int)>& accepts) {
  check_cells(shape(), rule_, cells);
  if (cells.empty())
    throw Error(fmt::format("the rule {} has an automaton with no cells", quote(rule_.name)));
  if (!constraints_.wants_automata) return;
  auto diagram = detail::Diagram::unroll(shape().size(), cells.size(), next, accepts);
  if (!diagram) {
    throw Error(fmt::format("the rule {} has an automaton with more than {} states in all",
                            quote(rule_.name), most_states));
  }
  constraints_.lines.push_back({{cells.begin(), cells.end()}, std::move(*diagram), &rule_});
}

Problem& Encoder::extension() { return constraints_.extension; }

void Encoder::hold(int cell, int digit, Use use) {
  check_cells(shape(), rule_, {&cell, 1});
  if (digit < 1 || digit > shape().size() || use.item >= extension().item_count()) {
    throw Error(
        fmt::format("the rule {} names a digit or an item that does not exist", quote(rule_.name)));
  }
  constraints_.extension_uses.emplace_back(Candidate{cell, digit}, use);
}

}  // namespace dlx::sudoku
