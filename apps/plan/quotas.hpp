#pragma once

#include "plan/rules.hpp"
#include "plan/values.hpp"

namespace dlx::plan {

/// What one rule asks of one value, as in "shift early needs 2 rows".
struct Quota {
  /// As in "shift=early" or "person=Ada, day=Mon".
  std::string name{};
  /// As it was given.
  std::string rule{};
  Multiplicity wanted{};
  /// The rows of the table that have the value and can be chosen.
  std::vector<std::size_t> rows{};
  /// For each row that it falls short, if it may.
  std::optional<Decimal> penalty{};
};

/// Those of each rule in turn. A penalty is written as the costs are. `warn` is told of
/// combinations of values that a rule would need, if any row had them.
std::vector<Quota> make_quotas(const Table& table, const ValuesByColumn& values,
                               std::span<const Rule> rules, const Notation& of_costs,
                               std::optional<char> decimal_mark, const Warn& warn);

}  // namespace dlx::plan
