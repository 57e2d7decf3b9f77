// The JSON of f-puzzles, which SudokuPad and others read too. It has a key for each rule.
#include "read/json_puzzles.hpp"
#include "read/variants.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/rules.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace dlx::sudoku::detail {
namespace {

constexpr auto keys_without_rules =
    std::to_array<std::string_view>({"size", "grid", "title", "author", "ruleset", "solution",
                                     "highlightConflicts", "disabledlogic", "truecandidatesoptions",
                                     "successMessage", "fogofwar", "foglight", "triggereffect"});
constexpr auto keys_of_drawings =
    std::to_array<std::string_view>({"text", "line", "circle", "rectangle", "cage"});
constexpr auto keys_of_cells = std::to_array<std::string_view>(
    {"value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks",
     "candidates", "c", "cArray", "highlight", "highlightArray"});
constexpr auto keys_of_style = std::to_array<std::string_view>(
    {"outlineC", "fontC", "baseC", "width", "height", "size", "angle"});

/// The rules that are lists of marks, and the keys of a mark.
struct MarkKind {
  std::string_view name;
  std::array<std::string_view, 2> keys;
};
constexpr auto mark_kinds = std::to_array<MarkKind>({{"killercage", {"cells", "value"}},
                                                     {"extraregion", {"cells"}},
                                                     {"odd", {"cell"}},
                                                     {"even", {"cell"}},
                                                     {"thermometer", {"lines"}},
                                                     {"arrow", {"cells", "lines"}},
                                                     {"difference", {"cells", "value"}},
                                                     {"ratio", {"cells", "value"}},
                                                     {"xv", {"cells", "value"}}});

bool is_among(std::span<const std::string_view> keys, std::string_view key) {
  return std::ranges::count(keys, key) != 0;
}

const Json& member(const Json& object, const std::string& key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
}

int number(const Json& value, std::optional<int> otherwise = std::nullopt) {
  if (otherwise && !value.is_number() && says_nothing(value)) return *otherwise;
  constexpr long long most = 10'000;
  const long long whole = parse_whole_number(trim(text_of(value))).value_or(-1);
  if (whole < 0 || whole > most)
    throw Error(quote(text_of(value)) + " is no number that it can have");
  return static_cast<int>(whole);
}

/// A list, or an empty one in place of nothing.
const Json& list(const Json& value) {
  static const Json none = Json::array();
  if (!value.is_array() && !says_nothing(value))
    throw Error("it has something else in place of a list");
  return value.is_array() ? value : none;
}

bool is_on(const Json& value) {
  if (says_nothing(value) || value == "false") return false;
  const bool is_true = value.is_boolean() && value.get<bool>();
  if (is_true || value == 1 || value == "true") return true;
  throw Error(quote(text_of(value)) + " is neither true nor false");
}

/// SudokuPad keeps fog and texts in cages, as in "FOW" or "msgcorrect: Well done!".
bool is_message(const Json& cage) {
  constexpr auto kinds = std::to_array<std::string_view>(
      {"fow", "foglight", "title", "author", "rules", "solution", "msgcorrect", "msgincorrect",
       "msgvalid", "msginvalid", "msgunknown"});
  const std::string text = lower_case(text_of(member(cage, "value")));
  return is_among(kinds, trim(std::string_view(text).substr(0, text.find(':'))));
}

/// Whether it says more than that the usual rules apply.
bool states_rules(std::string_view ruleset) {
  constexpr auto usual = std::to_array<std::string_view>(
      {"normal", "standard", "classic", "usual", "regular", "sudoku", "rules", "apply", "the"});
  const auto is_usual = [&](const std::string& word) { return is_among(usual, word); };
  return !std::ranges::all_of(words_of(ruleset), is_usual) ||
         std::ranges::any_of(ruleset, [](unsigned char c) { return c >= 0x80; });
}

class PuzzleReader {
 public:
  PuzzleReader(const Json& json, std::optional<Shape> shape, const Remarks& remarks)
      : json_(json),
        remarks_(remarks),
        grid_(shape_for(number(member(json, "size")), shape)),
        ruleset_(text_of(member(json, "ruleset"))) {}

  Grid read() {
    for (const auto& entry : json_.items()) {
      if (says_nothing(entry.value()) || is_among(keys_without_rules, entry.key())) continue;
      naming(entry.key(), [&] { read_rule(entry.key(), entry.value()); });
    }
    naming("grid", [this] { read_cells(); });
    naming("negative", [this] { add_negative_rules(); });
    if (!unknown_.empty()) throw Error(unknown_rules_text(unknown_));
    account_for_the_rest();
    return std::move(grid_);
  }

 private:
  using Pairs = std::vector<std::pair<int, int>>;

  static void naming(std::string_view key, const std::function<void()>& read) {
    try {
      read();
    } catch (const Error& error) {
      throw Error(fmt::format("under {}: {}", quote(key), error.what()));
    }
  }

  /// Setters draw the rules that f-puzzles lacks, and explain them in words.
  void account_for_the_rest() const {
    std::vector<Mention> mentions =
        find_mentions(states_rules(ruleset_) ? ruleset_ : text_of(member(json_, "title")));
    // They may explain any rule that the puzzle has.
    if (!grid_.is_plain())
      std::erase_if(mentions, [](const Mention& one) { return one.rule == about_a_cell; });
    if (const auto lost = remarks_.find_lost_rule(mentions, grid_))
      throw Error("in the ruleset or the title, " + *lost);
    if (!drawings_.empty() && !remarks_.are_idle() && (states_rules(ruleset_) || has_drawn_sum_)) {
      throw Error(fmt::format(
          "{} may stand for a rule{}, which dlx cannot read; pass --rules standard if they do not",
          drawings_, has_drawn_sum_ ? "" : " in the ruleset"));
    }
    if (!drawings_.empty()) remarks_.tell(drawings_ + " are taken for decoration");
    if (!trim(ruleset_).empty())
      remarks_.tell("the words of the ruleset are not read: " + quote(ruleset_));
  }

  void note_drawing(std::string_view key, const Json& drawing) {
    if (key == "cage" && is_message(drawing)) return read_message(drawing);
    drawings_ = fmt::format("the drawings under {}", quote(key));
    has_drawn_sum_ =
        has_drawn_sum_ || (key == "cage" && parse_integer(text_of(member(drawing, "value"))));
  }

  void read_message(const Json& cage) {
    const std::string text = text_of(member(cage, "value"));
    if (lower_case(text).starts_with("rules:"))
      ruleset_.append(ruleset_.empty() ? "" : " ").append(trim(std::string_view(text).substr(6)));
  }

  /// A color may only show an extra region.
  void note_shading(int at, const Json& entry) {
    const auto is_color = [](const Json& color) {
      return !says_nothing(color) && !is_among(std::to_array<std::string_view>({"#fff", "#ffffff"}),
                                               lower_case(text_of(color)));
    };
    const auto shows_it = [&](const Rule& rule) {
      return rule.name == "extra-region" && std::ranges::count(rule.cells, at) != 0;
    };
    const Json& colors = list(member(entry, "cArray"));
    if ((is_color(member(entry, "c")) || std::any_of(colors.begin(), colors.end(), is_color)) &&
        std::ranges::none_of(grid_.rules(), shows_it))
      drawings_ = "the shaded cells";
  }

  [[nodiscard]] int cell(const Json& name) const {
    const std::string text = lower_case(text_of(name));
    const std::size_t middle = text.find('c');
    const int size = grid_.shape().size();
    if (text.starts_with('r') && middle != std::string::npos) {
      const long long row = parse_integer(text.substr(1, middle - 1)).value_or(0);
      const long long column = parse_integer(text.substr(middle + 1)).value_or(0);
      if (std::min(row, column) >= 1 && std::max(row, column) <= size)
        return static_cast<int>((row - 1) * size + column - 1);
    }
    throw Error(
        fmt::format("{} is no cell; give R1C1 to R{}C{}", quote(text_of(name)), size, size));
  }

  [[nodiscard]] std::vector<int> cells(const Json& names) const {
    std::vector<int> all;
    for (const auto& name : list(names)) all.push_back(cell(name));
    if (all.empty()) throw Error("a mark has no cells");
    return all;
  }

  void read_cells() {
    const int size = grid_.shape().size();
    std::vector<int> regions;
    bool has_boxes = true;
    const auto has_size = [&](const Json& some) { return std::ssize(list(some)) == size; };
    for (const auto& row : list(member(json_, "grid"))) {
      if (!has_size(row) || std::ssize(regions) == grid_.shape().cells()) break;
      for (const auto& entry : row) {
        const auto at = static_cast<int>(regions.size());
        read_cell(at, entry);
        const int box = grid_.shape().box(at);
        const Json& region = member(entry, "region");
        regions.push_back(entry.contains("region") && region.is_null() ? no_region
                                                                       : number(region, box));
        has_boxes = has_boxes && regions.back() == box;
      }
    }
    if (!has_size(member(json_, "grid")) || std::ssize(regions) != grid_.shape().cells())
      throw Error(fmt::format("it does not have {0} rows of {0} cells", size));
    if (!has_boxes) grid_.set_regions(std::move(regions));
  }

  void read_cell(int at, const Json& entry) {
    if (says_nothing(entry)) return;
    if (!entry.is_object()) throw Error(grid_.shape().cell_name(at) + " is no object");
    for (const auto& field : entry.items()) {
      if (!says_nothing(field.value()) && !is_among(keys_of_cells, field.key()))
        unknown_.push_back(field.key());
    }
    note_shading(at, entry);
    const int digit = number(member(entry, "value"), 0);
    if (digit != 0 && is_on(member(entry, "given"))) return set_given(grid_, at, digit);
    // f-puzzles saves a solver's digits so, but other programs take them for givens.
    if (digit != 0 && !entry.contains("given") && !remarks_.are_idle()) {
      throw Error(
          fmt::format("the digit in {} may be a given, or one that a solver entered; mark it "
                      "\"given\", or pass --rules standard to leave it out",
                      grid_.shape().cell_name(at)));
    }
    Digits marks = 0;
    for (const Json& mark : list(member(entry, "givenPencilMarks"))) {
      set_given(grid_, at, number(mark));
      marks |= grid_.candidates(at);
    }
    if (marks != 0) grid_.set_candidates(at, marks);
  }

  void read_rule(const std::string& key, const Json& value) {
    using Make = Rule (*)();
    constexpr auto of_whole_grid =
        std::to_array<std::pair<std::string_view, Make>>({{"diagonal-", rules::falling_diagonal},
                                                          {"diagonal+", rules::rising_diagonal},
                                                          {"antiknight", rules::anti_knight},
                                                          {"antiking", rules::anti_king}});
    const auto* const whole =
        std::ranges::find(of_whole_grid, key, &std::pair<std::string_view, Make>::first);
    const auto* const kind = std::ranges::find(mark_kinds, key, &MarkKind::name);
    if (whole != of_whole_grid.end()) {
      if (is_on(value)) grid_.add_rule(whole->second());
    } else if (kind != mark_kinds.end()) {
      for (const Json& mark : list(value)) read_mark(*kind, mark);
    } else if (is_among(keys_of_drawings, key)) {
      for (const Json& drawing : list(value)) note_drawing(key, drawing);
    } else if (key == "nonconsecutive") {
      is_non_consecutive_ = is_on(value);
    } else if (key != "negative") {
      unknown_.push_back(key);
    }
  }

  void read_mark(const MarkKind& kind, const Json& mark) {
    const std::string_view key = kind.name;
    if (!mark.is_object()) throw Error("a mark is no object");
    if (key == "killercage" && is_message(mark)) return read_message(mark);
    for (const auto& field : mark.items()) {
      const bool is_known =
          is_among(kind.keys, field.key()) || is_among(keys_of_style, field.key());
      // Even false may switch a part of the rule off.
      if (!is_known && (field.value().is_boolean() || !says_nothing(field.value())))
        unknown_.push_back(fmt::format("{} {}", key, field.key()));
    }
    const Json& value = member(mark, "value");
    if (key == "killercage") {
      const int sum = value == "?" ? 0 : number(value, 0);
      grid_.add_rule(
          rules::cage(cells(member(mark, "cells")), sum == 0 ? std::nullopt : std::optional(sum)));
    } else if (key == "extraregion") {
      grid_.add_rule(rules::extra_region(cells(member(mark, "cells"))));
    } else if (key == "odd" || key == "even") {
      grid_.add_rule((key == "odd" ? rules::odd : rules::even)(cell(member(mark, "cell"))));
    } else if (key == "thermometer" || key == "arrow") {
      if (list(member(mark, "lines")).empty() && key != "arrow") throw Error("a mark has no lines");
      for (const Json& line : list(member(mark, "lines"))) read_line(key, mark, cells(line));
    } else {
      read_pair(key, cells(member(mark, "cells")), value);
    }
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
    const std::string letter = lower_case(text_of(value));
    if (letter != "x" && letter != "v") throw Error(quote(text_of(value)) + " is neither X nor V");
    grid_.add_rule(rules::xv(two[0], two[1], letter == "x" ? 10 : 5));
  }

  /// They say that all marks are given. A dot of either color exempts its cells from both kinds.
  void add_negative_rules() {
    if (is_non_consecutive_) {
      const auto allows = [](int a, int b) { return std::abs(a - b) != 1; };
      grid_.add_rule(rules::between_neighbors("non-consecutive", allows, with_dot_));
    }
    if (ratios_.empty()) ratios_ = {2};
    for (const auto& entry : list(member(json_, "negative"))) {
      const std::string kind = text_of(entry);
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
        unknown_.push_back("negative " + kind);
      }
    }
  }

  const Json& json_;
  const Remarks& remarks_;
  Grid grid_;
  std::string ruleset_;
  std::vector<std::string> unknown_;
  /// As a message names them, if there are any.
  std::string drawings_;
  bool has_drawn_sum_ = false;
  bool is_non_consecutive_ = false;
  Pairs with_dot_;
  Pairs with_sum_;
  std::set<int> ratios_;
};

}  // namespace

Grid read_fpuzzles(const Json& json, std::optional<Shape> shape, const Remarks& remarks) {
  if (says_nothing(member(json, "size")))
    throw Error("this puzzle has no \"size\"; give the JSON of one puzzle, as f-puzzles saves it");
  return PuzzleReader(json, shape, remarks).read();
}

}  // namespace dlx::sudoku::detail
