#pragma once

#include "core/bits.hpp"
#include "core/propagation/components.hpp"
#include "engines/tree_dp/tuning.hpp"
#include "run/budgeted_vector.hpp"

namespace dlx::detail::tree_dp {

/// A stack of components, each with its key and the option to branch on.
class Pieces {
 public:
  /// `heights` is by column. The first piece is every column, free or not.
  Pieces(Context& context, const Trail& trail, std::span<const float> heights);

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
  void write_key(Piece& piece, std::span<const Trail::Row> quotas);

  const TreeDpTuning& tuning_;
  const Trail& trail_;
  std::span<const float> heights_;
  Components components_;

  std::vector<Piece> pieces_;
  BudgetedVector<Variable> options_;
  BudgetedVector<Word> keys_;
  std::vector<float> activity_;
  float activity_step_ = 1;
  /// Of the key at hand, ascending.
  std::vector<Trail::Row> quotas_;
};

}  // namespace dlx::detail::tree_dp
