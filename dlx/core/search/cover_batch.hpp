#pragma once

#include <dlx/problem.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace dlx::detail {

inline Cover sorted(std::span<const OptionId> cover) {
  Cover options(cover.begin(), cover.end());
  std::ranges::sort(options);
  return options;
}

/// Lets a search leave out of a batch the covers that can win no place in a ranking.
struct Shortlist {
  /// By option, and each within 32 bits. Empty if every cover is wanted.
  std::span<const Cost> costs;
  std::size_t places = 0;
  /// The greatest total that could still win one.
  Cost limit = std::numeric_limits<Cost>::max();
};

/// Covers laid end to end. A search writes them in place, and its caller reads and clears them.
class CoverBatch {
 public:
  /// Where to write the next cover, with room for `most` options.
  OptionId* begin_cover(std::size_t most) {
    if (options_.size() < ends_.back() + most) options_.resize(2 * (ends_.back() + most));
    return options_.data() + ends_.back();
  }
  void end_cover(const OptionId* end) {
    ends_.push_back(static_cast<std::size_t>(end - options_.data()));
  }
  void add(std::span<const OptionId> cover) {
    end_cover(std::ranges::copy(cover, begin_cover(cover.size())).out);
  }

  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] std::span<const OptionId> operator[](std::size_t index) const {
    return {options_.data() + ends_[index], options_.data() + ends_[index + 1]};
  }
  [[nodiscard]] std::size_t option_count() const { return ends_.back(); }
  void clear() { ends_.resize(1); }

  Shortlist shortlist;

 private:
  std::vector<OptionId> options_;
  std::vector<std::size_t> ends_{0};
};

}  // namespace dlx::detail
