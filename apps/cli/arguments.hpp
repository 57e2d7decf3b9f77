#pragma once

#include "plan/request.hpp"

#include <dlx/best.hpp>
#include <dlx/count.hpp>
#include <dlx/io.hpp>
#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/shapes.hpp>
#include <dlx/scoring/scorer.hpp>
#include <dlx/sudoku/generate.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dlx::cli {

/// The greatest of those that apply is the one to exit with.
enum class Exit { answered, no_solution, stopped, bad_input };

enum class Export { dlx, knuth, lp, cnf };
/// How a Sudoku is written. The usual way depends on the command.
enum class PuzzleFormat { usual, fpuzzles, link };

/// The files of `plan`, beside its tables. A name is empty if it is not given.
struct PlanFiles {
  std::string rules;
  std::vector<std::string> exceptions;
  std::string keep;
  std::string from;
  std::string check;
  std::string page;
};

/// The command line. A field is named after its flag.
struct Arguments {
  std::vector<std::string> files;

  Settings settings;
  bool stats = false;
  bool json = false;
  bool progress = false;

  Format format = Format::automatic;
  std::optional<bool> header;
  std::string answer = "-";
  Export to = Export::dlx;
  bool all = false;
  bool why = false;
  bool numbers = false;
  std::optional<std::uint64_t> limit;
  bool no_memo = false;
  bool estimate = false;
  std::optional<By> by;
  std::optional<std::uint64_t> memory_limit;
  std::optional<Part> part;
  std::string checkpoint;
  Goal goal = Goal::minimize;
  std::size_t top = 1;
  double gap = 0;
  std::string start;
  std::uint64_t how_many = 1;
  std::optional<std::uint64_t> seed;

  scoring::Method method = scoring::Method::automatic;
  std::string weights;
  bool show = false;
  std::string svg;
  bool trace = false;
  std::string tree;
  /// All the lists that were given, as one.
  std::string rules;
  std::optional<sudoku::Shape> box;
  std::optional<int> size;
  std::optional<int> clues;
  bool symmetric = false;
  bool unique = false;
  std::optional<sudoku::Level> difficulty;
  sudoku::Kind kind = sudoku::Kind::classic;
  bool steps = false;
  PuzzleFormat puzzle_format = PuzzleFormat::usual;

  /// The flags that only `plan` has.
  plan::Request plan;
  PlanFiles plan_files;
  std::string pivot;
  std::optional<std::string> cost;
  bool no_cost = false;
  std::optional<char> decimal_mark;

  std::string board;
  std::string pieces;
  std::optional<puzzles::Lattice> cells;
  std::optional<std::string> copies;
  std::optional<std::size_t> subsets;
  bool no_flip = false;
  int queens = 0;
  std::size_t colors = 0;
  puzzles::GraphFormat graph_format = puzzles::GraphFormat::automatic;
  bool count = false;
  bool emit = false;
  bool up_to_symmetry = false;
  bool rotations_only = false;
  std::string symmetries;
};

/// The settings of the command line, with signals and progress connected. Call it just before the
/// search.
Settings settings_of(const Arguments& arguments);

/// The seed given, or a random one, which --stats then names.
std::uint64_t seed_of(const Arguments& arguments);

}  // namespace dlx::cli
