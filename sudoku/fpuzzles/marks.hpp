#pragma once

#include "fpuzzles/values.hpp"
#include "rules/kinds.hpp"

// The rules that f-puzzles writes as a list of objects, its *marks*.
namespace dlx::sudoku::detail::fpuzzles {

/// The keys of a mark that are not understood.
std::vector<std::string> unknown_keys(const RuleKind& kind, const Json& mark);
/// One for each of its lines. None for a clue that is left blank.
std::vector<Rule> read_mark(const RuleKind& kind, const Json& mark, Shape shape);

Json names_of(Shape shape, std::span<const int> cells);
Json write_mark(const RuleKind& kind, const Rule& rule, Shape shape);

}  // namespace dlx::sudoku::detail::fpuzzles
