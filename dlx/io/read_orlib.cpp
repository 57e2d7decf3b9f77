// OR-Library set partitioning: "rows columns", then for each column its cost, how many rows it
// covers, and those rows, from 1. A row is an item and a column an option.
#include "io/readers.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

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

Problem read_orlib(const ProblemText& text) {
  Numbers numbers(text);
  const long long rows = numbers.next("the number of rows", 1, max_items);
  const long long columns = numbers.next("the number of columns", 0, max_options);
  // The columns come first, so that a header that claims too much allocates nothing.
  std::vector<Cost> costs;
  std::vector<Use> uses;
  std::vector<std::size_t> starts{0};
  std::vector<long long> last_column;
  for (long long column = 1; column <= columns; ++column) {
    costs.push_back(numbers.next("a column's cost", std::numeric_limits<Cost>::min(),
                                 std::numeric_limits<Cost>::max()));
    for (long long left = numbers.next("a column's number of rows", 0, rows); left > 0; --left) {
      const auto item = static_cast<ItemId>(numbers.next("a row of a column", 1, rows) - 1);
      if (item >= last_column.size()) last_column.resize(item + 1);
      if (std::exchange(last_column[item], column) == column) {
        throw numbers.error(fmt::format("row {} is in this column twice; remove one", item + 1));
      }
      uses.emplace_back(item);
    }
    starts.push_back(uses.size());
  }
  if (!numbers.at_end()) {
    throw numbers.error(fmt::format(
        "there is more after the {} columns announced; correct the first line", columns));
  }
  if (rows > std::ssize(uses) + most_unnamed_items) {
    throw text.error(
        0,
        fmt::format("{} rows are announced, but the columns name only {}; correct the first line",
                    rows, uses.size()));
  }
  Problem problem;
  for (long long row = 1; row <= rows; ++row) problem.add_primary(std::to_string(row));
  for (std::size_t option = 0; option < costs.size(); ++option) {
    problem.add_option(std::span(uses).subspan(starts[option], starts[option + 1] - starts[option]),
                       costs[option]);
  }
  return problem;
}

}  // namespace dlx::detail
