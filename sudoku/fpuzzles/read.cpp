// The JSON of f-puzzles, which SudokuPad and others read too. It has a key for each rule.
#include "fpuzzles/drawings.hpp"
#include "fpuzzles/marks.hpp"
#include "read/variants.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/rules.hpp>
#include <dlx/sudoku/writer.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace dlx::sudoku::detail {
namespace fpuzzles {
namespace {

constexpr auto keys_without_rules =
    std::to_array<std::string_view>({"size", "grid", "title", "author", "ruleset", "solution",
                                     "highlightConflicts", "disabledlogic", "truecandidatesoptions",
                                     "successMessage", "fogofwar", "foglight", "triggereffect"});
constexpr auto keys_of_drawings =
    std::to_array<std::string_view>({"text", "line", "circle", "rectangle", "cage"});
constexpr auto keys_of_cells = std::to_array<std::string_view>(
    {"value", "given", "region", "parity", "givenPencilMarks", "centerPencilMarks",
     "cornerPencilMarks", "candidates", "c", "cArray", "highlight", "highlightArray"});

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

  Record read() {
    naming("grid", [this] { read_cells(); });
    for (const auto& entry : json_.items()) {
      if (says_nothing(entry.value()) || is_among(keys_without_rules, entry.key())) continue;
      naming(entry.key(), [&] { read_rule(entry.key(), entry.value()); });
    }
    if (!unknown_.empty()) throw Error(unknown_rules_text(unknown_));
    for (const std::string_view key : keys_of_drawings) {
      naming(key, [&] {
        for (const Json& drawing : list(member(json_, std::string(key))))
          note_drawing(key, drawing);
      });
    }
    const auto has_reason = [this](int cell) { return is_shaded_by_a_rule(grid_, cell); };
    if (!std::ranges::all_of(shaded_, has_reason)) drawings_ = "the shaded cells";
    account_for_the_rest();
    return {.grid = std::move(grid_),
            .heading = Heading{text_of(member(json_, "title")), text_of(member(json_, "author")),
                               ruleset_}};
  }

 private:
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
    // They may explain any rule that the puzzle has. And where all that shows is understood, they
    // can only be other words for that.
    std::erase_if(mentions, [&](const Mention& one) {
      return one.rule == about_a_cell
                 ? !grid_.is_plain()
                 : grid_.has_marks() && drawings_.empty() && is_about_marks(one);
    });
    if (const auto lost = remarks_.find_lost_rule(mentions, grid_))
      throw Error("in the ruleset or the title, " + *lost);
    if (!drawings_.empty() && !remarks_.are_idle() && (states_rules(ruleset_) || has_drawn_sum_)) {
      throw Error(fmt::format(
          "{} may stand for a rule{}, which dlx cannot read; pass --rules standard if they do not",
          drawings_, has_drawn_sum_ ? "" : " in the ruleset"));
    }
    if (!drawings_.empty()) remarks_.tell(drawings_ + " are taken for decoration");
    if (!trim(ruleset_).empty() && split_fields(ruleset_, "\n") != rules_in_words(grid_))
      remarks_.tell("the words of the ruleset are not read: " + quote(ruleset_));
  }

  void note_drawing(std::string_view key, const Json& drawing) {
    if (key == "cage" && is_message(drawing)) return read_message(drawing);
    if (shows_a_rule(grid_, key, drawing)) return;
    drawings_ = fmt::format("the drawings under {}", quote(key));
    has_drawn_sum_ =
        has_drawn_sum_ || (key == "cage" && parse_integer(text_of(member(drawing, "value"))));
  }

  void read_message(const Json& cage) {
    const std::string text = text_of(member(cage, "value"));
    if (lower_case(text).starts_with("rules:"))
      ruleset_.append(ruleset_.empty() ? "" : " ").append(trim(std::string_view(text).substr(6)));
  }

  void note_shading(int at, const Json& entry) {
    const auto is_color = [](const Json& color) {
      return !says_nothing(color) && !is_among(std::to_array<std::string_view>({"#fff", "#ffffff"}),
                                               lower_case(text_of(color)));
    };
    const Json& colors = list(member(entry, "cArray"));
    if (is_color(member(entry, "c")) || std::any_of(colors.begin(), colors.end(), is_color))
      shaded_.push_back(at);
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
    if (const Json& parity = member(entry, "parity"); !says_nothing(parity)) {
      // As early versions of f-puzzles wrote odd and even.
      const std::string text = lower_case(text_of(parity));
      if (text != "odd" && text != "even")
        throw Error(quote(text_of(parity)) + " is neither odd nor even");
      grid_.add_rule(text == "odd" ? rules::odd(at) : rules::even(at));
    }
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
    const RuleKind* const kind = kind_with_key(key, false);
    const Mark no_mark{grid_.shape()};
    if (key == "negative") {
      for (const Json& name : list(value)) {
        const RuleKind* const negative = kind_with_key(text_of(name), true);
        negative != nullptr ? grid_.add_rule(negative->make(no_mark))
                            : unknown_.push_back("negative " + text_of(name));
      }
    } else if (kind == nullptr) {
      if (!is_among(keys_of_drawings, key)) unknown_.push_back(key);
    } else if (kind->form != RuleKind::Form::flag) {
      for (const Json& mark : list(value)) add_mark(*kind, mark);
    } else if (is_on(value)) {
      const bool has_dots =
          !says_nothing(member(json_, "difference")) || !says_nothing(member(json_, "ratio"));
      grid_.add_rule(key == "nonconsecutive" && has_dots ? rules::all_white_dots_given()
                                                         : kind->make(no_mark));
    }
  }

  void add_mark(const RuleKind& kind, const Json& mark) {
    if (!mark.is_object()) throw Error("a mark is no object");
    if (kind.name == "cage" && is_message(mark)) return read_message(mark);
    std::ranges::move(unknown_keys(kind, mark), std::back_inserter(unknown_));
    for (Rule& rule : read_mark(kind, mark, grid_.shape())) grid_.add_rule(std::move(rule));
  }

  const Json& json_;
  const Remarks& remarks_;
  Grid grid_;
  std::string ruleset_;
  std::vector<std::string> unknown_;
  /// As a message names them, if there are any.
  std::string drawings_;
  bool has_drawn_sum_ = false;
  std::vector<int> shaded_;
};

}  // namespace
}  // namespace fpuzzles

Record read_fpuzzles(const Json& json, std::optional<Shape> shape, const Remarks& remarks) {
  if (says_nothing(fpuzzles::member(json, "size")))
    throw Error("this puzzle has no \"size\"; give the JSON of one puzzle, as f-puzzles saves it");
  return fpuzzles::PuzzleReader(json, shape, remarks).read();
}

}  // namespace dlx::sudoku::detail
