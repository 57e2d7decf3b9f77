// OR-Library's files start with "rows columns", and count both from 1. A row is an item and a
// column an option. For set partitioning, each column then has its cost, its number of rows, and
// those. For set covering, all the costs come first, and each row has its number of columns, and
// those.
#include "io/readers.hpp"
#include "model/lists.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace dlx::detail {
namespace {

/// The integers of a text, whatever its line breaks.
class Numbers {
 public:
  explicit Numbers(const ProblemText& text) : text_(text), rest_(text[0]) {}

  long long next(std::string_view meaning, long long least, long long most) {
    if (at_end())
      throw error(fmt::format("the file ends before {}; check that it is whole", meaning));
    const std::string_view field = take_field(rest_);
    const auto value = parse_integer(field);
    if (value && *value >= least && *value <= most) return *value;
    throw error(fmt::format("{} cannot be {}; give an integer from {} to {}", quote(field), meaning,
                            least, most));
  }

  bool at_end() {
    while (trim(rest_).empty() && line_ + 1 < text_.size()) rest_ = text_[++line_];
    return trim(rest_).empty();
  }

  [[nodiscard]] Error error(std::string_view cause) const { return text_.error(line_, cause); }

 private:
  const ProblemText& text_;
  std::size_t line_ = 0;
  std::string_view rest_;
};

/// Read whole before any item is made, so that a header that claims too much allocates nothing.
struct Matrix {
  Matrix(const ProblemText& text, bool is_by_rows) {
    Numbers numbers(text);
    rows = numbers.next("the number of rows", 1, max_items);
    const long long columns = numbers.next("the number of columns", 0, max_options);
    for (long long column = 0; column < columns; ++column) {
      costs.push_back(numbers.next("a column's cost", std::numeric_limits<Cost>::min(),
                                   std::numeric_limits<Cost>::max()));
      if (is_by_rows) continue;
      for (const std::uint32_t row : read_list(numbers, "column", "row", 0, rows))
        entries.emplace_back(column, row);
    }
    for (long long row = 0; is_by_rows && row < rows; ++row) {
      for (const std::uint32_t column : read_list(numbers, "row", "column", 1, columns))
        entries.emplace_back(column, row);
    }
    if (!numbers.at_end())
      throw numbers.error("there is more than the first line announces; correct it");
    if (rows > std::ssize(entries) + most_unnamed_items) {
      throw text.error(
          0,
          fmt::format("{} rows are announced, but the columns name only {}; correct the first line",
                      rows, entries.size()));
    }
  }

  static std::vector<std::uint32_t> read_list(Numbers& numbers, std::string_view owner,
                                              std::string_view kind, long long fewest,
                                              long long most) {
    const std::string meaning = fmt::format("a {} of a {}", kind, owner);
    std::vector<std::uint32_t> list;
    for (long long left =
             numbers.next(fmt::format("a {}'s number of {}s", owner, kind), fewest, most);
         left > 0; --left)
      list.push_back(static_cast<std::uint32_t>(numbers.next(meaning, 1, most) - 1));
    std::vector<std::uint32_t> in_order = list;
    std::ranges::sort(in_order);
    if (const auto twice = std::ranges::adjacent_find(in_order); twice != in_order.end())
      throw numbers.error(
          fmt::format("{} {} is in this {} twice; remove one", kind, *twice + 1, owner));
    return list;
  }

  /// In a covering, a row may be in any number of its columns, but in one at least.
  [[nodiscard]] Problem to_problem(bool is_covering) const {
    std::vector<std::uint32_t> holders(static_cast<std::size_t>(rows));
    for (const auto& [column, row] : entries) ++holders[row];
    Problem problem;
    for (const std::uint32_t count : holders)
      problem.add_primary(std::to_string(problem.item_count() + 1),
                          {1, is_covering ? std::max(count, 1U) : 1});
    const auto uses = Lists<Use>::gather(costs.size(), [&](auto add) {
      for (const auto& [column, row] : entries) add(column, Use(row));
    });
    for (std::size_t column = 0; column < costs.size(); ++column)
      problem.add_option(uses[column], costs[column]);
    return problem;
  }

  long long rows = 0;
  std::vector<Cost> costs;
  std::vector<std::pair<OptionId, ItemId>> entries;
};

/// A damaged covering file should hear what is wrong with it as one. Its costs fill whole lines, so
/// its second line seldom is one column.
bool starts_with_column(const ProblemText& text) {
  if (text.size() < 2) return true;
  const std::vector<std::string> fields = split_fields(text[1]);
  return fields.size() < 2 || parse_integer(fields[1]) >= std::ssize(fields) - 2;
}

}  // namespace

bool resembles_orlib(const ProblemText& text) {
  std::size_t numbers = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    std::string_view line = text[index];
    for (auto field = take_field(line); !field.empty(); field = take_field(line), ++numbers) {
      if (field.find_first_not_of("0123456789-") != std::string_view::npos) return false;
    }
  }
  return numbers > 2;
}

Reading read_orlib(const ProblemText& text, const ReadOptions& options) {
  const bool is_covering = options.format == Format::covering;
  const auto by_columns = attempt([&] { return Matrix(text, false); });
  const auto by_rows = attempt([&] { return Matrix(text, true); });
  // If neither fits, reading it again throws the fault.
  if (!by_columns && !by_rows)
    return {Matrix(text, is_covering || !starts_with_column(text)).to_problem(is_covering)};
  if (!by_columns || (by_rows && is_covering)) return {by_rows.value().to_problem(true)};
  Reading reading{by_columns->to_problem(is_covering)};
  // With a line for each column, the layout shows which it is.
  if (by_rows && options.format == Format::automatic &&
      (text.size() != by_columns->costs.size() + 1 || !starts_with_column(text)))
    reading.doubt = text.error(
        0,
        "this may be set partitioning or set covering; pass --format orlib or --format covering");
  return reading;
}

}  // namespace dlx::detail
