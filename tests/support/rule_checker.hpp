#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

// Reads a planner's rules as the manual words them. It shares no code with the planner.
namespace dlx::test {

struct SheetRow {
  std::map<std::string, std::string> cells;
  bool is_chosen = false;
};

/// What the chosen rows pay, or nothing if they break the rule. Names have no spaces, and all
/// amounts, days and times are plain numbers.
std::optional<double> price_of_rule(const std::string& rule, const std::vector<SheetRow>& rows);

}  // namespace dlx::test
