#pragma once

#include <dlx/sudoku/grid.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Words around a puzzle: a title, a ruleset, or fields beside the grid. dlx cannot read them, but
// it knows the names of the usual variants, and does not solve a grid that lacks a rule which they
// name.
namespace dlx::sudoku::detail {

struct Mention {
  std::string words;
  /// The name of the `Rule` that they stand for, or "regions". Empty if dlx has none.
  std::string_view rule;
};

/// The `rule` of words such as "r1c4".
inline constexpr std::string_view about_a_cell = "about a cell";

std::vector<Mention> find_mentions(std::string_view text);
/// Whether its rule would show in the grid, unlike one such as anti-knight.
bool is_about_marks(const Mention& mention);

/// `list` has a space before and after each of its words.
bool is_listed(std::string_view list, std::string_view word);

/// Runs of ASCII letters and digits, in small letters.
std::vector<std::string> words_of(std::string_view text);

/// What the caller has said of the puzzles' rules, and wants to hear of what is passed over.
struct Remarks {
  /// With the rule "standard": words and drawings stand for no rule.
  [[nodiscard]] bool are_idle() const;
  /// The fault, if the puzzle will lack one of these rules.
  [[nodiscard]] std::optional<std::string> find_lost_rule(std::span<const Mention> mentions,
                                                          const Grid& grid) const;

  /// As for `rules::named`.
  std::string rules;
  std::function<void(std::string_view what)> tell;
};

}  // namespace dlx::sudoku::detail
