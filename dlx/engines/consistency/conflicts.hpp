#pragma once

#include "core/bits.hpp"
#include "core/incidence.hpp"
#include "core/word_buffer.hpp"

namespace dlx::detail {

/// For each option, the set of the others that no cover has together with it. An option is a column
/// of the incidence, whose items must each be wanted once at most.
class Conflicts {
 public:
  using Index = Incidence::Index;
  /// A set is a whole number of blocks, so that a loop over it is all vectors.
  static constexpr std::size_t words_a_block = 4;

  Conflicts(Context& context, const Incidence& incidence);

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] const Word* of(Index option) const { return rows_.data() + option * words_; }
  /// Notes that `option` rules out the options that are in `before` and not in `after`, and they
  /// it. Returns how many of those were not yet known.
  std::size_t learn(Index option, const Word* before, const Word* after);

 private:
  [[nodiscard]] Word* row(Index option) { return rows_.data() + option * words_; }

  std::size_t words_;
  WordBuffer rows_;
};

}  // namespace dlx::detail
