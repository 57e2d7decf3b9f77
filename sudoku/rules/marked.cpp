// The rules that are marked on some cells.
#include <dlx/sudoku/rules.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>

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

Rule thermometer(std::vector<int> cells) {
  const auto encode = [cells](Encoder& encoder) {
    const int length = static_cast<int>(cells.size());
    const int leeway = std::max(encoder.shape().size() - length + 1, 0);
    for (int i = 0; i < length; ++i) {
      encoder.require_digits(cells[i], leeway == 0 ? 0 : (only(leeway + 1) - 1) << i);
      if (i > 0) encoder.require_pair(cells[i - 1], cells[i], std::less{});
    }
  };
  return {"thermometer", encode, std::move(cells)};
}

Rule arrow(const std::vector<int>& circle, const std::vector<int>& shaft) {
  constexpr std::size_t longest_circle = 3;
  if (circle.empty() || circle.size() > longest_circle || shaft.empty())
    throw Error("an arrow needs a circle of 1 to 3 cells, and a shaft");
  // A shaft may cross itself.
  std::map<int, int> factors;
  for (const int cell : shaft) ++factors[cell];
  int place = 1;
  for (auto cell = circle.rbegin(); cell != circle.rend(); ++cell, place *= 10)
    factors[*cell] -= place;
  std::vector<Encoder::Term> terms;
  terms.reserve(factors.size());
  for (const auto& [cell, factor] : factors) terms.push_back({cell, factor});
  const auto encode = [terms, is_number = circle.size() > 1](Encoder& encoder) {
    if (is_number && encoder.shape().size() > 9)
      throw Error("an arrow's circle must be one cell in a grid with digits above 9");
    encoder.require_sum(terms, 0);
  };
  Rule rule{"arrow", encode, circle, static_cast<int>(circle.size())};
  rule.cells.insert(rule.cells.end(), shaft.begin(), shaft.end());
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

}  // namespace dlx::sudoku::rules
