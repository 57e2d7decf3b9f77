#pragma once

#include <dlx/best.hpp>

#include <optional>
#include <string>
#include <vector>

namespace dlx::plan {

/// What a blank means in a column that a rule names.
enum class Blank {
  none,   ///< No value, so the rule does not count the row.
  above,  ///< The value above it, as under a merged cell.
};

/// The flags of `dlx plan`. Where one is not given, the table must settle it.
struct Request {
  /// Rules such as "person,day=0:1" or "shift=needed".
  std::vector<std::string> each{};
  /// As in "shift=100".
  std::vector<std::string> soft{};
  std::optional<std::string> cost{};
  bool no_cost = false;
  Goal goal = Goal::minimize;
  bool is_grid = false;
  std::optional<bool> header{};
  std::optional<char> decimal_mark{};
  std::optional<Blank> blank{};
  bool exact_values = false;
  bool all_rows = false;
  /// Whether plans are only counted, and whether the answer is about more than one of them.
  bool counts_plans = false;
  bool tells_plans_apart = false;
};

}  // namespace dlx::plan
