#pragma once

#include "engines/branch_and_cut/program.hpp"

#include <algorithm>

namespace dlx::detail::branch_and_cut {

/// Which columns of a program are fixed, and what that leaves of its rows. All of it is exact.
/// There is no way back but a copy.
class Domain {
 public:
  /// All that it takes to make a domain again, by column.
  struct Saved {
    std::vector<bool> is_free;
    std::vector<bool> is_one;
  };

  /// It is to be loaded. It adds to `work`.
  Domain(const Program& program, Work& work) : program_(&program), work_(&work) {}

  void load(const Saved& saved);
  [[nodiscard]] Saved save() const;

  /// The column must be free.
  void fix(Index column, bool is_one);
  /// Fixes the columns that some row has only one value for. False if a row cannot be met.
  bool propagate();

  [[nodiscard]] bool is_free(Index column) const { return states_[column] == State::free; }
  [[nodiscard]] bool is_one(Index column) const { return states_[column] == State::one; }
  /// In ascending order, as of the last `propagate`.
  [[nodiscard]] std::span<const Index> free_columns() const { return free_columns_; }
  [[nodiscard]] bool has_free_option() const {
    return !free_columns_.empty() && program_->is_option(free_columns_.front());
  }
  [[nodiscard]] std::size_t free_terms() const;
  /// The options that are 1, and their cost.
  [[nodiscard]] std::span<const Index> taken() const { return taken_; }
  [[nodiscard]] Total spent() const { return spent_; }

  /// What the free terms of a row must add up to, within what they can.
  [[nodiscard]] Range left(Index row) const {
    const auto& [wanted, possible] = rows_[row];
    return {std::max(wanted.least, possible.least), std::min(wanted.most, possible.most)};
  }
  /// Whether the row holds its free terms back from either end of what they can add up to.
  [[nodiscard]] bool binds_below(Index row) const {
    return rows_[row].wanted.least > rows_[row].possible.least;
  }
  [[nodiscard]] bool binds_above(Index row) const {
    return rows_[row].wanted.most < rows_[row].possible.most;
  }
  [[nodiscard]] bool binds(Index row) const { return binds_below(row) || binds_above(row); }
  /// Whether no two of its free terms with a positive factor can be 1.
  [[nodiscard]] bool is_exclusive(Index row) const {
    return rows_[row].wanted.most - rows_[row].possible.least == 1;
  }

 private:
  enum class State : std::uint8_t { zero, one, free };
  struct Row {
    Range wanted;
    Range possible;

    /// How far the sum may be from its least, and from its most.
    [[nodiscard]] std::int64_t rise() const { return wanted.most - possible.least; }
    [[nodiscard]] std::int64_t fall() const { return possible.most - wanted.least; }
  };

  void take(Index column);
  void watch(Index row);

  const Program* program_;
  Work* work_;
  std::vector<State> states_;
  std::vector<Index> free_columns_;
  bool has_fixed_ = false;
  std::vector<Index> taken_;
  Total spent_ = 0;
  std::vector<Row> rows_;
  /// The rows that may force a column.
  std::vector<Index> queue_;
  std::vector<bool> is_queued_;
};

}  // namespace dlx::detail::branch_and_cut
