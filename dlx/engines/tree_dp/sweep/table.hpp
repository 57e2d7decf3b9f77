#pragma once

#include "core/bits.hpp"
#include "engines/tree_dp/circuit.hpp"

namespace dlx::detail::tree_dp {

/// Keys with their values, as one thread has made them. It never changes after that.
struct Shard {
  BudgetedVector<Word> keys;
  Node node;
};

struct Slice {
  std::shared_ptr<Shard> shard;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// No slice is empty. A key may be in several, and then stands for the sum of their values.
using Table = std::vector<Slice>;

inline std::size_t key_count(const Table& table) {
  std::size_t keys = 0;
  for (const Slice& slice : table) keys += slice.end - slice.begin;
  return keys;
}

/// Takes the first `keys` off a table, or as many as its first slice has.
inline Slice take_slice(Table& table, std::size_t keys) {
  Slice taken = table.front();
  table.front().begin = taken.end = std::min(taken.end, taken.begin + keys);
  if (taken.end == table.front().end) table.erase(table.begin());
  return taken;
}

}  // namespace dlx::detail::tree_dp
