#pragma once

#include "plan/read_plan.hpp"

// Plans and conflicts in the words of their table and their rules.
namespace dlx::plan {

/// What a plan costs, and what it breaks.
struct Account {
  struct Entry {
    const Rule* rule = nullptr;
    Cost cost = 0;
    /// As in "shift=late has 1 of 2 rows".
    std::vector<std::string> breaches{};
    /// It has a breach that no price allows.
    bool is_broken = false;
  };

  Account(const Plan& plan, std::span<const std::size_t> rows);

  /// Each rule with what it cost, and its first breaches.
  [[nodiscard]] std::vector<std::string> lines(const Prices& prices) const;

  Cost total = 0;
  /// For each rule that has a price or is broken.
  std::vector<Entry> entries;
};

/// A line for each way in which the plan to check breaks a rule that has no price.
std::vector<std::string> broken_rules(const Plan& plan);

/// Each rule, and then a line for each of its quotas, as in "shift=late needs 2 rows, of 3 on lines
/// 2, 5, 8". If a rule has many, their totals follow.
std::vector<std::string> conflict_text(const Plan& plan, std::span<const std::size_t> quotas);

}  // namespace dlx::plan
