#pragma once

#include "core/subproblem.hpp"
#include "model/weighted.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace dlx::detail {

using ItemFilter = std::function<bool(ItemId)>;

/// A subproblem as a sparse matrix that can be read either way, and never changes. A row is an item
/// that has a demand or is in some option. A column is a place in the subproblem's options.
class Incidence {
 public:
  using Index = std::uint32_t;
  struct Entry {
    Index row = 0;
    std::uint32_t color = 0;
  };

  /// With `keeps`, the other items are left out, and a column may be empty.
  Incidence(Context& context, const Problem& problem, Subproblem subproblem,
            const ItemFilter& keeps = {});

  [[nodiscard]] Index row_count() const { return static_cast<Index>(rows_.size()); }
  [[nodiscard]] Index column_count() const { return static_cast<Index>(options_.size()); }
  [[nodiscard]] std::size_t entry_count() const { return entries_.size(); }
  /// Color numbers are the problem's, and run from 1 to this.
  [[nodiscard]] std::size_t color_count() const { return color_count_; }

  [[nodiscard]] bool is_primary(Index row) const { return row < primary_count_; }
  /// 0:1 for a secondary item.
  [[nodiscard]] const Demand& demand(Index row) const { return rows_[row]; }
  [[nodiscard]] std::span<const Entry> entries(Index column) const {
    return {entries_.data() + entry_starts_[column], entries_.data() + entry_starts_[column + 1]};
  }
  /// In ascending order.
  [[nodiscard]] std::span<const Index> columns(Index row) const {
    return {columns_.data() + column_starts_[row], columns_.data() + column_starts_[row + 1]};
  }
  /// The color in which the row has the column at this place.
  [[nodiscard]] std::uint32_t color(Index row, std::size_t place) const {
    return colors_.empty() ? 0 : colors_[column_starts_[row] + place];
  }

  /// Whether any row has a weight above 1, and whether this one has.
  [[nodiscard]] bool has_weights() const { return !is_weighted_.empty(); }
  [[nodiscard]] bool is_weighted(Index row) const { return has_weights() && is_weighted_[row]; }
  [[nodiscard]] Weight weight(Index row, std::size_t place) const {
    return has_weights() ? row_weights_[column_starts_[row] + place] : 1;
  }
  /// Of all the options of a row.
  [[nodiscard]] Weight total_weight(Index row) const;
  [[nodiscard]] Weighted<Entry> weighted_entries(Index column) const {
    return {entries(column),
            std::span(entry_weights_).subspan(has_weights() ? entry_starts_[column] : 0)};
  }

  [[nodiscard]] OptionId option(Index column) const { return options_[column]; }
  /// The subproblem must have had its options in ascending order.
  [[nodiscard]] std::optional<Index> column_of(OptionId option) const;
  /// The options that were taken before, and those of `columns`.
  [[nodiscard]] Cover cover(std::span<const Index> columns) const;

 private:
  std::vector<OptionId> taken_;
  std::vector<OptionId> options_;
  std::vector<Demand> rows_;
  Index primary_count_ = 0;
  std::size_t color_count_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> entry_starts_;
  std::vector<Index> columns_;
  std::vector<std::uint32_t> colors_;
  std::vector<std::uint32_t> column_starts_;
  /// Beside `entries_`, beside `columns_`, and by row. All are empty if every weight is 1.
  std::vector<Weight> entry_weights_;
  std::vector<Weight> row_weights_;
  std::vector<bool> is_weighted_;
};

/// Sorts indices that are below `count`, and drops repeats.
void keep_distinct(std::vector<Incidence::Index>& indices, std::size_t count);

}  // namespace dlx::detail
