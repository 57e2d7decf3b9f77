#pragma once

#include "cli/arguments.hpp"
#include "program/flag_kinds.hpp"

#include <dlx/fields.hpp>
#include <dlx/sudoku/rules.hpp>

#include <iterator>

namespace dlx::cli {

/// The flags that several commands have.
class SharedFlags : public FlagKinds {
 public:
  SharedFlags(CLI::App& app, Arguments& arguments) : FlagKinds(app), to_(arguments) {}

 protected:
  void one_file(const std::string& help) {
    value("FILE", "", help + " (default: standard input)",
          [&to = to_](auto text) { to.files = {std::string(text)}; });
  }

  CLI::Option* format(const std::string& help) {
    return choice<Format>("--format", help, to_.format,
                          {{"dlx", Format::dlx},
                           {"matrix", Format::matrix},
                           {"orlib", Format::orlib},
                           {"covering", Format::covering}});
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

  /// The default is the other goal.
  void goal(const std::string& name, const std::string& help, Goal if_given) {
    to_.goal = if_given == Goal::minimize ? Goal::maximize : Goal::minimize;
    app_.add_flag_callback(
        name, [&to = to_, if_given] { to.goal = if_given; }, help);
  }

  void goal_of_grids() {
    file("--weights", "One integer a cell, in place of the rings", to_.weights);
    goal("--minimize", "Find the lowest score", Goal::minimize);
    number("--top", "Print the scores of the best N completions", to_.top, 1, max_top);
  }

  void rules() {
    value("--rules", "RULE,RULE",
          "Add diagonal, anti-knight, anti-king, windoku, non-consecutive or disjoint-groups; or "
          "standard, if words "
          "and drawings add none",
          [&to = to_](auto text) {
            if (text.empty()) throw Error("the list is empty; name a rule");
            sudoku::rules::named(to.rules.append(",").append(text));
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

  void costs(const std::string& help) {
    auto* const cost = value("--cost", "COLUMN", help, [&to = to_](auto text) {
      if (to.cost && *to.cost != text)
        throw Error("it is given twice; name one column, which may hold the sum of several");
      to.cost = text;
    });
    goal("--maximize", "Find the greatest total", Goal::maximize);
    flag("--no-cost", "Use no column as costs: any answer will do", to_.no_cost)
        ->excludes(cost, "--maximize");
    choice<std::optional<char>>("--decimal",
                                "The decimal mark, where a number such as 1,200 is in doubt",
                                to_.decimal_mark, {{"comma", ','}, {"point", '.'}});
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
    value("--without", "ENGINE,ENGINE", "Leave engines out, to measure what they are worth",
          [&to = to_](auto text) {
            std::ranges::copy(split_fields(text, ", "), std::back_inserter(to.settings.without));
          });
    value("--time-limit", "SECONDS", "Stop after this long, for each puzzle",
          [&to = to_](auto text) { to.settings.time_limit = parse_seconds(text); });
    number("--node-limit", "Stop after about N nodes, for each puzzle", to_.settings.node_limit, 0,
           any_number);
    flag("--stats", "Print statistics to standard error", to_.stats);
    flag("--progress", "Show progress even if standard error is no terminal", to_.progress);
    json();
    app_.option_defaults()->group("Options");
  }

  Arguments& to_;
};

}  // namespace dlx::cli
