#include "read/remarks.hpp"

#include "read/cells.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::sudoku::detail {
namespace {

struct Names {
  std::string_view rule;
  /// A word or two, between commas.
  std::string_view phrases;
};

constexpr auto variants = std::to_array<Names>({
    {"diagonal", ",diagonal,diagonals,sudokux,sudoku x,xsudoku,x sudoku,"},
    {"anti-knight", ",antiknight,anti knight,knight s,knights move,knight move,"},
    {"anti-king", ",antiking,anti king,king s,kings move,king move,"},
    {"windoku", ",windoku,hyper,hypersudoku,"},
    {"non-consecutive", ",nonconsecutive,non consecutive,"},
    {"disjoint-groups", ",disjoint,"},
    {"regions", ",jigsaw,irregular,squiggly,"},
    {"extra-region", ",asterisk,girandola,centre dot,center dot,"},
    {"", ",argyle,samurai,"},
    {"cage", ",killer,killersudoku,cage,cages,"},
    {"thermometer", ",thermo,thermos,thermometer,thermometers,"},
    {"arrow", ",arrow,arrows,"},
    {"white-dot", ",kropki,"},
    {"sandwich", ",sandwich,"},
    {"renban", ",renban,"},
    {"whispers", ",whisper,whispers,"},
    {"palindrome", ",palindrome,palindromes,"},
    {"little-killer", ",little killer,"},
    {"maximum", ",greater than,"},
    {"entropic-line", ",entropic,"},
    {"zipper", ",zipper,zippers,"},
    {"skyscraper", ",skyscrapers,"},
    {"x-sum", ",x sum,x sums,"},
});
/// Those before these can be given by `--rules`, and those from the other on show in the grid.
constexpr std::size_t first_without_flag = 6;
constexpr std::size_t first_with_marks = 9;

/// The second rule is reason enough for a word of the first.
constexpr auto stand_ins = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"windoku", "extra-region"},
    {"white-dot", "black-dot"},
    {"non-consecutive", "all-white-dots-given"},
    {"non-consecutive", "nabner"},
    {"diagonal", "little-killer"},
});

bool is_cell_name(std::string_view word) {
  return word.size() >= 4 && word[0] == 'r' && is_digit(word[1]) && word[2] == 'c' &&
         is_digit(word[3]);
}

bool has_rule(const Grid& grid, std::string_view name) {
  for (int cell = 0; name == "regions" && cell < grid.shape().cells(); ++cell) {
    if (grid.region(cell) != grid.shape().box(cell)) return true;
  }
  return std::ranges::any_of(grid.rules(), [&](const Rule& rule) {
    return rule.name == name ||
           std::ranges::count(stand_ins, std::pair(name, std::string_view(rule.name))) != 0;
  });
}

}  // namespace

bool is_listed(std::string_view list, std::string_view word) {
  return list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

std::vector<std::string> words_of(std::string_view text) {
  std::string spaced = lower_case(text);
  std::ranges::replace_if(
      spaced, [](Cell c) { return !is_letter(c) && !is_digit(c); }, ' ');
  return split_fields(spaced);
}

std::vector<Mention> find_mentions(std::string_view text) {
  const auto is_consonant = [](Cell c) { return is_letter(c) && (c | 0x20) > 'f'; };
  if (std::ranges::none_of(as_cells(text), is_consonant)) return {};  // As most lines of a batch.
  const std::vector<std::string> words = words_of(text);
  std::vector<Mention> mentions;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view next = i + 1 < words.size() ? words[i + 1] : std::string_view();
    if (next.starts_with("symm")) continue;  // A "diagonal symmetry" is of the givens.
    if (is_cell_name(words[i])) mentions.push_back({words[i], about_a_cell});
    for (const std::string& phrase : {words[i], fmt::format("{} {}", words[i], next)}) {
      const std::string listed = ',' + phrase + ',';
      for (const auto& [rule, phrases] : variants) {
        if (phrases.find(listed) != std::string_view::npos) mentions.push_back({phrase, rule});
      }
    }
  }
  return mentions;
}

bool is_about_marks(const Mention& mention) {
  return mention.rule == about_a_cell ||
         std::ranges::count(std::span(variants).subspan(first_with_marks), mention.rule,
                            &Names::rule) != 0;
}

bool Remarks::are_idle() const {
  return std::ranges::count(split_fields(rules, ", "), "standard") != 0;
}

std::optional<std::string> Remarks::find_lost_rule(std::span<const Mention> mentions,
                                                   const Grid& grid) const {
  if (mentions.empty() || are_idle()) return std::nullopt;
  const std::vector<std::string> given = split_fields(rules, ", ");
  for (const auto& [words, rule] : mentions) {
    if (has_rule(grid, rule) || std::ranges::count(given, rule) != 0) continue;
    const bool has_flag =
        std::ranges::count(std::span(variants).first(first_without_flag), rule, &Names::rule) != 0;
    return fmt::format(
        "{} names a rule that this puzzle is given without; {}, or pass --rules standard if it is "
        "none",
        quote(words),
        has_flag ? fmt::format("pass --rules {}", rule)
                 : "give the puzzle in a form that holds it");
  }
  return std::nullopt;
}

}  // namespace dlx::sudoku::detail
