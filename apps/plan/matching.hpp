#pragma once

#include "plan/table.hpp"
#include "plan/values.hpp"

#include <map>

namespace dlx::plan {

/// Finds the rows of a table that agree with a row of another on some columns.
class Matcher {
 public:
  struct Link {
    std::size_t ours = 0;
    std::size_t theirs = 0;
  };

  /// The columns of one name in both.
  static std::vector<Link> links_between(const Table& ours, const Table& theirs);

  Matcher(const Table& ours, const Table& theirs, std::vector<Link> links, bool is_exact);

  /// A blank of theirs agrees with any value if `blank_is_any`, and else only with a blank.
  std::span<const std::size_t> rows_like(const Table::Row& theirs, bool blank_is_any);
  /// Throws `Error`, with the nearest match, if a cell has a value that our column lacks. With
  /// `only_slips`, it must be very near.
  void refuse_unknown(const Table::Row& theirs, bool only_slips);

 private:
  using Numbers = std::vector<std::uint32_t>;

  const Table& ours_;
  const Table& theirs_;
  std::vector<Link> links_;
  /// Both by link.
  std::vector<Values> values_;
  std::vector<ValueFinder> finders_;
  /// By the links that are compared, and then by their values.
  std::map<std::vector<bool>, std::map<Numbers, std::vector<std::size_t>>> rows_;
  std::size_t comparisons_ = 0;
};

}  // namespace dlx::plan
