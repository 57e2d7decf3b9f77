#pragma once

#include <dlx/problem.hpp>

#include <span>

namespace dlx::detail {

/// Uses, or entries of a matrix, each with its weight: for `const auto [item, color, weight]`.
template <class Entry>
class Weighted {
 public:
  struct Iterator {
    WeightedUse operator*() const {
      const auto [item, color] = *entry;
      return {item, color, weight != nullptr ? *weight : 1};
    }
    void operator++() {
      ++entry;
      if (weight != nullptr) ++weight;
    }
    bool operator==(const Iterator& other) const { return entry == other.entry; }

    const Entry* entry;
    const Weight* weight;
  };

  /// Without `weights`, each is 1.
  Weighted(std::span<const Entry> entries, std::span<const Weight> weights)
      : entries_(entries), weights_(weights.empty() ? nullptr : weights.data()) {}

  [[nodiscard]] Iterator begin() const { return {entries_.data(), weights_}; }
  [[nodiscard]] Iterator end() const { return {entries_.data() + entries_.size(), nullptr}; }

 private:
  std::span<const Entry> entries_;
  const Weight* weights_;
};

/// As `Problem::weighted_uses`, without a copy.
inline Weighted<Use> uses_with_weights(const Problem& problem, OptionId option) {
  return {problem.uses(option), problem.weights(option)};
}

}  // namespace dlx::detail
