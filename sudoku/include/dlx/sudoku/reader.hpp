#pragma once

#include <dlx/sudoku/grid.hpp>

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace dlx::sudoku {

/// What its setter says above a puzzle.
struct Heading {
  std::string title{};
  std::string author{};
  std::string ruleset{};
};

/// One puzzle of a file, or one that could not be read.
struct Record {
  std::optional<Grid> grid;
  /// The characters that it used for its digits, for `to_line`. They outlive the reader.
  std::string_view symbols = usual_symbols;
  /// Where it starts or, if there is no grid, where the fault is.
  std::size_t line = 0;
  std::string fault{};
  /// Only f-puzzles has one.
  std::optional<Heading> heading{};
};

/// Reads puzzles in the forms that people type and programs save, in constant memory.
class Reader {
 public:
  /// With a `shape`, every grid must be of that size, and gets those boxes. `warn` is told of words
  /// and drawings that are passed over. Every grid gets the `rules`, a list as for `rules::named`.
  /// A grid has a fault if words beside it name a rule that it lacks, unless the list has
  /// "standard".
  Reader(std::istream& input, std::string name, std::optional<Shape> shape = std::nullopt,
         Warn warn = {}, std::string rules = {});
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  /// Nothing at the end. Throws `Error` if the input is not text or holds no puzzle at all.
  std::optional<Record> next();
  /// The same, but also nothing if the next puzzle has not yet been written to the input.
  std::optional<Record> next_if_ready();

 private:
  class Source;
  std::unique_ptr<Source> source_;
};

}  // namespace dlx::sudoku
