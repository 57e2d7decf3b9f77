// What holds for every reader: an extra line, field or key changes the answer as it should, or is
// refused, or is a comment. And what dlx writes, it reads back the same.
#include "support/calls.hpp"
#include "support/grids.hpp"

#include <dlx/puzzles/graph.hpp>
#include <dlx/puzzles/shapes.hpp>
#include "plan/search.hpp"

#include <dlx/fields.hpp>
#include <dlx/scoring/weights.hpp>
#include <dlx/sudoku/generate.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace dlx::test {
namespace {

using Lines = std::vector<std::string>;
/// All that a text says, written out.
using Meaning = std::function<std::string(std::istream&)>;

struct Sample {
  Lines lines;
  Meaning meaning;
  /// A line that is a comment anywhere from line `first_free` on, if the format has one.
  std::string comment{};
  std::size_t first_free = 0;
  /// Lines and ends of lines that say something, as far as they can be read at all.
  Lines extra_lines{};
  Lines extra_fields{};
};

std::string joined(const Lines& lines) { return fmt::format("{}\n", fmt::join(lines, "\n")); }

std::optional<std::string> meaning_of(const Sample& sample, const Lines& lines) {
  std::istringstream input(joined(lines));
  try {
    return sample.meaning(input);
  } catch (const Error& error) {
    REQUIRE(error.file() == "in");
    return std::nullopt;
  }
}

/// No extra is passed over in silence, and a comment always is.
void check_accounts_for_everything(const Sample& sample, Random& random) {
  INFO(joined(sample.lines));
  const std::optional<std::string> clean = meaning_of(sample, sample.lines);
  REQUIRE(clean.has_value());
  const auto any_place = [&](std::size_t more) {
    return sample.first_free +
           static_cast<std::size_t>(random.below(sample.lines.size() - sample.first_free + more));
  };
  const auto with_line = [&](const std::string& line) {
    Lines lines = sample.lines;
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(any_place(1)), line);
    return lines;
  };
  if (!sample.comment.empty())
    REQUIRE(meaning_of(sample, with_line(sample.comment)).value_or("") == *clean);
  std::vector<Lines> changed;
  for (const std::string& line : sample.extra_lines) changed.push_back(with_line(line));
  for (const std::string& field : sample.extra_fields)
    changed.emplace_back(sample.lines)[any_place(0)] += field;
  for (const Lines& lines : changed) {
    INFO("changed to\n" << joined(lines));
    REQUIRE(meaning_of(sample, lines).value_or("") != *clean);
  }
}

std::string problem_meaning(std::istream& input) { return to_text(read_problem(input, "in")); }

std::string graph_meaning(std::istream& input) {
  const puzzles::Graph graph = puzzles::read_graph(input, "in", {.is_weighted = true});
  std::set<std::string> facts(graph.names.begin(), graph.names.end());
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    const auto [from, to] =
        std::minmax(graph.names[graph.edges[edge].first], graph.names[graph.edges[edge].second]);
    facts.insert(
        fmt::format("{}-{}:{}", from, to, graph.weights.empty() ? 0 : graph.weights[edge]));
  }
  return fmt::format("{}", fmt::join(facts, " "));
}

std::string sudoku_meaning(std::istream& input) {
  sudoku::Reader reader(input, "in");
  std::string facts;
  while (const auto record = reader.next()) {
    if (!record->grid) throw Error("in", record->line, record->fault);
    for (int cell = 0; cell < record->grid->shape().cells(); ++cell)
      facts += fmt::format("{}/{} ", record->grid->candidates(cell), record->grid->region(cell));
    for (const sudoku::Rule& rule : record->grid->rules())
      facts += rule.name + fmt::format("{}", rule.cells);
  }
  return facts;
}

Meaning plan_meaning(const plan::Request& request) {
  return [request](std::istream& input) {
    return to_text(model_of(plan::read_plan({{plan::read_table(input, "in")}}, request)).problem());
  };
}

/// The same random graph in each format. Vertices 1 to 7 are on a path, and 1 has no edge to 7.
std::vector<Sample> graph_samples(Random& random) {
  constexpr int order = 7;
  std::vector<std::pair<int, int>> edges{{1, 2}, {1, 3}, {1, 4}};
  for (int from = 2; from < order; ++from) {
    for (int to = from + 1; to <= order; ++to) {
      if (to == from + 1 || random.below(3) == 0) edges.emplace_back(from, to);
    }
  }
  const auto with_edges = [&](Lines lines, const char* pattern, const Lines& tail = {}) {
    for (const auto& [from, to] : edges)
      lines.push_back(fmt::format(fmt::runtime(pattern), from, to));
    lines.insert(lines.end(), tail.begin(), tail.end());
    return lines;
  };
  Lines metis{fmt::format("{} {}", order, edges.size())};
  Lines adjacency;
  Lines tgf;
  std::string nodes = "<graphml><graph>";
  for (int vertex = 1; vertex <= order; ++vertex) {
    std::vector<int> neighbors;
    for (const auto& [from, to] : edges) {
      if (from == vertex || to == vertex) neighbors.push_back(from + to - vertex);
    }
    metis.push_back(fmt::format("{}", fmt::join(neighbors, " ")));
    adjacency.push_back(fmt::format("{}: {}", vertex, fmt::join(neighbors, ", ")));
    tgf.push_back(fmt::format("{0} {0}", vertex));
    nodes += fmt::format("<node id='{}'/>", vertex);
  }
  tgf.emplace_back("#");
  const std::string sizes = fmt::format("{0} {0} {1}", order, edges.size());
  Sample graphml{with_edges({nodes}, "<edge source='{}' target='{}'/>"),
                 [](std::istream& input) {
                   std::istringstream whole(std::string(std::istreambuf_iterator<char>(input), {}) +
                                            "</graph></graphml>");
                   return graph_meaning(whole);
                 },
                 "<!-- note -->",
                 1,
                 {"<edge source='1' target='7'/>", "<hyperedge/>", "<node id='8'/>", "<locator/>"}};
  return {
      {with_edges({}, "{} {}"),
       graph_meaning,
       "# note",
       0,
       {"1 7", "8", "1 7 2 3", "1: 7"},
       {" 7", " x y"}},
      {with_edges({"source,target"}, "{},{}"),
       graph_meaning,
       "# note",
       1,
       {"1,7", "8", "1,7,3"},
       {",7"}},
      {with_edges({"p edge " + metis[0]}, "e {} {}"),
       graph_meaning,
       "c note",
       1,
       {"e 1 7", "a 1 7", "1 7"},
       {" 7", " 7 7"}},
      {with_edges({"%%MatrixMarket matrix coordinate pattern general", sizes}, "{} {}"),
       graph_meaning,
       "% note",
       2,
       {"1 7"},
       {" 7"}},
      {with_edges({"graph {"}, "{} -- {}", {"}"}),
       graph_meaning,
       "// note",
       1,
       {"1 -- 7", "8", "1 -> 7"},
       {" -- 8", " [weight=2]"}},
      {with_edges(tgf, "{} {}"), graph_meaning, "% note", tgf.size(), {"1 7", "1 8", "8"}, {" 7"}},
      {metis, graph_meaning, "% note", 0, {"1 7"}, {" 8"}},
      {adjacency, graph_meaning, "# note", 0, {"1: 7", "8:", "1 7"}, {", 8"}},
      graphml};
}

std::vector<Sample> problem_samples(Random& random) {
  Lines dlx{"a b c | x"};
  Lines matrix{"a,b,c"};
  Lines partitioning{"3 5"};
  Lines numbered{"p xc 4 0"};
  for (int option = 0; option < 5; ++option) {
    const auto item = random.below(3);
    dlx.emplace_back(1, "abc"[item]);
    matrix.push_back(fmt::format("{:d},{:d},{:d}", item == 0, item == 1, item == 2));
    partitioning.push_back(fmt::format("{} 1 {}", 10 + random.below(9), item + 1));
    numbered.push_back(fmt::format("{} 0", item + 1));
  }
  Lines bracketed{"< a b c > [ x ]"};
  for (const std::string& option : std::span(dlx).subspan(1)) bracketed.push_back(option + ';');
  const Lines covering{"2 3", fmt::format("{} 1 9", 5 + random.below(4)), "2", "1 3", "1", "2"};
  return {{dlx, problem_meaning, "| note", 1, {"a b", "d", "Total 5"}, {" x", " |3", " d"}},
          {bracketed, problem_meaning, "// note", 1, {"a b;", "d;"}, {" x", " $3"}},
          {numbered, problem_meaning, "c note", 1, {"4 0", "5 0", "x"}, {" 4"}},
          {matrix, problem_meaning, "| note", 2, {"1,1,1", "1,1", "Total,2,3"}, {",1", ",x"}},
          {partitioning, problem_meaning, "| note", 1, {"7 1 1", "7"}, {" 2"}},
          {covering, problem_meaning, "| note", 1, {"1 2", "7"}, {" 2"}}};
}

std::vector<Sample> table_samples(Random& random) {
  Lines list{"who,job,cost"};
  Lines grid{",a,b"};
  for (const char* who : {"Ada", "Bo", "Cy"}) {
    const auto costs = std::pair(10 + random.below(9), 20 + random.below(9));
    list.insert(list.end(), {fmt::format("{},a,{}", who, costs.first),
                             fmt::format("{},b,{}", who, costs.second)});
    grid.push_back(fmt::format("{},{},{}", who, costs.first, costs.second));
  }
  return {{list,
           plan_meaning({.each = {"who=0:2", "job=1"}}),
           "# note",
           1,
           {"Di,a,5", "Di", ",a,5", "Total,a,5", list[1], "job,who,cost", "Ada,a,", "\",a,5"},
           {",5", "0", " €x"}},
          {grid,
           plan_meaning({.each = {"row=0:1", "column=1"}, .is_grid = true}),
           "# note",
           1,
           {"Di,5,6", "Di", "ada,5,6", "Total,5,6", ",5,6"},
           {",5", "0"}}};
}

std::vector<Sample> sudoku_samples(Random& random) {
  const auto made = [&](sudoku::Kind kind, int size) {
    const sudoku::GenerateQuery query{
        .seed = random.word(), .shape = sudoku::Shape::of_size(size), .kind = kind};
    return puzzle_line(sudoku::generate({}, query).value.at(0), kind);
  };
  const std::string plain = made(sudoku::Kind::classic, 9);
  Lines rows;
  for (std::size_t row = 0; row < 9; ++row) rows.push_back(plain.substr(9 * row, 9));
  const Lines lines{plain,
                    "Anti-knight Sudoku",
                    ".Cage~3~R1C1~R1C2",
                    "https://tinyurl.com/abc",
                    "r1c1 + r1c2 = 3",
                    plain.substr(1)};
  const Lines fields{' ' + plain, " windoku", ",.Diagonal~1", "5"};
  const auto with_keys = [](const std::string& start) {
    return Sample{
        {start, R"("title": "Mine",)", R"("author": "Ada",)"},
        [](std::istream& input) {
          std::istringstream whole(std::string(std::istreambuf_iterator<char>(input), {}) +
                                   R"("solution": 0})");
          return sudoku_meaning(whole);
        },
        R"("mirrored": false,)",
        1,
        {R"("mirrored": true,)", R"("antiknight": true,)", R"("odd": [{"cell": "R1C1"}],)",
         R"("title": 1,)"}};
  };
  const std::string cells = "[{},{},{},{}]";
  return {{{plain, plain}, sudoku_meaning, "# note", 0, lines, fields},
          {rows, sudoku_meaning, "# note", 0, {rows[0], "Anti-knight Sudoku", plain}, {"5", " 5"}},
          {{"https://example.org/play?s=" + plain},
           sudoku_meaning,
           "# note",
           0,
           lines,
           {"&shape=2", "&x", ' ' + plain}},
          {{made(sudoku::Kind::killer, 4)},
           sudoku_meaning,
           "# note",
           0,
           lines,
           {" 1...............", " windoku", ",p"}},
          {{made(sudoku::Kind::jigsaw, 6)}, sudoku_meaning, "# note", 0, lines, fields},
          with_keys(R"({"puzzle": ")" + plain + "\","),
          with_keys(fmt::format(R"({{"size": 4, "grid": [{0},{0},{0},{0}],)", cells))};
}

std::vector<Sample> drawing_samples(Random& random) {
  Lines board;
  Lines weights;
  for (int row = 0; row < 4; ++row) {
    board.emplace_back(2 + random.below(3), '#');
    weights.push_back(fmt::format("{} {} 3 4", random.below(9), random.below(9)));
  }
  Lines pieces{"A 2"};
  pieces.insert(pieces.end(), board.begin(), board.end());
  const auto of_board = [](std::istream& input) {
    return std::to_string(puzzles::read_board(input, "in").cells.size());
  };
  const auto of_pieces = [](std::istream& input) {
    std::string facts;
    for (const puzzles::Piece& piece : puzzles::read_pieces(input, "in"))
      facts += fmt::format("{} {} ", piece.name, piece.cells.size());
    return facts;
  };
  const auto of_weights = [](std::istream& input) {
    return fmt::format("{}", scoring::read_weights(input, "in"));
  };
  return {{board, of_board, "", 0, {"##", "word", "#x#"}, {"#", " x"}},
          {pieces, of_pieces, "# a note", 1, {"##", "B", "#x#"}, {"#", " x"}},
          {weights, of_weights, "", 1, {"1 2 3 4", "x"}, {" 5", " x"}}};
}

}  // namespace

TEST_CASE("no reader passes over an extra line, field or key", "[readers]") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    CAPTURE(seed);
    for (const auto make :
         {problem_samples, table_samples, graph_samples, sudoku_samples, drawing_samples}) {
      for (const Sample& sample : make(random)) check_accounts_for_everything(sample, random);
    }
  }
}

TEST_CASE("every format of a graph means the same", "[readers]") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const std::vector<Sample> samples = graph_samples(random);
    for (const Sample& sample : samples) {
      INFO(joined(sample.lines));
      REQUIRE(meaning_of(sample, sample.lines).value() ==
              meaning_of(samples[0], samples[0].lines).value());
    }
  }
}

TEST_CASE("a table that dlx writes reads back the same", "[readers]") {
  const Lines pieces{"a",    "=1",   "-", "+x",     "@",   "\"", ",",  ";",
                     "x\ty", "x\ny", "é", "-$5.00", "1,5", "'",  "x y"};
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Random random(seed);
    const char separator = ",;\t"[seed % 3];
    std::vector<Lines> rows(3);
    std::string text = plan::to_csv(Lines{"a", "b", "c"}, separator);
    for (Lines& row : rows) {
      while (row.size() < 3)
        row.push_back(pieces[random.below(pieces.size())] + pieces[random.below(pieces.size())]);
      text += plan::to_csv(row, separator);
    }
    INFO(text);
    std::istringstream input(text);
    const plan::Table table = plan::read_table(input, "in");
    REQUIRE(table.rows.size() == rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) REQUIRE(table.rows[row].cells == rows[row]);
  }
}

TEST_CASE("what the commands print, they read back", "[readers]") {
  std::vector<Call> calls;
  for (const int size : {4, 5, 6, 8, 9, 12, 16}) {
    const std::string make = fmt::format(
        "dlx sudoku generate --seed {0} --size {0} --clues {1} >p; dlx sudoku count p >n; ", size,
        size * size * 3 / 5);
    for (const char* written :
         {"candidates p", "candidates p --json", "emit p | dlx count >m; cmp m n; cat p"})
      calls.push_back(
          {make + "{ dlx sudoku " + written + "; } | dlx sudoku count | cmp - n", "", ""});
    for (const char* written : {"solve p", "solve p --json", "solve p --show | tail -n +2"})
      calls.push_back({make + "dlx sudoku " + written + " | dlx sudoku count", "", "1\n"});
  }
  calls.push_back({"dlx graph match | dlx graph match --count", "a b\nb c\nc d\n", "1\n"});
  calls.push_back({"dlx graph match | dlx graph match", "Ada Lee,\"b, \"\"c\"\"\"\n",
                   "\"Ada Lee\" \"b, \"\"c\"\"\"\n"});
  calls.push_back(
      {"dlx tile --pieces soma >p; dlx tile --board 3x3x3 --pieces p --count", "", "11520\n"});
  calls.push_back({"dlx plan --each a=1 | dlx plan --each a=1", "a,cost\n=x,-$5\n=x,$3\n",
                   "a,cost\n'=x,-$5\n"});
  check_calls(calls);
}

}  // namespace dlx::test
