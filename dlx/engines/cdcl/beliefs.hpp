#pragma once

#include "core/propagation/trail.hpp"

#include <dlx/random.hpp>

#include <vector>

namespace dlx::detail {

/// Guesses how likely each option is to be in a cover, by belief propagation. Each item tells each
/// of its options how much the others leave for it, and an option's odds are the product of what it
/// is told. That would be exact if the problem were a tree. Colors and weights are left out.
class Beliefs {
 public:
  Beliefs(const Incidence& incidence, const Trail& trail) : incidence_(incidence), trail_(trail) {}

  /// Starts from even odds, with a little noise to break ties.
  Work reset(Random& random, float noise);
  /// One pass through the rows, for the options that are free.
  Work update();
  [[nodiscard]] float odds(Variable option) const { return odds_[option]; }

 private:
  std::size_t gather(Trail::Row row, const float* rivalries);
  void share_one(std::size_t members, bool is_needed);
  void share_many(std::size_t members, float need, float room);
  void settle(std::size_t members);

  const Incidence& incidence_;
  const Trail& trail_;
  std::vector<float> odds_;
  /// Row after row, what it tells each of its columns to divide its odds by.
  std::vector<float> rivalries_;
  /// For the free options of the row at hand, in arrays that vectors can work on: their places in
  /// the row, their odds by their other rows, and their rivalries as they were and as they should
  /// be.
  std::vector<std::uint32_t> places_;
  std::vector<float> others_;
  std::vector<float> old_;
  std::vector<float> new_;
};

}  // namespace dlx::detail
