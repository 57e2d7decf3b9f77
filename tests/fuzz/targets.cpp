#include "fuzz/targets.hpp"

#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/tiling.hpp>
#include "solver/solve.hpp"
#include "store/checkpoint.hpp"
#include "store/fingerprint.hpp"
#include "store/record.hpp"

#include <dlx/count.hpp>
#include <dlx/io.hpp>
#include <dlx/parts.hpp>
#include <dlx/scoring/weights.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/reader.hpp>
#include <dlx/sudoku/solve.hpp>
#include <dlx/sudoku/writer.hpp>
#include "draw/puzzle_page.hpp"
#include "plan/search.hpp"
#include "plan/wording.hpp"

#include <map>
#include <sstream>

namespace dlx::test {
namespace {

void insist(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

template <Format Given>
void fuzz_problem(std::istringstream& input) {
  const Problem problem = read_problem(input, "input", Given);
  if (problem.item_count() > 1000) return;
  std::stringstream written;
  write_dlx(problem, written);
  Problem again;
  try {
    again = read_problem(written, "written");
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
  insist(again.option_count() == problem.option_count(), "writing keeps the options");
  const auto before = count(problem, {.node_limit = 200}, {.memo = Memo::never});
  const auto after =
      count(again, {.engine = Engine::links, .node_limit = 200}, {.memo = Memo::never});
  insist(before.status != Status::complete || after.status != Status::complete ||
             before.value == after.value,
         "writing keeps the covers");
}

void fuzz_variant(const sudoku::Grid& grid) {
  const sudoku::Heading heading;
  insist(encode(grid).item_count() > 0, "a variant has a model");
  insist(!draw::to_text(draw::PuzzlePage{grid, heading, sudoku::usual_symbols}, false).empty() &&
             draw::to_svg(draw::PuzzlePage{grid, heading, sudoku::usual_symbols}).height > 0,
         "a variant can be drawn");
  std::istringstream link(to_link(grid));
  const auto again = sudoku::Reader(link, "link", grid.shape()).next().value().grid;
  insist(again == grid, "a variant that is written can be read");
  const auto before = count(grid, {.node_limit = 200}, {.limit = 3});
  const auto after = count(again.value(), {.node_limit = 200}, {.limit = 3});
  insist(before.status == Status::stopped || after.status == Status::stopped ||
             before.value == after.value,
         "a variant that is written keeps its solutions");
}

void fuzz_sudoku(std::istringstream& input) {
  sudoku::Reader reader(input, "input");
  std::string fault;
  while (const auto record = reader.next()) {
    insist(record->line > 0 && record->grid.has_value() == record->fault.empty(),
           "a record has a line, and a grid or a fault");
    if (record->grid)
      insist(!to_line(*record->grid, record->symbols).empty(), "a grid can be written");
    if (record->grid && record->grid->shape().size() <= 9 && !record->grid->is_plain())
      fuzz_variant(*record->grid);
    fault += record->fault;
  }
  if (!fault.empty()) throw Error(fault);
}

void fuzz_tiling(const puzzles::Board& board, const std::vector<puzzles::Piece>& pieces) {
  if (board.cells.size() > 30 || pieces.size() > 8) return;
  const puzzles::Tiling tiling(board, pieces, true);
  const auto covers = count(tiling.problem(), {.node_limit = 200}, {.memo = Memo::never});
  insist(!area_mismatch(board, pieces) || covers.value == 0, "unequal areas have no tiling");
  insist(tiling.symmetries().size() < 48, "a board has at most 48 symmetries");
}

/// The first line names the pieces, and the rest is a board for them.
void fuzz_named_tiling(std::istringstream& input) {
  std::string name;
  std::getline(input, name);
  const auto pieces = name.size() < 60 ? puzzles::named_pieces(name) : std::nullopt;
  if (!pieces) throw Error("no set");
  fuzz_tiling(puzzles::read_board(input, "input", *pieces), *pieces);
}

void fuzz_table(std::istringstream& input) {
  const plan::Table table = plan::read_table(input, "input");
  for (const plan::Table::Row& row : table.rows)
    insist(row.cells.size() == table.header.cells.size(), "a row has a cell for each column");
  const plan::Request request{
      .each = {table.find_column("n") ? "row=0:n" : "row=1", "row,column=0:1", "column=1:2"},
      .soft = {"column=2.5"},
      .is_grid = !table.find_column("row")};
  const plan::Plan plan =
      plan::read_plan({{table}}, request, [](const std::string& /*message*/) {});
  insist(model_of(plan).problem().item_count() >= plan.quotas.all.size(), "each quota is an item");
}

void fuzz_rules(std::istringstream& input) {
  std::istringstream table(
      "who,with,cap,kind,day,start,end,tags,hours,cost\nAda,Bo,2,x,Mon,9:00,17:00,p;q,7.5,1\nAda,"
      "Cy,2,y,Tue,22:00,6:00,q,-8,2.5\n"
      "Bo,Ada,1,x,Tue,9:00,12:30,q,4,inf\nBo,Cy,1,y,Thu,12:00,13:00,r;p,0,-3\n");
  const plan::Plan plan = plan::read_plan({{plan::read_table(table, "table")}, &input, "input"}, {},
                                          [](const std::string& /*message*/) {});
  const plan::Found found = find_plans(plan, {.node_limit = 1000}, 1,
                                       [](const Problem& problem, const Settings& settings) {
                                         return best(problem, settings);
                                       })
                                .value;
  conflict_text(plan, found.conflict);
  for (const auto& rows : found.plans)
    insist(
        std::ranges::none_of(plan::Account(plan, rows).entries, &plan::Account::Entry::is_broken),
        "a plan keeps its rules");
}

/// A fuzzer cannot guess a checksum, so an input that is not JSON gives the values, a line each.
std::istringstream sealed(std::istringstream& input, std::string_view format,
                          const std::vector<std::string>& keys, const std::string& fingerprint) {
  if (input.peek() == '{') return std::istringstream(input.str());
  detail::RecordWriter record(format, 1);
  record.add("fingerprint", fingerprint);
  std::string line;
  for (const std::string& key : keys) record.add(key, std::getline(input, line) ? line : "1");
  std::vector<std::string> tasks;
  while (std::getline(input, line)) tasks.push_back(line);
  record.add("tasks", tasks);
  return std::istringstream(record.finish());
}

void fuzz_checkpoint(std::istringstream& input) {
  std::istringstream text("a 0:2|b | x\na\na b\nb x:1\nb x:2\nx\n");
  const Problem problem = read_problem(text, "problem");
  auto record = sealed(input, "dlx-checkpoint", {"part", "parts", "splitter", "count"},
                       detail::fingerprint(problem, {}));
  const detail::Snapshot saved =
      detail::Checkpoint("input", problem, detail::fingerprint(problem, {}), {})
          .read(record)
          .snapshot;
  const Settings settings;
  detail::Tuning tuning;
  tuning.change<detail::ThreadTuning>().most_forks_to_split = 1;
  const detail::Trace trace;
  detail::Context context(settings, tuning, trace);
  detail::Solve solving(context, {.problem = problem,
                                  .kind = detail::Question::Kind::count,
                                  .memo = Memo::never,
                                  .saved = detail::Snapshot{0, saved.open}});
  solving.run();
  insist(solving.findings().at_least() <= 6 * saved.open.size(), "a task holds no cover twice");
}

void fuzz_parts(std::istringstream& input) {
  auto record = sealed(input, "dlx-part", {"part", "parts", "splitter", "count", "status"}, "0");
  merge(read_part_results(record, "input"));
}

}  // namespace

bool fuzz(std::string_view parser, const std::string& input) {
  using Stream = std::istringstream;
  static const std::map<std::string_view, void (*)(Stream&)> targets{
      {"problem", fuzz_problem<Format::automatic>},
      {"matrix", fuzz_problem<Format::matrix>},
      {"orlib", fuzz_problem<Format::orlib>},
      {"sudoku", fuzz_sudoku},
      {"table", fuzz_table},
      {"rules", fuzz_rules},
      {"named-tiling", fuzz_named_tiling},
      {"weights", [](Stream& in) { scoring::read_weights(in, "input"); }},
      {"board",
       [](Stream& in) {
         fuzz_tiling(puzzles::read_board(in, "input"), puzzles::named_pieces("dominoes").value());
       }},
      {"pieces",
       [](Stream& in) {
         fuzz_tiling(puzzles::box_board("2x2x3").value(), puzzles::read_pieces(in, "input"));
       }},
      {"graph", [](Stream& in) { puzzles::read_graph(in, "input", {.is_weighted = true}); }},
      {"checkpoint", fuzz_checkpoint},
      {"parts", fuzz_parts}};
  Stream stream(input);
  try {
    targets.at(parser)(stream);
  } catch (const Error&) {
    return false;
  }
  return true;
}

}  // namespace dlx::test
