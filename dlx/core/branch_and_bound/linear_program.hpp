#pragma once

#include "core/objective.hpp"
#include "core/propagation/trail.hpp"
#include "core/sparse.hpp"

namespace dlx::detail {

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

inline constexpr std::int32_t largest_cut_factor = 127;

/// A row that says that its terms add up to `most` at most. Their factors are not 0.
struct Cut {
  std::vector<Term> terms;
  std::int64_t most = 0;
};

/// A problem as linear constraints on columns that are 0 or 1. The columns are the variables of a
/// trail. The first rows are the items, and an engine may add rows that those imply.
///
/// Weights that are too large for a factor are rounded, and their range is widened to make up for
/// it. So every cover is a solution, and the trail tells which solutions are covers.
class LinearProgram {
 public:
  /// A float holds any factor exactly.
  static constexpr int factor_bits = 24;

  LinearProgram(Context& context, const Trail& trail, const Objective& objective);

  [[nodiscard]] const Incidence& incidence() const { return incidence_; }
  [[nodiscard]] Index column_count() const { return static_cast<Index>(costs_.size()); }
  [[nodiscard]] Index row_count() const { return static_cast<Index>(ranges_.size()); }
  [[nodiscard]] std::size_t term_count() const { return rows_.entries.size(); }
  [[nodiscard]] bool is_option(Index column) const { return column < incidence_.column_count(); }
  [[nodiscard]] Cost cost(Index column) const { return costs_[column]; }
  [[nodiscard]] std::span<const Term> column(Index column) const { return columns_[column]; }
  [[nodiscard]] std::span<const Term> row(Index row) const { return rows_[row]; }
  [[nodiscard]] Range range(Index row) const { return ranges_[row]; }

  /// The power of 2 that brings the largest weight of an item to between 1 and 2. It is 1 for any
  /// other row.
  [[nodiscard]] float scale(Index row) const { return row < scales_.size() ? scales_[row] : 1; }
  /// Of all factors but those of cuts.
  [[nodiscard]] int most_factor_bits() const { return most_factor_bits_; }

  /// Puts `cuts` in place of the rows from `first` on.
  void replace_rows(Index first, std::span<const Cut> cuts);

 private:
  const Incidence& incidence_;
  std::vector<Cost> costs_;
  Lists<Term> rows_;
  Lists<Term> columns_;
  std::vector<Range> ranges_;
  std::vector<float> scales_;
  int most_factor_bits_ = 0;
};

/// What a trail leaves of a linear program at one moment.
class Residual {
 public:
  Work load(const LinearProgram& program, const Trail& trail);

  /// In ascending order.
  [[nodiscard]] std::span<const Index> free_columns() const { return free_columns_; }
  [[nodiscard]] std::size_t free_terms() const { return free_terms_; }
  /// The cost of the columns that are 1.
  [[nodiscard]] Total spent() const { return spent_; }

  /// What the free terms of a row can add up to, and what they must within that.
  [[nodiscard]] Range possible(Index row) const { return rows_[row].possible; }
  [[nodiscard]] Range left(Index row) const {
    const auto& [wanted, possible] = rows_[row];
    return {std::max(wanted.least, possible.least), std::min(wanted.most, possible.most)};
  }
  /// Whether the row holds its free terms back from either end of what they can add up to.
  [[nodiscard]] bool binds_below(Index row) const { return left(row).least > possible(row).least; }
  [[nodiscard]] bool binds_above(Index row) const { return left(row).most < possible(row).most; }
  [[nodiscard]] bool binds(Index row) const { return binds_below(row) || binds_above(row); }
  /// Whether no two of its free terms with a positive factor can be 1.
  [[nodiscard]] bool is_exclusive(Index row) const {
    return rows_[row].wanted.most - rows_[row].possible.least == 1;
  }

 private:
  struct Row {
    Range wanted;
    Range possible;
  };

  std::vector<Index> free_columns_;
  std::size_t free_terms_ = 0;
  Total spent_ = 0;
  std::vector<Row> rows_;
};

}  // namespace dlx::detail
