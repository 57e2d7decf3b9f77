#include "core/packing.hpp"

#include <algorithm>

namespace dlx::detail {

void Packing::make_room_within(const Packing& wider) {
  const std::size_t most = (wider.words + 1) * word_bits;
  if (origins.size() >= most) return;
  origins.resize(most);
  options.resize(most);
  excerpt_room.resize(wider.words);
}

void Packing::allocate() {
  words = std::max<std::size_t>(words_for(size), 1);
  stride = (items.size() + padding - 1) / padding * padding;
  const std::size_t row_words = words * (stride + quotas.size());
  rows.make_room(row_words + 1);
  std::fill_n(rows.data(), row_words, 0);
  conflicts.assign(size, nullptr);
  conflict_rows.make_room(size * words + 1);
  conflicts_made = 0;
  has_conflict_columns = false;
}

void Packing::pad() {
  if (items.empty()) return;
  for (std::size_t w = 0; w < words; ++w) {
    std::fill(column(w) + items.size(), column(w) + stride, column(w)[items.size() - 1]);
  }
}

}  // namespace dlx::detail
