#pragma once

#include "plan/prices.hpp"

#include <iosfwd>

namespace dlx::plan {

/// All that a planner hands in.
struct Sheets {
  /// They are joined in this order.
  std::vector<Table> tables;
  /// Null if all rules are flags.
  std::istream* sentences = nullptr;
  std::string name_of_sentences{};
  std::vector<Table> exceptions{};
  /// Plans: rows that must be chosen, one to stay close to, and one to check.
  std::optional<Table> kept{};
  std::optional<Table> earlier{};
  std::optional<Table> checked{};
};

/// One table of all the choices, and what the rules ask of it.
struct Plan {
  Table table;
  std::vector<Rule> rules;
  Quotas quotas;
  Prices prices;
  /// The rows of the earlier plan, and how many of its rows the table no longer has.
  std::optional<std::vector<std::size_t>> earlier{};
  std::size_t lost_rows = 0;
  /// The rows of the plan to check, and a line for each of those that could not have been chosen.
  std::vector<std::size_t> checked{};
  std::vector<std::string> impossible{};
};

/// Throws `Error` at a fault, and wherever two readings would give different answers. `warn` is
/// told of what is read in the one way that fits, but may surprise.
Plan read_plan(Sheets sheets, const Request& request, const Warn& warn = {});

}  // namespace dlx::plan
