#pragma once

#include "plan/groups.hpp"

#include <functional>

// Groups that are split along an order. With `only_fullest`, a part is left out if another has all
// its rows.
namespace dlx::plan {

using VisitGroup = std::function<void(const Group& part)>;

/// The spans of a rule. A *stretch* runs from one start or end of a group's spans to the next.
class Spans {
 public:
  Spans(Columns& columns, const Rule& rule);

  /// Those that some span holds.
  void for_each_stretch(const Group& group, bool only_fullest, const VisitGroup& visit) const;

 private:
  struct Interval {
    Moment start = 0;
    Moment end = 0;
  };

  const Table& table_;
  Span span_;
  bool has_rest_;
  /// By row.
  std::vector<std::optional<Interval>> intervals_;
};

/// The steps of a column from its first value to its last, with any that the table skips.
class Steps {
 public:
  /// Throws `Error` unless its values are whole steps apart.
  Steps(Columns& columns, const Rule& rule, std::size_t column);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// The steps that a length takes.
  [[nodiscard]] std::size_t steps_in(const Length& length) const;
  /// The rows of each step.
  [[nodiscard]] std::vector<std::vector<std::size_t>> spread(
      std::span<const std::size_t> rows) const;
  /// As in "day 3 to 9", by the values that the table has there.
  [[nodiscard]] std::string name_of(std::size_t first, std::size_t count) const;
  /// All that lie within the steps, or else the one that holds them all.
  void for_each_window(const Group& group, std::size_t length, bool only_fullest,
                       const VisitGroup& visit) const;

 private:
  Columns& columns_;
  const Rule& rule_;
  std::size_t column_;
  const Moments& moments_;
  Moment first_;
  std::size_t size_ = 0;
};

}  // namespace dlx::plan
