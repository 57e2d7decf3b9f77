#pragma once

#include "plan/rules.hpp"

#include <limits>
#include <map>

namespace dlx::plan {

/// A variable is 0 or 1. The first ones say whether each row is chosen, and the *helpers* follow.
using Variable = std::uint32_t;
struct Term {
  Variable variable = 0;
  std::int64_t weight = 1;
};

/// What one rule asks of one group, as bounds on a sum: "shift early needs 2 rows".
struct Quota {
  static constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max() / 4;
  /// What its total is, for the planner.
  enum class Meaning {
    rows,
    amount,   ///< A sum, or the different values of a column.
    lead,     ///< How far a total is above the least.
    pattern,  ///< Nothing; it is only kept or broken.
    helper,   ///< It only defines helpers, so no plan breaks it.
  };

  [[nodiscard]] std::int64_t under(std::int64_t total) const {
    return std::max<std::int64_t>(least - total, 0);
  }
  [[nodiscard]] std::int64_t over(std::int64_t total) const {
    return std::max<std::int64_t>(total - most, 0);
  }

  /// Its group's. It is empty for the whole plan.
  std::string name{};
  /// A place among the rules.
  std::size_t rule = 0;
  Meaning meaning = Meaning::rows;
  /// Rows that cannot be chosen are left out.
  std::vector<Term> terms{};
  std::int64_t least = -no_limit;
  std::int64_t most = no_limit;
  /// Its total is in units of the last of so many decimal places.
  int places = 0;
  /// For each whole unit, where it may be broken.
  std::optional<Decimal> price_under{};
  std::optional<Decimal> price_over{};
};

/// All that the rules ask of a plan.
struct Quotas {
  /// The least or the greatest of some totals, as a number in helpers that are its binary digits.
  struct Extreme {
    std::vector<std::vector<Term>> totals;
    bool is_greatest = false;
    /// The number is this plus the digits, of which the highest comes first.
    std::int64_t base = 0;
    std::vector<Term> digits{};
  };

  /// A variable that is 1 just if one of the rows is chosen. They are in order, and there is at
  /// least one.
  Variable any_of(const std::vector<Variable>& rows);
  Variable add_free_helper();
  /// By quota, for a plan of these rows.
  [[nodiscard]] std::vector<std::int64_t> totals_of(std::span<const std::size_t> chosen) const;

  std::size_t row_count = 0;
  /// Whether each plan must have just one cover, as for a count.
  bool is_unique = false;
  std::vector<Quota> all{};
  /// By helper: the rows that it is any of, or none.
  std::vector<std::vector<Variable>> helpers{};
  std::map<std::vector<Variable>, Variable> helpers_of_rows{};
  std::vector<Extreme> extremes{};
};

/// The least and the most that the terms can add up to.
std::pair<std::int64_t, std::int64_t> range_of(std::span<const Term> terms);

}  // namespace dlx::plan
