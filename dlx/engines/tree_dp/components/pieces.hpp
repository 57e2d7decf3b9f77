#pragma once

#include "core/bits.hpp"
#include "core/propagation/trail.hpp"
#include "engines/tree_dp/tuning.hpp"
#include "model/lists.hpp"
#include "run/budgeted_vector.hpp"

namespace dlx::detail::tree_dp {

/// A stack of components: sets of free options that no item still ties to any other.
class Pieces {
 public:
  /// `heights` is by column. The first piece is every column, free or not.
  Pieces(Context& context, const Incidence& incidence, const Trail& trail,
         std::span<const float> heights);

  [[nodiscard]] std::size_t size() const { return pieces_.size(); }
  /// Ascending.
  [[nodiscard]] std::span<const Variable> options(std::size_t piece) const {
    return {options_.data() + pieces_[piece].options_begin, pieces_[piece].size};
  }
  /// The same only for pieces that have the same covers.
  [[nodiscard]] std::span<const Word> key(std::size_t piece) const {
    return {keys_.data() + pieces_[piece].key_begin, pieces_[piece].key_size};
  }
  /// The option to branch on.
  [[nodiscard]] Variable pivot(std::size_t piece) const { return pieces_[piece].pivot; }

  /// Pushes what the trail has left of a piece, the smallest first.
  Work split(std::size_t piece);
  void pop_to(std::size_t size);
  /// Makes the options of the trail's conflict likelier pivots.
  void bump();

 private:
  struct Piece {
    std::size_t options_begin = 0;
    std::size_t size = 0;
    std::size_t key_begin = 0;
    std::size_t key_size = 0;
    Variable pivot = 0;
  };
  /// What the latest split has found out about an option.
  struct Visit {
    std::uint64_t time = 0;
    std::uint32_t piece = 0;
    float ties = 0;
  };

  Visit& reach(Variable option);
  void spread_from(Variable start);
  void spread_through(Trail::Row row);
  void write_key(Piece& piece, std::span<Trail::Row> quotas);

  Context& context_;
  const TreeDpTuning& tuning_;
  const Incidence& incidence_;
  const Trail& trail_;
  std::span<const float> heights_;
  /// By option: the others with which it shares an item that only keeps the two apart, as in most
  /// problems on graphs, and the rest of its rows.
  Lists<Variable> rivals_;
  Lists<Trail::Row> rows_;
  std::vector<Piece> pieces_;
  BudgetedVector<Variable> options_;
  BudgetedVector<Word> keys_;

  std::uint64_t time_ = 0;
  std::vector<Visit> visits_;
  std::vector<std::uint64_t> row_times_;
  std::vector<float> activity_;
  float activity_step_ = 1;
  /// For the split at hand: the options reached, and the rows with room for several that still
  /// matter, with where those of each piece end.
  std::vector<Variable> reached_;
  std::vector<Variable> members_;
  std::vector<Trail::Row> quotas_;
  std::vector<std::size_t> quota_ends_;
  Work work_ = 0;
};

}  // namespace dlx::detail::tree_dp
