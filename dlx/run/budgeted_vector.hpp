#pragma once

#include "run/context.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace dlx::detail {

/// Whatever makes it longer may throw `MemoryBudget::Exhausted`.
template <class T>
using BudgetedVector = std::vector<T, Budgeted<T>>;

template <class T>
BudgetedVector<T> budgeted(Context& context) {
  return BudgetedVector<T>(Budgeted<T>{&context.memory()});
}

/// As `resize` to at least `size`, but gigabytes are filled and copied in pieces, so that the
/// limits hold.
template <class T>
void lengthen(Context& context, BudgetedVector<T>& vector, std::size_t size, const T& value = {}) {
  constexpr std::size_t piece = 1 << 16;
  Ticker tick(context);
  if (size > vector.capacity()) {
    BudgetedVector<T> larger(vector.get_allocator());
    larger.reserve(vector.empty() ? size : size + size / 2);
    for (std::span<const T> rest = vector; !rest.empty();) {
      const auto next = rest.first(std::min(rest.size(), piece));
      larger.insert(larger.end(), next.begin(), next.end());
      rest = rest.subspan(next.size());
      tick(next.size() / 16);
    }
    vector.swap(larger);
  }
  while (vector.size() < size) {
    vector.resize(std::min(vector.size() + piece, size), value);
    tick(piece / 16);
  }
}

}  // namespace dlx::detail
