#pragma once

#include "core/incidence.hpp"
#include "model/lists.hpp"

#include <array>
#include <functional>

namespace dlx::detail {

/// All the sets of each quarter of the options, with what they add to the items that want an exact
/// sum. That is held as two random linear functions of it: a long *hash*, and a small *residue*.
/// A *share* is the sets of the first half that have one residue. Only the sets of the second half
/// with the opposite residue can match them, so a share is small and can be done by itself.
class Quarters {
 public:
  using Index = Incidence::Index;
  /// One thread's table of the first half.
  struct Slot {
    std::uint64_t hash = 0;
    std::uint32_t share = ~std::uint32_t{0};
    std::array<std::uint32_t, 2> sets{};
  };
  using Match = std::function<void(std::span<const Index> columns)>;

  explicit Quarters(const Incidence& root);

  [[nodiscard]] std::uint32_t share_count() const { return modulus_; }
  /// The usual number of sets of a half in one share.
  [[nodiscard]] std::size_t share_size() const { return share_size_; }
  /// Shows the sets whose hash is right. It returns the steps taken, or nothing past `most_steps`.
  std::optional<std::size_t> search(std::uint32_t share, std::vector<Slot>& table,
                                    std::size_t most_steps, const Match& match) const;

 private:
  struct Set {
    std::uint64_t hash = 0;
    std::uint32_t residue = 0;
    /// A bit for each column of its quarter.
    std::uint32_t columns = 0;
  };

  [[nodiscard]] Set plus(Set a, Set b) const {
    return {a.hash + b.hash, (a.residue + b.residue) % modulus_, a.columns | b.columns};
  }
  template <class Visit>
  bool all_pairs(std::size_t half, std::uint32_t residue, Visit visit) const;

  std::uint32_t modulus_ = 1;
  std::size_t share_size_ = 0;
  Set wanted_;
  /// By quarter: its first column, and its sets by residue.
  std::array<Index, 5> starts_{};
  std::array<Lists<Set>, 4> sets_;
};

}  // namespace dlx::detail
