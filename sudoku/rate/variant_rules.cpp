// The techniques that apply one rule of a variant.
#include "filters/filters.hpp"
#include "rate/techniques.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

constexpr std::string_view innies_and_outies = "innies and outies";

/// Strikes what the filter removes, once it has no more to remove.
template <class Filter>
void strike_by(Worksheet& sheet, std::span<const int> cells, Filter&& filter) {
  std::vector<Digits> left;
  left.reserve(cells.size());
  for (const int cell : cells) left.push_back(sheet.candidates(cell));
  for (std::vector<Digits> before; before != left;) {
    before = left;
    if (!filter(std::span(left))) return;
  }
  for (std::size_t i = 0; i < cells.size(); ++i) sheet.strike(cells[i], ~left[i]);
}

bool strike_by_sum(Worksheet& sheet, const Constraints::Sum& sum) {
  const std::vector<Term>& terms = sum.terms;
  SumFilter filter(sheet.constraints(), sum);
  strike_by(sheet, filter.cells(), filter);
  return sheet.conclude(sum.rule == nullptr ? innies_and_outies : sum.rule->name, [&] {
    std::string text;
    for (const auto [cell, factor] : terms) {
      text += factor < 0 ? " - " : " + ";
      if (std::abs(factor) != 1) text += std::to_string(std::abs(factor)) + ' ';
      text += sheet.shape().cell_name(cell);
    }
    return fmt::format("{} is {}", text.substr(terms.front().factor < 0 ? 1 : 3), sum.total);
  });
}

bool strike_by_combinations(Worksheet& sheet, const Constraints::Group& group, Digits& needs) {
  const std::vector<int>& cells = group.cells;
  if (std::ranges::all_of(cells, [&](int cell) { return sheet.marks(cell) == 0; })) return false;
  if (!group.sets) return strike_by_sum(sheet, sum_of(group));
  strike_by(sheet, cells,
            [&](std::span<Digits> left) { return filter_by_sets(*group.sets, left, needs); });
  if (!group.sum) {
    return sheet.conclude(group.rule->name, [&] {
      return fmt::format("few sets of digits suit {}", sheet.name(group));
    });
  }
  return sheet.conclude(group.rule == nullptr ? innies_and_outies : "cage combinations", [&] {
    return fmt::format("{} must add up to {}", sheet.name(group), *group.sum);
  });
}

bool strike_by_line(Worksheet& sheet, const Constraints::Line& line) {
  strike_by(sheet, line.cells, LineFilter(line.diagram));
  return sheet.conclude(line.rule->name, [&] {
    return fmt::format("{} must keep to {}", sheet.name(line.cells), sheet.name(*line.rule));
  });
}

bool strike_by_pair(Worksheet& sheet, const Constraints::Pair& pair) {
  Digits firsts = 0;
  Digits seconds = 0;
  const bool must_differ = sheet.constraints().peers[pair.first][pair.second];
  for_each_digit(sheet.candidates(pair.first), [&](int digit) {
    const Digits partners =
        pair.partners[digit - 1] & sheet.candidates(pair.second) & ~(must_differ ? only(digit) : 0);
    firsts |= partners != 0 ? only(digit) : 0;
    seconds |= partners;
  });
  sheet.strike(pair.first, ~firsts);
  sheet.strike(pair.second, ~seconds);
  return sheet.conclude(pair.rule->name, [&] {
    return fmt::format("{} must keep to {}", sheet.name(std::array{pair.first, pair.second}),
                       sheet.name(*pair.rule));
  });
}

}  // namespace

bool limits_and_pairs(Worksheet& sheet) {
  bool has_struck = false;
  for (const Constraints::Limit& limit : sheet.constraints().limits) {
    sheet.strike(limit.cell, ~limit.digits);
    has_struck |= sheet.conclude(limit.rule->name, [&] {
      return fmt::format("{} must be one of {}", sheet.shape().cell_name(limit.cell),
                         sheet.name(limit.digits));
    });
  }
  for (const Constraints::Pair& pair : sheet.constraints().pairs)
    has_struck |= strike_by_pair(sheet, pair);
  return has_struck;
}

bool sums_and_lines(Worksheet& sheet) {
  bool has_struck = false;
  const auto& groups = sheet.constraints().groups;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if ((groups[i].sum || groups[i].sets) && groups[i].rule != nullptr)
      has_struck |= strike_by_combinations(sheet, groups[i], sheet.needs()[i]);
  }
  for (const Constraints::Sum& sum : sheet.constraints().sums)
    has_struck |= sum.rule != nullptr && strike_by_sum(sheet, sum);
  for (const Constraints::Line& line : sheet.constraints().lines)
    has_struck |= strike_by_line(sheet, line);
  return has_struck;
}

bool implied_sums(Worksheet& sheet, int most_blanks) {
  const auto is_short = [&](const auto& terms, auto cell_of) {
    return std::ranges::count_if(
               terms, [&](auto term) { return sheet.marks(cell_of(term)) != 0; }) <= most_blanks;
  };
  for (const Constraints::Group& group : sheet.constraints().groups) {
    Digits unused = 0;
    if (group.sum && group.rule == nullptr && is_short(group.cells, std::identity{}) &&
        strike_by_combinations(sheet, group, unused))
      return true;
  }
  return std::ranges::any_of(sheet.constraints().sums, [&](const Constraints::Sum& sum) {
    return sum.rule == nullptr && is_short(sum.terms, std::mem_fn(&Term::cell)) &&
           strike_by_sum(sheet, sum);
  });
}

}  // namespace dlx::sudoku::detail
