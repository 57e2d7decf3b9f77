#pragma once

#include "engines/tree_dp/components/cache.hpp"
#include "engines/tree_dp/components/pieces.hpp"
#include "engines/tree_dp/values/values.hpp"

#include <dlx/random.hpp>

namespace dlx::detail::tree_dp {

/// The edges of a circuit whose entry 0 takes nothing, and whose entry n + 1 takes column n.
struct Wiring {
  BudgetedVector<Edge> edges;
  std::uint32_t entries = 0;
};

/// One thread's search: it takes or drops an option, and multiplies the pieces that are left.
class Descent {
 public:
  /// `wiring` may be null. Any seed but 0 tries the two sides in a random order, so that threads
  /// fill the cache for each other.
  Descent(Context& context, const Incidence& incidence, std::span<const float> heights,
          Cache& cache, Wiring* wiring, std::uint64_t seed);

  Work advance(Work budget);
  /// Nothing until it is done.
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
  /// A rough guess at the share of its tree that is done.
  [[nodiscard]] double fraction() const;
  /// Of any piece, or at least very many.
  [[nodiscard]] std::uint64_t most_covers() const { return most_covers_; }

 private:
  /// A piece under way. The pieces from `first_part` on are what its side at hand has left.
  struct Frame {
    std::size_t piece = 0;
    std::size_t first_part = 0;
    std::size_t next_part = 0;
    std::optional<Literal> other_side{};
    /// That of the first side, for `fraction`.
    double share = 0;
    Outcome sum{};
    Outcome product{};
  };

  void open(std::size_t piece);
  void begin_side();
  void end_side();
  void take_part(std::size_t piece);
  void multiply(Outcome& product, const Outcome& factor);
  void add(Outcome& sum, const Outcome& term);
  std::uint32_t new_entry();

  Context& context_;
  Cache& cache_;
  Wiring* wiring_;
  std::optional<Random> random_;
  Trail trail_;
  Pieces pieces_;
  std::vector<Frame> frames_;
  std::optional<Outcome> outcome_;
  std::uint64_t most_covers_ = 0;
  std::uint64_t nodes_ = 0;
  Work work_ = 0;
};

}  // namespace dlx::detail::tree_dp
