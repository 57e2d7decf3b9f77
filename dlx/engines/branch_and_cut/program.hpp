#pragma once

#include "core/incidence.hpp"
#include "core/objective.hpp"
#include "engines/branch_and_cut/simplex/sparse.hpp"

namespace dlx::detail::branch_and_cut {

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// A row that says that its terms add up to `most` at most. Their factors are not 0.
struct Cut {
  static constexpr std::int32_t largest_factor = 127;

  std::vector<Term> terms;
  std::int64_t most = 0;
};

/// A problem as linear constraints on columns that are 0 or 1.
///
/// The first columns and rows are those of its incidence. Each further column is a color, and
/// stands in the row of its item for all the options that have it. Then come the *links*, rows that
/// keep an option from being taken without its colors, and last the cuts, which the others imply.
class Program {
 public:
  Program(Context& context, const Incidence& incidence, const Objective& objective);

  [[nodiscard]] const Incidence& incidence() const { return incidence_; }
  [[nodiscard]] Index column_count() const { return static_cast<Index>(costs_.size()); }
  [[nodiscard]] Index row_count() const { return static_cast<Index>(ranges_.size()); }
  [[nodiscard]] std::size_t term_count() const { return rows_.entries.size(); }
  [[nodiscard]] bool is_option(Index column) const { return column < incidence_.column_count(); }
  [[nodiscard]] bool is_cut(Index row) const { return row >= first_cut_; }
  [[nodiscard]] bool is_link(Index row) const {
    return row >= incidence_.row_count() && !is_cut(row);
  }

  [[nodiscard]] Cost cost(Index column) const { return costs_[column]; }
  [[nodiscard]] std::span<const Term> column(Index column) const { return columns_[column]; }
  [[nodiscard]] std::span<const Term> row(Index row) const { return rows_[row]; }
  [[nodiscard]] Range range(Index row) const { return ranges_[row]; }
  /// By size, without the sign.
  [[nodiscard]] std::int32_t largest_factor(Index row) const { return largest_factors_[row]; }
  /// No cover has more columns that are 1.
  [[nodiscard]] std::size_t most_ones() const { return most_ones_; }

  /// Keeps the cuts whose rows are set in `kept`, in their order, and adds others after them.
  void change_cuts(const std::vector<bool>& kept, std::span<const Cut> added);

 private:
  void add_links(Index color, std::span<const Index> options, Ticker& tick);
  void end_row(Range range);
  void add_row(std::span<const Term> terms, std::int64_t most);

  const Incidence& incidence_;
  std::vector<Cost> costs_;
  Lists<Term> rows_;
  Lists<Term> columns_;
  std::vector<Range> ranges_;
  std::vector<std::int32_t> largest_factors_;
  Index first_cut_ = 0;
  std::size_t most_ones_ = 0;
};

}  // namespace dlx::detail::branch_and_cut
