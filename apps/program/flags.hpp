#pragma once

#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/queens.hpp>
#include "cli/arguments.hpp"
#include "program/values.hpp"

#include <dlx/sudoku/rules.hpp>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <iterator>
#include <limits>

namespace dlx::cli {

/// Declares the flags of one command. It is all in a header so that CLI11 is compiled only once.
class Flags {
 public:
  Flags(CLI::App& app, Arguments& arguments) : app_(app), to_(arguments) {}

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
    memory_limit();
    search();
  }

  void best() {
    problem();
    flag("--maximize", "Find the greatest cost", to_.reverse_goal);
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
    flag("--why", "With no solution, print the givens at fault", to_.why)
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
    file("--svg", "Draw pages to print into this file, and the answers beside it", to_.svg);
    search();
  }

  void sudoku_emit() {
    one_file("A file with one puzzle");
    file("--weights", "Give each option weight times digit as its cost: rings, or a file",
         to_.weights)
        ->type_name("FILE|rings");
    sudoku_rules();
  }

  void plan() {
    one_file("A CSV table with a header");
    value("--each", "COLUMNS=N|LO:HI", "Every value of those columns is in so many chosen rows",
          [&to = to_](auto text) { to.each.emplace_back(text); })
        ->required();
    value("--soft", "COLUMNS=COST", "That rule may fall short, at this cost for each row",
          [&to = to_](auto text) { to.soft.emplace_back(text); });
    value("--cost", "COLUMN", "The column to minimize (default: cost, if there is one)",
          [&to = to_](auto text) { to.cost = text; });
    flag("--maximize", "Find the greatest total", to_.reverse_goal);
    flag("--grid", "Read names down the side and across the top, and a cost in each cell",
         to_.is_grid);
    ranking("plans");
    auto* const count =
        flag("--count", "Print the number of plans", to_.count)->excludes("--top", "--gap");
    limit_of_count()->needs(count);
    flag("--emit", "Print the problem in DLX format", to_.emit)
        ->excludes("--count", "--top", "--gap");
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
    graph_match();
  }

  void graph_match() {
    one_file("An edge list, or a graph in DIMACS, DOT, Matrix Market or graph6");
    header("names the columns, or gives the numbers of vertices and edges");
    puzzle(false);
  }

 private:
  static constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();
  using Store = std::function<void(std::string_view)>;

  CLI::Option* value(const std::string& name, const std::string& shown, const std::string& help,
                     const Store& store) {
    const auto store_each = [name, store](const CLI::results_t& texts) {
      try {
        for (const std::string& text : texts) store(text);
      } catch (const Error& cause) {
        throw Error(fmt::format("{}: {}", name, cause.what()));
      }
      return true;
    };
    return app_.add_option(name, store_each, help)->type_name(shown)->take_all();
  }

  template <class Number>
  CLI::Option* number(const std::string& name, const std::string& help, Number& target,
                      std::uint64_t least, std::uint64_t most) {
    return value(name, name == "N" ? "" : "N", help, [&target, least, most](auto text) {
      target = static_cast<Number>(parse_in_range(text, least, most));
    });
  }

  template <class Value>
  CLI::Option* choice(const std::string& name, const std::string& help, Value& target,
                      const std::vector<std::pair<std::string, Value>>& choices) {
    std::string names;
    for (const auto& entry : choices) names += (names.empty() ? "" : "|") + entry.first;
    return value(name, names, help, [&target, choices, names](auto text) {
      const auto found = std::ranges::find(choices, text, &std::pair<std::string, Value>::first);
      if (found == choices.end())
        throw Error(fmt::format("{} is not a choice; give one of {}", quote(text), names));
      target = found->second;
    });
  }

  CLI::Option* flag(const std::string& name, const std::string& help, bool& target) {
    return app_.add_flag(name, target, help);
  }

  CLI::Option* file(const std::string& name, const std::string& help, std::string& target) {
    return value(name, "FILE", help, [&target](auto text) {
      if (text.empty()) throw Error("the name is empty; name a file");
      target = text;
    });
  }

  void one_file(const std::string& help) {
    value("FILE", "", help + " (default: standard input)",
          [&to = to_](auto text) { to.files = {std::string(text)}; });
  }

  CLI::Option* format(const std::string& help) {
    return choice<Format>(
        "--format", help, to_.format,
        {{"dlx", Format::dlx}, {"matrix", Format::matrix}, {"orlib", Format::orlib}});
  }

  void steps() {
    flag("--trace", "Write each step of the search to standard error", to_.trace);
    file("--tree", "Draw the first nodes of the search into this file, as SVG", to_.tree);
  }

  void problem_file() {
    one_file("An exact-cover problem");
    format("The format of the problem (default: told from its content)");
    header("gives sizes, or names a matrix's columns");
  }

  void header(const std::string& meaning) {
    auto* const yes = app_.add_flag_callback(
        "--header", [&to = to_] { to.header = true; }, "The first line " + meaning);
    app_.add_flag_callback(
            "--no-header", [&to = to_] { to.header = false; }, "The first line is no header")
        ->excludes(yes);
  }

  void problem() {
    problem_file();
    const auto add_to = [](std::vector<OptionId>& list) {
      return
          [&list](auto text) { std::ranges::copy(parse_options(text), std::back_inserter(list)); };
    };
    value("--force", "N,N", "Options that every cover must have, numbered from 0",
          add_to(to_.settings.force));
    value("--forbid", "N,N", "Options that no cover may have", add_to(to_.settings.forbid));
  }

  void grids() {
    app_.add_option("FILE", to_.files, "Files of grids (default: standard input)")->type_name("");
  }

  void goal_of_grids() {
    file("--weights", "One integer a cell, in place of the rings", to_.weights);
    flag("--minimize", "Find the lowest score", to_.reverse_goal);
    number("--top", "Print the scores of the best N completions", to_.top, 1, max_top);
  }

  void rules() {
    value("--rules", "RULE,RULE",
          "Add diagonal, anti-knight, anti-king, windoku or non-consecutive",
          [&to = to_, all = std::string()](auto text) mutable {
            if (text.empty()) throw Error("the list is empty; name a rule");
            to.rules = sudoku::rules::named(all.append(",").append(text));
          });
  }

  void sudoku_rules() {
    rules();
    value("--box", "RxC", "The rows and columns of a box",
          [&to = to_](auto text) { to.box = parse_box(text); });
  }

  void pictures() {
    flag("--show", "Draw each grid", to_.show);
    file("--svg", "Draw the grids into this file", to_.svg);
  }

  void puzzle(bool has_symmetry) {
    auto* const count = flag("--count", "Print the number of solutions", to_.count);
    auto* const all = flag("--all", "Print every solution", to_.all)->excludes(count);
    auto* const emit =
        flag("--emit", "Print the problem in DLX format", to_.emit)->excludes(count, all);
    number("--limit", "Print at most N solutions, or stop a count at N", to_.limit, 1, any_number)
        ->excludes(emit);
    flag("--no-memo", "With --count, visit each solution", to_.no_memo)->needs(count);
    if (has_symmetry)
      flag("--up-to-symmetry", "Take turned and mirrored solutions as one", to_.up_to_symmetry)
          ->excludes(emit);
    search();
  }

  void ranking(const std::string& things) {
    number("--top", "Rank the best N " + things, to_.top, 1, max_top);
    value("--gap", "PERCENT", "Stop once the cost is proved this near to the best",
          [&to = to_](auto text) { to.gap = parse_percent(text); });
  }

  void draws(const std::string& things, std::uint64_t most) {
    number("-n", "How many " + things + " (default 1)", to_.how_many, 0, most);
    number("--seed", "The same seed gives the same " + things + " (default: a random one)",
           to_.seed, 0, any_number);
  }

  void numbers() { flag("--numbers", "Print a line a cover: its option numbers", to_.numbers); }
  void json() { flag("--json", "Print one JSON object a line", to_.json); }
  CLI::Option* limit_of_count() {
    return number("--limit", "Stop at N and print \"at least N\"", to_.limit, 1, any_number);
  }
  void memory_limit() {
    value("--memory-limit", "SIZE", "As in 500M (default: half of what the process may use)",
          [&to = to_](auto text) { to.memory_limit = parse_bytes(text); });
  }

  void search() {
    app_.option_defaults()->group("Search");
    number("--threads", fmt::format("The threads to use (default {})", to_.settings.threads),
           to_.settings.threads, 1, max_threads);
    choice<Engine>("--engine", "Dancing links, bit rows, or each where it is quicker",
                   to_.settings.engine,
                   {{"auto", Engine::automatic}, {"links", Engine::links}, {"simd", Engine::simd}});
    choice<Kernel>("--kernel", "The vector instructions to use", to_.settings.kernel,
                   {{"auto", Kernel::automatic},
                    {"portable", Kernel::portable},
                    {"avx2", Kernel::avx2},
                    {"avx512", Kernel::avx512}});
    value("--time-limit", "SECONDS", "Stop after this long, for each puzzle",
          [&to = to_](auto text) { to.settings.time_limit = parse_seconds(text); });
    number("--node-limit", "Stop after about N nodes, for each puzzle", to_.settings.node_limit, 0,
           any_number);
    flag("--stats", "Print statistics to standard error", to_.stats);
    flag("--progress", "Show progress even if standard error is no terminal", to_.progress);
    json();
    app_.option_defaults()->group("Options");
  }

  CLI::App& app_;
  Arguments& to_;
};

}  // namespace dlx::cli
