#pragma once

#include "plan/rules.hpp"
#include "plan/values.hpp"

namespace dlx::plan {

/// Of the times that a rule counts a row, for all rules together.
inline constexpr std::size_t max_terms = 30'000'000;

/// What the columns of a table mean, read once for all the rules.
class Columns {
 public:
  Columns(const Table& table, const Request& request) : table_(table), request_(request) {}

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Request& request() const { return request_; }
  const Values& values(std::size_t column);
  const Moments& moments(std::size_t column);
  const Notation& notation(std::size_t column);
  [[nodiscard]] const ValuesByColumn& values_so_far() const { return values_; }
  /// By value, and then for a blank. Throws `Error` if it names a value that the column lacks.
  std::vector<bool> admitted_by(const Condition& condition, const Rule& rule);
  /// Throws `Error` past the limit.
  void count_terms(std::size_t terms, const Rule& rule);

 private:
  const Table& table_;
  const Request& request_;
  ValuesByColumn values_;
  std::map<std::size_t, ValueFinder> finders_;
  std::map<std::size_t, Moments> moments_;
  std::map<std::size_t, Notation> notations_;
  std::size_t terms_ = 0;
};

/// The rows that a rule asks one thing of, whether or not they pass its filter or can be chosen.
struct Group {
  /// As in "shift=early" or "person=Ada, day=Mon".
  std::string name{};
  std::vector<std::size_t> rows{};
};

/// By the rule's keys, in the order in which their values first appear. `warn` is told of
/// combinations of values that the rule would need, if any row had them.
std::vector<Group> groups_by_keys(Columns& columns, const Rule& rule, const Warn& warn);

/// As in "person=Ada, at 9:00".
std::string with_detail(const std::string& name, std::string_view detail);

}  // namespace dlx::plan
