#pragma once

#include <dlx/sudoku/reader.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace dlx::sudoku {

/// The setter's ruleset, and then a sentence for each kind of rule, but for the marks that it
/// names.
std::vector<std::string> rules_in_words(const Grid& puzzle, const Heading& heading = {});

/// One line of JSON, which `Reader` reads back. It also has drawings of the rules that SudokuPad
/// would not show. Throws `Error` at a rule that the format cannot hold, such as one's own.
std::string to_fpuzzles(const Grid& puzzle, const Heading& heading = {});
/// The same, packed into an address that SudokuPad opens.
std::string to_link(const Grid& puzzle, const Heading& heading = {});

/// The color in which a rule's line or cells are drawn, as "#rrggbb". Empty if it has none.
std::string_view color_of(const Rule& rule);

}  // namespace dlx::sudoku
