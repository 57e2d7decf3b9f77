#pragma once

#include "core/search/cover_batch.hpp"

#include <cstdint>
#include <span>
#include <unordered_map>

namespace dlx::detail {

/// Is the same for a cover's options in any order, on every platform.
inline std::uint64_t hash_of_cover(std::span<const OptionId> cover) {
  std::uint64_t sum = 0;
  for (const OptionId option : cover) {
    const std::uint64_t mixed = (option + std::uint64_t{1}) * 0x9e3779b97f4a7c15;
    sum += (mixed ^ (mixed >> 31)) * 0xd6e8feb86659fd93;
  }
  return sum;
}

/// Distinct covers. Adding one is only a copy, since most sets are never searched.
class CoverSet {
 public:
  /// It must not be in the set.
  void add(std::span<const OptionId> cover) {
    covers_.add(cover);
    options_ += cover.size();
  }

  bool contains(std::span<const OptionId> cover) {
    if (size() == 0) return false;
    while (index_.size() < size())
      index_.emplace(hash_of_cover(covers_[index_.size()]), index_.size());
    const auto [first, last] = index_.equal_range(hash_of_cover(cover));
    return std::any_of(first, last, [&](const auto& entry) {
      return sorted(covers_[entry.second]) == sorted(cover);
    });
  }

  [[nodiscard]] std::size_t size() const { return covers_.size(); }
  [[nodiscard]] std::span<const OptionId> operator[](std::size_t i) const { return covers_[i]; }
  /// Over all the covers.
  [[nodiscard]] std::size_t options() const { return options_; }

 private:
  CoverBatch covers_;
  std::size_t options_ = 0;
  std::unordered_multimap<std::uint64_t, std::size_t> index_;
};

}  // namespace dlx::detail
