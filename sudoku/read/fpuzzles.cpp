// The JSON of f-puzzles, which SudokuPad and others read too. It has a key for each rule.
#include "read/variants.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/rules.hpp>

#define BOOST_BIND_GLOBAL_PLACEHOLDERS  // Silences a notice that Boost 1.74 gives about itself.
#include <fmt/format.h>
#include <boost/property_tree/json_parser.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <sstream>

namespace dlx::sudoku::detail {
namespace {

/// It holds numbers, `true` and `null` as text, and a list as children without names.
using Json = boost::property_tree::ptree;

constexpr auto keys_without_rules = std::to_array<std::string_view>(
    {"size", "grid", "title", "author", "ruleset", "solution", "highlightConflicts",
     "disabledlogic", "truecandidatesoptions", "successMessage"});
constexpr auto keys_of_drawings =
    std::to_array<std::string_view>({"text", "line", "circle", "rectangle", "cage"});
constexpr auto keys_of_cells = std::to_array<std::string_view>(
    {"value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks",
     "candidates", "c", "cArray", "highlight", "highlightArray"});

bool is_among(std::span<const std::string_view> keys, std::string_view key) {
  return std::ranges::count(keys, key) != 0;
}

bool says_nothing(const Json& value) {
  return value.empty() &&
         is_among(std::to_array<std::string_view>({"", "false", "null"}), value.data());
}

const Json& member(const Json& object, const std::string& key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found == object.not_found() ? nothing : found->second;
}

int number(const Json& value, std::optional<int> otherwise = std::nullopt) {
  if (otherwise && says_nothing(value)) return *otherwise;
  constexpr long long most = 10'000;
  const long long whole = parse_whole_number(trim(value.data())).value_or(-1);
  if (whole < 0 || whole > most)
    throw Error(quote(value.data()) + " is no number that it can have");
  return static_cast<int>(whole);
}

/// A list, or nothing at all.
const Json& list(const Json& value) {
  if (value.empty() ? says_nothing(value) : value.front().first.empty()) return value;
  throw Error("it has something else in place of a list");
}

[[noreturn]] void refuse_rule(std::string_view name) {
  throw Error(quote(name) + " is a rule that dlx does not know, so it cannot solve this puzzle");
}

class PuzzleReader {
 public:
  PuzzleReader(const Json& json, std::optional<Shape> shape, const Doubt& doubt)
      : json_(json), doubt_(doubt), grid_(shape_for(number(member(json, "size")), shape)) {}

  Grid read() {
    for (const auto& [key, value] : json_) {
      if (says_nothing(value) || is_among(keys_without_rules, key)) continue;
      if (is_among(keys_of_drawings, key)) {
        pass_over_drawings(key);
      } else if (!naming(key,
                         [this, &key = key, &value = value] { return read_rule(key, value); })) {
        refuse_rule(key);
      }
    }
    naming("grid", [this] { return read_cells(); });
    add_negative_rules();
    return std::move(grid_);
  }

 private:
  using Pairs = std::vector<std::pair<int, int>>;

  template <class Read>
  static bool naming(std::string_view key, Read read) {
    try {
      return read();
    } catch (const Error& error) {
      throw Error(fmt::format("under {}: {}", quote(key), error.what()));
    }
  }

  /// Setters draw the rules that f-puzzles lacks, and explain them in words.
  void pass_over_drawings(std::string_view key) const {
    if (!says_nothing(member(json_, "ruleset"))) {
      throw Error(
          fmt::format("the drawings under {} may stand for a rule in the ruleset, which dlx "
                      "cannot read; delete them if they do not",
                      quote(key)));
    }
    doubt_(fmt::format("the drawings under {} are passed over", quote(key)));
  }

  [[nodiscard]] int cell(const Json& name) const {
    const std::string text = lower_case(name.data());
    const std::size_t middle = text.find('c');
    const int size = grid_.shape().size();
    if (text.starts_with('r') && middle != std::string::npos) {
      const long long row = parse_integer(text.substr(1, middle - 1)).value_or(0);
      const long long column = parse_integer(text.substr(middle + 1)).value_or(0);
      if (std::min(row, column) >= 1 && std::max(row, column) <= size)
        return static_cast<int>((row - 1) * size + column - 1);
    }
    throw Error(fmt::format("{} is no cell; give R1C1 to R{}C{}", quote(name.data()), size, size));
  }

  [[nodiscard]] std::vector<int> cells(const Json& names) const {
    std::vector<int> all;
    for (const auto& name : list(names)) all.push_back(cell(name.second));
    if (all.empty()) throw Error("a mark has no cells");
    return all;
  }

  bool read_cells() {
    const int size = grid_.shape().size();
    std::vector<int> regions;
    bool has_boxes = true;
    const auto has_size = [&](const Json& some) { return std::ssize(list(some)) == size; };
    for (const auto& row : list(member(json_, "grid"))) {
      if (!has_size(row.second) || std::ssize(regions) == grid_.shape().cells()) break;
      for (const auto& entry : row.second) {
        const auto at = static_cast<int>(regions.size());
        read_cell(at, entry.second);
        const int box = grid_.shape().box(at);
        const Json& region = member(entry.second, "region");
        regions.push_back(region.data() == "null" ? no_region : number(region, box));
        has_boxes = has_boxes && regions.back() == box;
      }
    }
    if (!has_size(member(json_, "grid")) || std::ssize(regions) != grid_.shape().cells())
      throw Error(fmt::format("it does not have {0} rows of {0} cells", size));
    if (!has_boxes) grid_.set_regions(std::move(regions));
    return true;
  }

  void read_cell(int at, const Json& entry) {
    if (!says_nothing(entry) && (entry.empty() || entry.front().first.empty()))
      throw Error(grid_.shape().cell_name(at) + " is no object");
    for (const auto& [key, value] : entry) {
      if (!says_nothing(value) && !is_among(keys_of_cells, key)) refuse_rule(key);
    }
    const int digit = number(member(entry, "value"), 0);
    if (digit != 0 && !says_nothing(member(entry, "given"))) return set_given(grid_, at, digit);
    if (digit != 0) doubt_("digits that are not marked as given are passed over");
    Digits marks = 0;
    for (const auto& mark : list(member(entry, "givenPencilMarks"))) {
      set_given(grid_, at, number(mark.second));
      marks |= grid_.candidates(at);
    }
    if (marks != 0) grid_.set_candidates(at, marks);
  }

  /// False if the key is not known.
  bool read_rule(std::string_view key, const Json& value) {
    using Make = Rule (*)();
    constexpr auto of_whole_grid =
        std::to_array<std::pair<std::string_view, Make>>({{"diagonal-", rules::falling_diagonal},
                                                          {"diagonal+", rules::rising_diagonal},
                                                          {"antiknight", rules::anti_knight},
                                                          {"antiking", rules::anti_king}});
    for (const auto& [name, make] : of_whole_grid) {
      if (key != name) continue;
      grid_.add_rule(make());
      return true;
    }
    if (key == "nonconsecutive" || key == "negative") return true;
    return !value.empty() && std::ranges::all_of(value, [&](const auto& mark) {
      return read_mark(key, mark.second);
    });
  }

  bool read_mark(std::string_view key, const Json& mark) {
    const Json& value = member(mark, "value");
    if (key == "killercage") {
      const int sum = number(value, 0);
      grid_.add_rule(
          rules::cage(cells(member(mark, "cells")), sum == 0 ? std::nullopt : std::optional(sum)));
    } else if (key == "extraregion") {
      grid_.add_rule(rules::extra_region(cells(member(mark, "cells"))));
    } else if (key == "odd" || key == "even") {
      grid_.add_rule((key == "odd" ? rules::odd : rules::even)(cell(member(mark, "cell"))));
    } else if (key == "thermometer" || key == "arrow") {
      if (list(member(mark, "lines")).empty() && key != "arrow") throw Error("a mark has no lines");
      for (const auto& line : member(mark, "lines")) read_line(key, mark, cells(line.second));
    } else if (key == "difference" || key == "ratio" || key == "xv") {
      read_pair(key, cells(member(mark, "cells")), value);
    } else {
      return false;
    }
    return true;
  }

  /// An arrow's line starts in its circle, whose number is read from the left or the top.
  void read_line(std::string_view key, const Json& mark, std::vector<int> line) {
    if (key == "thermometer") return grid_.add_rule(rules::thermometer(std::move(line)));
    std::vector<int> circle = cells(member(mark, "cells"));
    std::ranges::sort(circle);
    if (std::ranges::count(circle, line.front()) != 0) line.erase(line.begin());
    if (!line.empty()) grid_.add_rule(rules::arrow(circle, line));
  }

  void read_pair(std::string_view key, const std::vector<int>& two, const Json& value) {
    if (two.size() != 2) throw Error("a mark is not between two cells");
    (key == "xv" ? with_sum_ : with_dot_).emplace_back(two[0], two[1]);
    if (key == "difference")
      return grid_.add_rule(rules::white_dot(two[0], two[1], number(value, 1)));
    if (key == "ratio") {
      ratios_.insert(number(value, 2));
      return grid_.add_rule(rules::black_dot(two[0], two[1], number(value, 2)));
    }
    const std::string letter = lower_case(value.data());
    if (letter != "x" && letter != "v") throw Error(quote(value.data()) + " is neither X nor V");
    grid_.add_rule(rules::xv(two[0], two[1], letter == "x" ? 10 : 5));
  }

  /// They say that all marks are given. A dot of either color exempts its cells from both kinds.
  void add_negative_rules() {
    if (!says_nothing(member(json_, "nonconsecutive"))) {
      const auto allows = [](int a, int b) { return std::abs(a - b) != 1; };
      grid_.add_rule(rules::between_neighbors("non-consecutive", allows, with_dot_));
    }
    if (ratios_.empty()) ratios_ = {2};
    for (const auto& entry : list(member(json_, "negative"))) {
      const std::string& kind = entry.second.data();
      if (kind == "ratio") {
        const auto allows = [ratios = ratios_](int a, int b) {
          return std::max(a, b) % std::min(a, b) != 0 ||
                 !ratios.contains(std::max(a, b) / std::min(a, b));
        };
        grid_.add_rule(rules::between_neighbors("all-black-dots-given", allows, with_dot_));
      } else if (kind == "xv") {
        const auto allows = [](int a, int b) { return a + b != 5 && a + b != 10; };
        grid_.add_rule(rules::between_neighbors("all-xv-given", allows, with_sum_));
      } else {
        refuse_rule("negative " + kind);
      }
    }
  }

  const Json& json_;
  const Doubt& doubt_;
  Grid grid_;
  Pairs with_dot_;
  Pairs with_sum_;
  std::set<int> ratios_;
};

}  // namespace

Grid read_fpuzzles(std::string_view text, std::optional<Shape> shape, const Doubt& doubt) {
  constexpr int deepest = 20;  // The parser recurses.
  JsonNesting nesting;
  nesting.add(text);
  if (text.size() > most_json_bytes || nesting.deepest > deepest)
    throw Error("this JSON is too long or too deeply nested for a puzzle");
  Json json;
  std::istringstream stream{std::string(text)};
  try {
    boost::property_tree::read_json(stream, json);
  } catch (const boost::property_tree::json_parser_error& error) {
    throw Error(fmt::format("this puzzle is not whole JSON ({}{})", error.message(),
                            error.line() > 1 ? fmt::format(", in its line {}", error.line()) : ""));
  }
  if (says_nothing(member(json, "size")))
    throw Error("this puzzle has no \"size\"; give the JSON of one puzzle, as f-puzzles saves it");
  return PuzzleReader(json, shape, doubt).read();
}

}  // namespace dlx::sudoku::detail
