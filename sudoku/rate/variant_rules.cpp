// The techniques that apply one rule of a variant.
#include "model/combinations.hpp"
#include "rate/techniques.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dlx::sudoku::detail {
namespace {

constexpr std::string_view innies_and_outies = "innies and outies";

/// What singles leave of the cells' candidates if they are to hold just these digits. Nothing if
/// they cannot.
std::vector<Digits> arrange(const Worksheet& sheet, std::span<const int> cells, Digits digits) {
  std::vector<Digits> left;
  left.reserve(cells.size());
  for (const int cell : cells) left.push_back(sheet.candidates(cell) & digits);
  for (std::vector<Digits> before; before != left;) {
    before = left;
    Digits once = 0;
    Digits twice = 0;
    Digits settled = 0;
    for (const Digits each : left) {
      if (each == 0) return {};
      twice |= once & each;
      once |= each;
      settled |= std::has_single_bit(each) ? each : 0;
    }
    if (once != digits) return {};
    for (Digits& each : left) {
      if ((each & ~twice) != 0) each &= ~twice;
      if (!std::has_single_bit(each)) each &= ~settled;
    }
  }
  return left;
}

bool strike_by_sum(Worksheet& sheet, const Constraints::Sum& sum) {
  const std::vector<Term>& terms = sum.terms;
  std::vector<std::set<long long>> starts(terms.size(), {0});
  for (std::size_t i = 1; i < terms.size(); ++i) {
    starts[i].clear();
    for_each_digit(sheet.candidates(terms[i - 1].cell), [&](int digit) {
      for (const long long start : starts[i - 1])
        starts[i].insert(start + 1LL * terms[i - 1].factor * digit);
    });
  }
  std::set<long long> ends{sum.total};
  for (std::size_t i = terms.size(); i-- > 0;) {
    std::set<long long> earlier;
    Digits possible = 0;
    for_each_digit(sheet.candidates(terms[i].cell), [&](int digit) {
      for (const long long end : ends) {
        const long long start = end - 1LL * terms[i].factor * digit;
        if (!starts[i].contains(start)) continue;
        earlier.insert(start);
        possible |= only(digit);
      }
    });
    sheet.strike(terms[i].cell, ~possible);
    ends = std::move(earlier);
  }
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

bool strike_by_combinations(Worksheet& sheet, const Constraints::Group& group, int sum,
                            Digits& needs) {
  const std::vector<int>& cells = group.cells;
  if (std::ranges::all_of(cells, [&](int cell) { return sheet.marks(cell) == 0; })) return false;
  const auto sets = combinations(sheet.shape().size(), static_cast<int>(cells.size()), sum);
  if (!sets) {
    Constraints::Sum plain{{}, sum, group.rule};
    for (const int cell : cells) plain.terms.push_back({cell});
    return strike_by_sum(sheet, plain);
  }
  std::vector<Digits> possible(cells.size());
  Digits in_all = ~Digits{0};
  for (const Digits digits : *sets) {
    const std::vector<Digits> left = arrange(sheet, cells, digits);
    for (std::size_t i = 0; i < left.size(); ++i) possible[i] |= left[i];
    if (!left.empty()) in_all &= digits;
  }
  needs = in_all;
  for (std::size_t i = 0; i < cells.size(); ++i) sheet.strike(cells[i], ~possible[i]);
  return sheet.conclude(group.rule == nullptr ? innies_and_outies : "cage combinations", [&] {
    return fmt::format("{} must add up to {}", sheet.name(group), sum);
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

bool given_sums(Worksheet& sheet) {
  bool has_struck = false;
  const auto& groups = sheet.constraints().groups;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (const auto sum = groups[i].sum; sum && groups[i].rule != nullptr)
      has_struck |= strike_by_combinations(sheet, groups[i], *sum, sheet.needs()[i]);
  }
  for (const Constraints::Sum& sum : sheet.constraints().sums)
    has_struck |= sum.rule != nullptr && strike_by_sum(sheet, sum);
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
        strike_by_combinations(sheet, group, *group.sum, unused))
      return true;
  }
  return std::ranges::any_of(sheet.constraints().sums, [&](const Constraints::Sum& sum) {
    return sum.rule == nullptr && is_short(sum.terms, std::mem_fn(&Term::cell)) &&
           strike_by_sum(sheet, sum);
  });
}

}  // namespace dlx::sudoku::detail
