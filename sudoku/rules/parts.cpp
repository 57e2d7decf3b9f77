#include "rules/parts.hpp"

#include <map>

namespace dlx::sudoku::detail {

std::vector<int> neighbors(Shape shape, int cell) {
  std::vector<int> cells;
  if (shape.row(cell) > 0) cells.push_back(cell - shape.size());
  if (shape.column(cell) > 0) cells.push_back(cell - 1);
  if (shape.column(cell) + 1 < shape.size()) cells.push_back(cell + 1);
  if (shape.row(cell) + 1 < shape.size()) cells.push_back(cell + shape.size());
  return cells;
}

void relate(Encoder& encoder, int first, int second, const std::function<bool(int, int)>& allows) {
  if (first != second) return encoder.require_pair(first, second, allows);
  Digits digits = 0;
  for (int digit = 1; digit <= encoder.shape().size(); ++digit)
    digits |= allows(digit, digit) ? only(digit) : 0;
  encoder.require_digits(first, digits);
}

void require_total(Encoder& encoder, std::span<const Encoder::Term> terms, int total) {
  std::map<int, int> factors;
  for (const auto [cell, factor] : terms) factors[cell] += factor;
  std::vector<Encoder::Term> merged;
  merged.reserve(factors.size());
  for (const auto& [cell, factor] : factors) merged.push_back({cell, factor});
  encoder.require_sum(merged, total);
}

void require_equal_sums(Encoder& encoder, std::span<const int> left, std::span<const int> right) {
  std::vector<Encoder::Term> terms;
  for (const int cell : left) terms.push_back({cell, 1});
  for (const int cell : right) terms.push_back({cell, -1});
  require_total(encoder, terms, 0);
}

}  // namespace dlx::sudoku::detail
