#pragma once

#include "core/objective.hpp"
#include "core/subproblem.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace dlx::detail {

/// The linear constraints of a subproblem, renumbered. A row is a primary item, a secondary item's
/// uncolored uses, or an option that nothing else keeps from being taken twice. Colored uses are
/// left out, which can only lower a bound. A column is a position in the subproblem's options.
class Relaxation {
 public:
  struct Row {
    /// Names the row from one subproblem to the next: an item, or the item count plus an option.
    std::uint32_t key = 0;
    std::uint32_t least = 0;
    std::uint32_t most = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  Relaxation(Context& context, const Problem& problem);
  void load(const Subproblem& subproblem, const Objective& objective);

  [[nodiscard]] std::size_t key_count() const { return row_of_key_.size(); }
  [[nodiscard]] std::span<const Row> rows() const { return rows_; }
  [[nodiscard]] std::span<const std::uint32_t> columns(const Row& row) const {
    return {entries_.data() + row.begin, entries_.data() + row.end};
  }
  [[nodiscard]] std::span<const Cost> costs() const { return costs_; }
  [[nodiscard]] std::size_t entry_count() const { return entries_.size(); }

 private:
  static constexpr std::uint32_t no_row = ~std::uint32_t{0};

  Row& row_for(std::uint32_t key);

  Ticker tick_;
  const Problem& problem_;
  std::vector<Row> rows_;
  std::vector<std::uint32_t> entries_;
  std::vector<Cost> costs_;
  std::vector<std::uint32_t> row_of_key_;
};

}  // namespace dlx::detail
