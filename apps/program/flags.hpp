#pragma once

#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/queens.hpp>
#include "program/shared_flags.hpp"

namespace dlx::cli {

/// Declares the flags of one command. It is all in headers so that CLI11 is compiled only once.
class Flags : public SharedFlags {
 public:
  using SharedFlags::SharedFlags;

  void score() {
    grids();
    choice<scoring::Method>("--method", "How to find the best completion", to_.method,
                            {{"auto", scoring::Method::automatic},
                             {"dlx", scoring::Method::dlx},
                             {"links", scoring::Method::links},
                             {"bitmask", scoring::Method::bitmask},
                             {"rows", scoring::Method::rows},
                             {"bound", scoring::Method::bound}});
    goal_of_grids();
    rules();
    pictures();
    steps();
    search();
  }

  void compare() {
    to_.settings.threads = 1;
    to_.settings.time_limit = 10;
    grids();
    goal_of_grids();
    format("Compare on exact-cover problems of this format, in place of grids")
        ->excludes("--weights", "--minimize", "--top");
    header("gives sizes, or names a matrix's columns");
    file("--svg", "Chart the times, and the nodes by depth, into this file", to_.svg);
    search();
  }

  void solve() {
    problem();
    flag("--all", "Print every cover", to_.all);
    number("--limit", "Print at most N covers", to_.limit, 1, any_number);
    numbers();
    steps();
    flag("--why", "With no cover, print items that conflict", to_.why)
        ->excludes("--all", "--limit", "--trace", "--tree");
    flag("--up-to-symmetry", "With --all or --limit, print one cover of each class",
         to_.up_to_symmetry)
        ->excludes("--why", "--trace", "--tree");
    own_symmetries()->excludes("--why", "--trace", "--tree");
    search();
  }

  void count() {
    problem();
    flag("--no-memo", "Visit each cover", to_.no_memo);
    auto* const limit = limit_of_count();
    auto* const part = value("--part", "I/N", "Count one of N parts, for dlx merge",
                             [&to = to_](auto text) { to.part = parse_part(text); });
    auto* const checkpoint =
        file("--checkpoint", "Resume from this file, and save to it", to_.checkpoint)
            ->excludes(limit);
    auto* const estimate =
        flag("--estimate", "Guess the count and the time from random probes", to_.estimate)
            ->excludes(limit, part, checkpoint);
    number("--seed", "Where the probes start (default 0)", to_.seed, 0, any_number)
        ->needs(estimate);
    choice<std::optional<By>>("--by", "Print a count for each option, size or cost", to_.by,
                              {{"option", By::option}, {"size", By::size}, {"cost", By::cost}})
        ->excludes(limit, part, checkpoint, estimate);
    flag("--up-to-symmetry", "Count covers that a symmetry maps onto each other as one",
         to_.up_to_symmetry)
        ->excludes("--no-memo", "--by", "--limit", "--part", "--checkpoint", "--estimate");
    own_symmetries()->excludes("--no-memo", "--by", "--limit", "--part", "--checkpoint",
                               "--estimate");
    memory_limit();
    search();
  }

  void best() {
    problem();
    goal("--maximize", "Find the greatest cost", Goal::maximize);
    ranking("covers");
    file("--start", "Begin from this cover, as dlx prints it", to_.start);
    numbers();
    search();
  }

  void sample() {
    problem();
    draws("covers", max_samples);
    numbers();
    memory_limit();
    search();
  }

  void symmetry() {
    problem();
    search();
  }

  void verify() {
    problem_file();
    app_.get_option("FILE")->required()->description("The problem");
    app_.add_option("ANSWER", to_.answer,
                    "Covers as solve, best or sample print them (default: standard input)");
    flag("--numbers", "Read a line of option numbers for each cover", to_.numbers);
    json();
  }

  void convert() {
    problem();
    choice<Export>(
        "--to", "The format to write", to_.to,
        {{"dlx", Export::dlx}, {"knuth", Export::knuth}, {"lp", Export::lp}, {"cnf", Export::cnf}})
        ->required();
  }

  void merge() {
    app_.add_option("FILE", to_.files, "Results of dlx count --part I/N --json");
    json();
  }

  void sudoku_solve() {
    grids();
    sudoku_rules();
    flag("--all", "Print every solution", to_.all);
    number("--limit", "Print at most N solutions", to_.limit, 1, any_number);
    flag("--why", "With no solution, print the clues at fault; with several, show two", to_.why)
        ->excludes("--all", "--limit");
    pictures();
    search();
  }

  void sudoku_count() {
    grids();
    sudoku_rules();
    limit_of_count();
    search();
  }

  void sudoku_candidates() {
    grids();
    sudoku_rules();
    pictures();
    search();
  }

  void sudoku_spare() {
    grids();
    sudoku_rules();
    search();
  }

  void sudoku_rate() {
    grids();
    sudoku_rules();
    flag("--steps", "List the deductions", to_.steps);
    search();
  }

  void sudoku_generate() {
    draws("puzzles", any_number);
    number("--size", "The side of the grid (default 9)", to_.size, sudoku::min_size,
           sudoku::max_size);
    flag("--symmetric", "Make the clues look the same after a half turn", to_.symmetric);
    number("--clues", "Keep N random clues of a full grid, unique or not", to_.clues, 0,
           std::uint64_t{sudoku::max_size} * sudoku::max_size);
    flag("--unique", "With --clues, still leave one solution", to_.unique);
    using sudoku::Kind;
    using sudoku::Level;
    choice<std::optional<Level>>("--difficulty", "The level, as sudoku rate gives it",
                                 to_.difficulty,
                                 {{"easy", Level::easy},
                                  {"medium", Level::medium},
                                  {"hard", Level::hard},
                                  {"expert", Level::expert}});
    choice<Kind>("--kind", "Givens alone, cages alone, or givens and regions", to_.kind,
                 {{"classic", Kind::classic}, {"killer", Kind::killer}, {"jigsaw", Kind::jigsaw}});
    sudoku_rules();
    puzzle_format();
    file("--svg", "Draw pages to print into this file, and the answers beside it", to_.svg);
    search();
  }

  void sudoku_print() {
    grids();
    sudoku_rules();
    puzzle_format();
    file("--svg", "Draw a page to print for each puzzle, the first into this file", to_.svg);
  }

  void sudoku_emit() {
    one_file("A file with one puzzle");
    file("--weights", "Give each option weight times digit as its cost: rings, or a file",
         to_.weights)
        ->type_name("FILE|rings");
    sudoku_rules();
  }

  void plan() {
    app_.add_option("FILE", to_.files,
                    "CSV tables, joined on the columns that they share (default: standard input)")
        ->type_name("");
    one_named_file("--rules", "Rules as sentences, such as: each shift: count = 2",
                   to_.plan_files.rules);
    value("--except", "FILE", "Never choose a row that agrees with one of this table",
          [&to = to_](auto text) { to.plan_files.exceptions.emplace_back(text); });
    value("--each", "COLUMNS=N|LO:HI", "Every value of those columns is in so many chosen rows",
          [&to = to_](auto text) { to.plan.each.emplace_back(text); });
    value("--soft", "COLUMNS=COST", "That rule may fall short, at this cost for each row",
          [&to = to_](auto text) { to.plan.soft.emplace_back(text); });
    costs("The column to minimize (default: cost, if there is one)");
    auto* const grid =
        flag("--grid", "Read names down the side and across the top, and a cost in each cell",
             to_.plan.is_grid);
    header("of a grid has names, as its first column does");
    for (const char* const name : {"--header", "--no-header"}) app_.get_option(name)->needs(grid);
    flag("--exact-values", "Tell values apart by case, spaces and spelling", to_.plan.exact_values);
    flag("--all-rows", "Take every row for a choice, even a total or a repeat", to_.plan.all_rows);
    choice<std::optional<plan::Blank>>("--blank", "A blank has no value, or that of the cell above",
                                       to_.plan.blank,
                                       {{"none", plan::Blank::none}, {"above", plan::Blank::above}})
        ->excludes(grid);
    ranking("plans");
    auto* const count =
        flag("--count", "Print the number of plans", to_.count)->excludes("--top", "--gap");
    limit_of_count()->needs(count);
    flag("--emit", "Print the problem in DLX format", to_.emit)
        ->excludes("--count", "--top", "--gap");
    one_named_file("--keep", "The plan must have the rows of this table", to_.plan_files.keep);
    one_named_file("--from", "Change this plan as little as can be", to_.plan_files.from)
        ->excludes("--count", "--emit");
    one_named_file("--check", "List the rules that this plan breaks", to_.plan_files.check)
        ->excludes("--count", "--emit", "--top", "--gap", "--from");
    value("--pivot", "DOWN,ACROSS[,CELLS]", "Lay the plan out as a grid, by these columns",
          [&to = to_](auto text) { to.pivot = text; })
        ->excludes("--count", "--emit");
    file("--page", "Also write the plan as an HTML page to print", to_.plan_files.page)
        ->excludes("--count", "--emit");
    search();
  }

  void tile() {
    using puzzles::Lattice;
    auto* const board =
        value("--board", "BOARD", "6x10, 3x4x5, or a drawing's file (default: print the pieces)",
              [&to = to_](auto text) { to.board = text; });
    value("--pieces", "PIECES", "A file, or sets as in pentominoes:FILNP+tetrominoes",
          [&to = to_](auto text) { to.pieces = text; })
        ->required();
    value("--copies", "N|LO:HI|any", "How many there are of every piece", [&to = to_](auto text) {
      puzzles::parse_copies(text);
      to.copies = text;
    });
    choice<std::optional<Lattice>>(
        "--cells", "The shape of a cell (default: that of a named set, or square)", to_.cells,
        {{"square", Lattice::square},
         {"hexagonal", Lattice::hexagonal},
         {"triangular", Lattice::triangular}});
    flag("--no-flip", "Do not turn flat pieces over", to_.no_flip);
    puzzle(true);
    flag("--rotations-only", "With --up-to-symmetry, take mirror images as different",
         to_.rotations_only)
        ->needs("--up-to-symmetry");
    file("--svg", "Draw the tiling into this file", to_.svg)->excludes("--count", "--emit");
    flag("--why", "With no tiling, draw the reason on the board", to_.why)
        ->excludes("--count", "--emit", "--all", "--limit");
    number("--subsets", "Count the tilings by each choice of N pieces", to_.subsets, 1,
           puzzles::max_cells)
        ->excludes("--emit", "--all", "--limit", "--why", "--svg");
    for (const char* const name : {"--count", "--all", "--limit", "--emit", "--why", "--subsets"})
      app_.get_option(name)->needs(board);
  }

  void queens() {
    number("N", "The number of queens, and the side of the board", to_.queens, 1,
           puzzles::max_queens)
        ->required();
    puzzle(true);
  }

  void graph_color() {
    number("--colors", "The number of colors", to_.colors, 1, puzzles::max_colors)->required();
    graph();
  }

  void graph_match() {
    costs("The column or attribute that has the weights (default: weight or the like)");
    graph();
    for (const char* const name : {"--cost", "--maximize"})
      app_.get_option(name)->excludes("--count", "--all", "--limit");
  }

 private:
  void puzzle_format() {
    choice<PuzzleFormat>("--to", "Write f-puzzles JSON, or a link that SudokuPad opens",
                         to_.puzzle_format,
                         {{"fpuzzles", PuzzleFormat::fpuzzles}, {"link", PuzzleFormat::link}});
  }

  CLI::Option* own_symmetries() {
    return value("--symmetries", "FILE",
                 "As --up-to-symmetry, but by these generators, in the form of dlx symmetry",
                 [&to = to_](auto text) {
                   to.symmetries = text;
                   to.up_to_symmetry = true;
                 });
  }

  void graph() {
    using puzzles::GraphFormat;
    one_file(
        "A list of edges or neighbors, DIMACS, DOT, GraphML, Matrix Market, METIS, TGF or graph6");
    choice<GraphFormat>("--format", "The format, where the file does not settle it",
                        to_.graph_format,
                        {{"edges", GraphFormat::edges},
                         {"adjacency", GraphFormat::adjacency},
                         {"metis", GraphFormat::metis},
                         {"tgf", GraphFormat::tgf}});
    header("names the columns, or gives the numbers of vertices and edges");
    puzzle(false);
  }
};

}  // namespace dlx::cli
