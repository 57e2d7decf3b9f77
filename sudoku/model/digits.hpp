#pragma once

#include <dlx/sudoku/grid.hpp>

namespace dlx::sudoku::detail {

constexpr Digits digits_up_to(int top) { return (Digits{1} << top) - 1; }
/// Of a set that is not empty.
constexpr int lowest(Digits digits) { return std::countr_zero(digits) + 1; }
constexpr int highest(Digits digits) { return 32 - std::countl_zero(digits); }
constexpr bool has_several(Digits digits) { return (digits & (digits - 1)) != 0; }
/// To choose without a branch.
constexpr Digits all_if(bool condition) { return 0 - static_cast<Digits>(condition); }

/// Calls `visit` with each of the digits, in ascending order.
template <class Visit>
void for_each_digit(Digits digits, Visit visit) {
  for (; digits != 0; digits &= digits - 1) visit(lowest(digits));
}

}  // namespace dlx::sudoku::detail
