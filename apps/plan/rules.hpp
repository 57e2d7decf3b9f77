#pragma once

#include "plan/moments.hpp"
#include "plan/request.hpp"
#include "plan/table.hpp"

namespace dlx::plan {

/// A number as it was typed, since its notation is not known yet, or a column that gives one. With
/// neither, it is left out.
struct Figure {
  std::string text{};
  std::optional<std::size_t> column{};

  [[nodiscard]] bool is_given() const { return column || !text.empty(); }
};

/// A row has the values that these columns have, or that they list between separators.
struct Key {
  std::vector<std::size_t> columns;
  std::string separator{};
};

/// From one column to another. Times of day may be on the day in a third.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;
  std::optional<std::size_t> day{};
};

/// So many seconds for each `unit`; with no unit, so many steps of a column, or a plain number.
struct Length {
  std::string text{};
  std::optional<Moment> unit{};
};

struct Window {
  std::size_t column = 0;
  Length length;
};

/// A row has one of these values there, or else none of them.
struct Condition {
  std::size_t column = 0;
  std::vector<std::string> values{};
  bool is_negated = false;
};

/// One sentence, or one --each with its --soft. It splits the rows into *groups* by its keys, its
/// span and its window, and asks the same of each.
struct Rule {
  enum class Kind {
    total,        ///< The rows, or their sum.
    distinct,     ///< The different values of `subject`.
    even,         ///< The greatest total of a group less the least.
    runs_on,      ///< The length of each run of steps of `subject` that have a row.
    runs_off,     ///< The same of those that have none.
    never_after,  ///< No row of `pair[0]` is one step of `subject` after one of `pair[1]`.
    together,     ///< A group has rows of both of the `pair`, or of neither.
    apart,        ///< It does not have both.
  };

  [[nodiscard]] bool is_flag() const { return line == 0; }
  [[nodiscard]] Error error(std::string_view cause) const;
  /// As in "ward.txt:3: each shift: count = 2".
  [[nodiscard]] std::string quoted() const;
  /// Those that hold amounts for it, and those that it groups by.
  [[nodiscard]] std::vector<std::size_t> amount_columns() const;
  [[nodiscard]] std::vector<std::size_t> key_columns() const;
  [[nodiscard]] bool uses(std::size_t column) const;

  /// As it was given.
  std::string text;
  std::string file{};
  std::size_t line = 0;

  std::vector<Key> keys{};
  std::optional<Span> span{};
  /// What follows each span as if it were part of it.
  std::optional<Length> rest{};
  std::optional<Window> window{};
  std::vector<Condition> filter{};

  Kind kind = Kind::total;
  std::optional<std::size_t> summed{};
  std::optional<std::size_t> subject{};
  std::vector<Condition> pair{};
  Figure least{};
  Figure most{};
  /// For each unit over or under. A flag prices only those under.
  Figure price{};
};

/// Those of --each. Throws `Error` if they do not suit the header of the table.
std::vector<Rule> parse_flags(const Table& table, const Request& request);

/// The columns that some rule groups by, in order.
std::vector<std::size_t> ruled_columns(std::span<const Rule> rules);

}  // namespace dlx::plan
