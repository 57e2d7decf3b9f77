#pragma once

#include "plan/decimal.hpp"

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

/// `each` has rules such as "person,day=0:1" or "shift=needed", and `soft` such as "shift=100".
/// Throws `Error` if they do not suit the table.
std::vector<Quota> read_quotas(const Table& table, std::span<const std::string> each,
                               std::span<const std::string> soft, const Warn& warn);

}  // namespace dlx::plan
