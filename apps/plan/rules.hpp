#pragma once

#include "plan/request.hpp"
#include "plan/table.hpp"

namespace dlx::plan {

/// The most rows that a rule may ask for. It stands for a range with no upper end too.
inline constexpr std::uint32_t max_bound = 1'000'000'000;

/// One end of a rule's range: a number, or a column that gives it for each value.
struct Bound {
  std::uint32_t number = 0;
  std::optional<std::size_t> column{};
};

/// One --each, with its --soft.
struct Rule {
  [[nodiscard]] bool uses(std::size_t column) const;

  /// As it was given.
  std::string text;
  std::vector<std::size_t> columns;
  Bound least{};
  Bound most{};
  /// As it was given, since the costs' notation is not known yet.
  std::optional<std::string> penalty{};
};

/// Throws `Error` if they do not suit the header of the table.
std::vector<Rule> parse_rules(const Table& table, const Request& request);

/// The columns whose values some rule counts, in order.
std::vector<std::size_t> ruled_columns(std::span<const Rule> rules);

}  // namespace dlx::plan
