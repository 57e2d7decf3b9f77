#pragma once

#include "core/incidence.hpp"
#include "core/objective.hpp"

#include <dlx/random.hpp>

namespace dlx::detail {

/// A cover of the root, a part of which can be freed and then filled again.
class OpenCover {
 public:
  /// It adds to `work`.
  OpenCover(const Incidence& root, const Objective& objective, Random& random, Work& work);

  void load(std::span<const OptionId> cover);
  [[nodiscard]] Cover cover() const { return root_.cover(taken_); }
  /// Of the options that are in it now.
  [[nodiscard]] Total total() const { return total_; }
  [[nodiscard]] std::size_t size() const { return taken_.size(); }

  /// Frees about `count` options that could trade places, and returns what may fill the hole. That
  /// lacks the first of them, so any filling is a change.
  Subproblem open(std::size_t count);
  /// Closes the hole with other options, or with those that it had.
  void fill(std::span<const OptionId> options);
  void restore();

 private:
  using Index = Incidence::Index;
  static constexpr Index nowhere = ~Index{0};
  struct Holding {
    Weight used = 0;
    std::uint32_t color = 0;
  };

  [[nodiscard]] bool is_taken(Index column) const { return places_[column] != nowhere; }
  [[nodiscard]] bool has_room(WeightedUse entry) const;
  template <class Range>
  auto any_of(const Range& range) {
    return range[static_cast<std::size_t>(random_.below(range.size()))];
  }
  void take(Index column);
  void release(Index column);
  [[nodiscard]] bool fits(Index column) const;
  Index wanted_column();
  void make_room_for(Index column);
  Subproblem hole();

  const Incidence& root_;
  const Objective& objective_;
  Random& random_;
  Work& work_;
  std::vector<Index> taken_;
  /// By column: its place in `taken_`.
  std::vector<Index> places_;
  std::vector<Holding> holdings_;
  Total total_ = 0;
  std::vector<Index> freed_;
};

}  // namespace dlx::detail
