#include "read/remarks.hpp"
#include "rules/kinds.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/writer.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::sudoku {
namespace {

std::string sentence_of(const Grid& puzzle, const Rule& rule) {
  if (rule.name == "windoku") return std::string(detail::kind_of({"extra-region", {}})->sentence);
  const detail::RuleKind* const kind = detail::kind_of(rule);
  if (kind == nullptr) return fmt::format("The rule {} applies.", quote(rule.name));
  std::string sentence = fmt::format(fmt::runtime(kind->sentence), rule.value);
  const auto says_otherwise = [&](const Rule& other) {
    return other.name == rule.name && other.value != rule.value;
  };
  if (sentence == kind->sentence || std::ranges::none_of(puzzle.rules(), says_otherwise))
    return sentence;
  return fmt::format("From {} to {}: {}", puzzle.shape().cell_name(rule.cells.front()),
                     puzzle.shape().cell_name(rule.cells.back()), sentence);
}

}  // namespace

std::vector<std::string> rules_in_words(const Grid& puzzle, const Heading& heading) {
  std::vector<std::string> lines;
  for (const std::string& line : split_fields(heading.ruleset, "\r\n")) {
    if (!trim(line).empty()) lines.emplace_back(trim(line));
  }
  if (lines.empty())
    lines.push_back(fmt::format(
        "Put 1 to {} in the cells, so that no digit repeats in a row, a column or a region.",
        puzzle.shape().size()));
  const std::vector<detail::Mention> named = detail::find_mentions(heading.ruleset);
  for (const Rule& rule : puzzle.rules()) {
    std::string sentence = sentence_of(puzzle, rule);
    // What has no marks is always said, as a word such as "diagonal" may be about something else.
    const bool is_named =
        !rule.cells.empty() && std::ranges::count(named, rule.name, &detail::Mention::rule) != 0;
    if (!is_named && std::ranges::count(lines, sentence) == 0) lines.push_back(std::move(sentence));
  }
  return lines;
}

}  // namespace dlx::sudoku
