#pragma once

#include "solver/presolve/live_options.hpp"

#include <span>
#include <vector>

namespace dlx::detail {

/// Finds the live options that clash with every one of some others.
class Rivals {
 public:
  using Index = LiveOptions::Index;

  explicit Rivals(LiveOptions& live);

  /// Those that are not in `row` and clash with all of `members`, which are its live options.
  void of_all(Index row, std::span<const Index> members, std::vector<Index>& rivals);
  /// Keeps those of `rivals` that clash with all of `members`.
  void narrow(std::span<const Index> members, std::vector<Index>& rivals);

 private:
  using Mask = std::uint64_t;
  static constexpr std::size_t members_a_mask = 64;

  void mark(std::span<const Index> members);
  void unmark(std::span<const Index> members);
  [[nodiscard]] bool clashes_with_all(Index column, std::size_t members) const;

  LiveOptions& live_;
  const Incidence& incidence_;
  /// The members at hand that hold each row of one place, and that have each color.
  std::vector<Mask> in_row_;
  std::vector<Mask> in_color_;
  std::size_t longest_ = 0;
};

}  // namespace dlx::detail
