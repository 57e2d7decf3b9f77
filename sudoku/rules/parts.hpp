#pragma once

#include <dlx/sudoku/encoder.hpp>

#include <vector>

// What several rules are made of.
namespace dlx::sudoku::detail {

/// The cells that share a side with it.
std::vector<int> neighbors(Shape shape, int cell);

/// As `require_pair`, but the two may be one cell.
void relate(Encoder& encoder, int first, int second, const std::function<bool(int, int)>& allows);

/// A cell may be among the terms several times.
void require_total(Encoder& encoder, std::span<const Encoder::Term> terms, int total);
/// The cells on each side add up to the same.
void require_equal_sums(Encoder& encoder, std::span<const int> left, std::span<const int> right);

}  // namespace dlx::sudoku::detail
