#pragma once

#include "engines/certificates/argument.hpp"

#include <array>
#include <vector>

namespace dlx::detail {

/// A power of a prime, at most 256.
struct Modulus {
  std::uint16_t prime = 2;
  std::uint16_t power = 2;
};
/// An argument modulo a lower power of these primes, or a product of them, gives one of these too.
inline constexpr auto moduli =
    std::to_array<Modulus>({{2, 256}, {3, 243}, {5, 125}, {7, 49}, {11, 121}, {13, 169}});

/// Finds all the *combinations* of the rows with an exact demand under which every option weighs a
/// multiple of a modulus. It keeps a few that generate them, and lets one option after another cut
/// those down. Rows join in breadth-first order, so only about a front's worth are alive at a time.
class Elimination {
 public:
  Elimination(Context& context, const Incidence& incidence, Modulus modulus);

  /// Takes the next option. Throws `MemoryBudget::Exhausted`.
  Work step();
  [[nodiscard]] bool is_done() const { return unseen_ == incidence_.row_count(); }
  /// When it is done: a combination that refutes, with the factors that it does not need taken out.
  [[nodiscard]] std::optional<Argument> argument() const;

 private:
  using Index = Incidence::Index;
  using Residue = std::uint8_t;
  static constexpr Index absent = ~Index{0};

  [[nodiscard]] bool is_exact(Index row) const {
    return incidence_.demand(row).least == incidence_.demand(row).most;
  }
  Residue* line(std::size_t place) { return table_.data() + place * stride_; }
  [[nodiscard]] std::size_t width() const { return first_places_.size(); }
  /// The greatest power of the prime that divides `value`, at most the modulus.
  [[nodiscard]] unsigned power_in(unsigned value) const;
  void join(Index row);
  void add_times(Residue* sums, unsigned factor, const Residue* terms);
  void take(Index column);
  void eliminate(std::size_t pivot);

  const Incidence& incidence_;
  Modulus modulus_;
  std::size_t most_bytes_;
  /// The rows that have joined, and each row's place among them.
  std::vector<Index> joined_;
  std::vector<Index> places_;
  /// A line for each place, with the row's multiplier in each combination.
  std::vector<Residue, Budgeted<Residue>> table_;
  std::size_t stride_ = 0;
  /// By combination: it is 0 at all places before this.
  std::vector<std::size_t> first_places_;
  /// By combination: what the option at hand weighs.
  std::vector<Residue> totals_;

  std::vector<bool> is_taken_;
  std::size_t next_place_ = 0;
  std::size_t next_in_row_ = 0;
  /// Every exact row before it has had all its options taken.
  Index unseen_ = 0;
  Work work_ = 0;
};

}  // namespace dlx::detail
