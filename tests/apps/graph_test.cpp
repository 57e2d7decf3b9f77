#include "support/calls.hpp"

#include <dlx/puzzles/graph.hpp>

#include <dlx/count.hpp>
#include <dlx/verify.hpp>

#include <fmt/format.h>

#include <sstream>

namespace dlx::test {
namespace {

puzzles::Graph graph_of(const std::string& text, const puzzles::GraphOptions& options = {}) {
  std::istringstream input(text);
  return puzzles::read_graph(input, "in", options);
}

/// The numbers of vertices and edges, or the cause of a refusal.
std::string reading_of(const std::string& text, const puzzles::GraphOptions& options = {}) {
  try {
    const auto graph = graph_of(text, options);
    return fmt::format("{} {}", graph.names.size(), graph.edges.size());
  } catch (const Error& cause) {
    return cause.what();
  }
}

}  // namespace

TEST_CASE("every spelling of a graph has the same colorings and matchings", "[puzzles]") {
  for (const auto* text :
       {"a b\nb c\nc d\nd a\nb a\n",
        "Source,Target\r\n\"a a\",b\r\nb,c\r\n,\r\nc,d\r\nd,a a\r\n",
        "Report,,\n,,\nsource,target,weight\na,b,1\nb,c,2.5\nc,d,1\nd,a,1\n",
        "Ward #1,Ward #2\nWard #2,c # note\n\"x, y\",c\n\"x, y\",Ward #1\n",
        "Li, A\tb\nb\t\tc\nc\td\nd\tLi, A\n",
        "R&amp;D,b\nb,c\nc,d\nd,R&amp;D\n",
        "a b #note\nb c;\nc\td\n\"d\" a\n",
        "u,v\n0,1\n1,2\n2,3\n3,0\n",
        "My graph\n0 1\n1 2\n2 3\n3 0\n",
        "# note\n0 1 {}\n1 2 {}\n2 3 {}\n3 0 {}\n",
        "a p {}\np q {'weight': 3}\nq graph {}\ngraph a {}\n",
        "from to weight\na p 1\np q 2\nq b 3\nb a 4\n",
        "/* { p edge 1 1\np edge 1 1 */ STRICT\ngraph { a -- b -- c -- d -- a }",
        "c square\np edge 4 4\ne 1 2\ne 2 3\ne 3 4\ne 4 1\n",
        "// note\nstrict graph G {\n a -- b -- c -- d -- a [color=red]; }",
        "graph { label=\"{ \\\" {\"; /* { */ subgraph s { a; {c} } {a c} -- {b d} }",
        "digraph { a -> {b d}; c -> b; c -> d; d -> c }",
        "graph { \xc3\xa9 [label=<<b>a -- z</b>>]; \xc3\xa9 -- b, d; c:n -- b, \"d\" }",
        "u,v\nAda,Bo\nBo,Cy\nCy,Di\nDi,Ada\n",
        "start,end\na,b\nb,c\nc,d\nd,a\n",
        "source_id,target_id\na,b\nb,c\nc,d\nd,a\n",
        ",source,target\n0,a,b\n1,b,c\n2,c,d\n3,d,a\n",
        "a b 1.5\nb c 2\nc d -1\nd a 1e3\n",
        "4 4\n1 2 7\n2 3 7\n3 4 7\n4 1 7\n",
        "c---\np edge 4 4\nd 2 L2\nv 0 1\nx MINLENGTH 3\ne 1 2\ne 2 3 9\ne 3 4\ne 4 1\n",
        "%%MatrixMarket matrix coordinate real general\n%\n4 4 5\n1 2 1\n2 3 1\n3 4 1\n4 1 1\n1 3 "
        "0\n",
        "%%MatrixMarket matrix array integer symmetric\n4 4\n0\n1\n0\n1\n0\n1\n0\n0\n1\n0\n",
        "a: b, d\nb: c\nc: [d]\nd:\n",
        "a:b,d\nb:a,c\nc:b,d\nd:a,c\n",
        "% METIS\n4 4 1\n2 7 4 7\n1 7 3 7\n2 7 4 7\n1 7 3 7\n",
        "1 Ada Lee\n2 Bo\n3 Cy\n4 Di\n#\n1 2 knows\n2 3\n3 4\n4 1\n",
        "\"(0, 0)\" b\nb \"c # 1\"\n\"c # 1\" \"(1, 0)\"\n\"(1, 0)\" \"(0, 0)\"\n",
        "source,target\n1,2\n2.0,3.0\nsource,target\n3,4\n4,1\n",
        "%%MatrixMarket matrix array real symmetric\n4 4\n2\n1\n0\n1\n2\n1\n0\n2\n1\n2\n",
        "<?xml version='1.0'?><!-- <edge> --><graphml><graph><edge source='a' target='R&amp;D'/>\n"
        "<node id='a'/><node id='R&amp;D'><data key='k'><x/></data></node><node id='c'/><node "
        "id='d'/>\n"
        "<edge source='R&amp;D' target='c'/><edge source='c' target='d'/><edge source='d' "
        "target='a'/></graph></graphml>",
        "Cl\n",
        ">>graph6<<Cl\n"}) {
    CAPTURE(text);
    const puzzles::Graph graph = graph_of(text);
    CHECK(count(colorings(graph, 3).problem).value == 18);
    CHECK(count(matchings(graph).problem).value == 2);
  }
  CHECK(count(colorings(graph_of("a b\nb b\n"), 3).problem).value == 0);
  CHECK(count(colorings(graph_of("strict graph { a -- b -- b }"), 3).problem).value == 0);
  CHECK(graph_of("graph { subgraph s {} -- subgraph s { a } }").edges.size() == 1);
  CHECK(count(matchings(graph_of("a b\nb b\n")).problem).value == 1);
}

TEST_CASE("a bad graph gets its line and its cause", "[puzzles]") {
  CHECK(contains(error_of([] { graph_of("My graph\na,b\n"); }),
                 "in:1: this line is not two names split by ','"));
  CHECK(contains(error_of([] { graph_of("a b\na b c\n"); }), "in:2: this line is not two names"));
  CHECK(contains(error_of([] { graph_of("p edge 4000000000 1\n"); }),
                 "in:1: '4000000000' cannot be the number of vertices"));
  CHECK(
      contains(error_of([] { graph_of("p edge 2 1\ne 1 3\n"); }), "in:2: '3' cannot be a vertex"));
  CHECK(contains(error_of([] { graph_of("0 1 1\n1 0 1\n1 1 0\n"); }),
                 "in:1: this is an adjacency matrix"));
  CHECK(contains(error_of([] { graph_of("3 3 2\n2 1\n3 2\n"); }),
                 "in:1: this line looks like the sizes"));
  CHECK(contains(error_of([] { graph_of("p edge 3 3\ne 1 2\n"); }), "after 1 of 3 edges"));
  CHECK(contains(reading_of("p edge 4 4\ne 1 2\ne 2 3\n"), "after 2 of 4 edges"));
  CHECK(contains(reading_of("<graphml><graph>\n<hyperedge/></graph></graphml>"),
                 "in:2: dlx reads no 'hyperedge'"));
  CHECK(contains(reading_of("<graphml><graph>\n\n<edge source='a' target='b'/></graph></graphml>"),
                 "in:3: the "));
  CHECK(contains(reading_of("<graphml>\n<graph><node id='a'/>"), "not whole XML"));
  CHECK(contains(reading_of("1 A\n2 B\n#\n1 3\n"), "in:4: this TGF edge"));
  CHECK(contains(reading_of("a,#b\n#b,c\n"), "in:2: this line may be a comment"));
  CHECK(contains(error_of([] { graph_of("// note\n\ngraph {\n a -- }"); }), "in:4: "));
}

TEST_CASE("a graph that can be read in two ways is refused, and a flag settles it", "[puzzles]") {
  using puzzles::GraphFormat;
  const std::string sizes = "5 2\n1 2\n2 3\n";
  CHECK(reading_of(sizes).starts_with("in:1: this line may be an edge, or give the numbers"));
  CHECK(reading_of(sizes, {true}) == "5 2");
  CHECK(reading_of(sizes, {false}) == "4 3");
  CHECK(
      reading_of("left,right\na,b\nb,c\n").starts_with("in:1: this line may be an edge, or name"));
  CHECK(reading_of("left,right\na,b\nb,c\n", {true}) == "3 2");
  CHECK(reading_of("source,target\n1,2\n", {false}) == "4 2");
  CHECK(contains(reading_of("5 9\n1 2\n", {true}), "in:1: these sizes do not fit"));
  for (const char* clean : {"u v\nv w\n", "node1 node2\nnode2 node3\n", "x y\n1 2\n2 3\n"})
    CHECK(reading_of(clean) == "3 2");
  const std::string triangle = "0 1 2\n1 0 2\n2 0 1\n";
  CHECK(contains(reading_of("a 1 2\n" + triangle), "a weight or a neighbor"));
  CHECK(reading_of(triangle, {.format = GraphFormat::adjacency}) == "3 3");
  CHECK(reading_of(triangle, {.format = GraphFormat::edges}) == "3 2");
  const std::string ring = "4 4\n2 4\n1 3\n2 4\n1 3\n";
  CHECK(contains(reading_of(ring), "--format metis"));
  CHECK(reading_of(ring, {.format = GraphFormat::metis}) == "4 4");
  CHECK(reading_of("3 1\n3\n\n1\n") == "3 1");
  CHECK(contains(reading_of("1 2\n2 1\n#\n1 2\n"), "--format tgf"));
}

TEST_CASE("a matching is the lightest, wherever the weights stand", "[program]") {
  const std::string lightest = "a d\nb c\n";
  const std::string list = "a b 1\nc d 9.5\na d 3\nb c 3\n";
  const std::string years = "source,target,year\na,b,1\nc,d,9\na,d,3\nb,c,3\n";
  check_calls({
      {"dlx graph match", list, lightest, 0, "total 6\n"},
      {"dlx graph match --maximize", list, "a b\nc d\n", 0, "total 10.5\n"},
      {"dlx graph match --count", list, "2\n"},
      {"dlx graph match --json | grep -o '\"cost\":[^,]*'", list, "\"cost\":6.0\n"},
      {"dlx graph match",
       "a b {'weight': 1}\nc d {'weight': 9}\na d {'weight': 3}\nb c {'weight': 3}\n", lightest},
      {"dlx graph match",
       "graph { a -- b [weight=1]; c -- d [weight=9]; edge [weight=3]; a -- d; b -- c }", lightest},
      {"dlx graph match", "p edge 4 4\ne 1 2 1\ne 3 4 9\ne 1 4 3\ne 2 3 3\n", "1 4\n2 3\n"},
      {"dlx graph match",
       "<graphml><key id='k' for='edge' attr.name='weight'><default>3</default></key><graph><node "
       "id='a'/><node id='b'/>"
       "<edge source='a' target='b'/></graph></graphml>",
       "a b\n", 0, "total 3\n"},
      {"dlx graph match", years, "", 2, ":2: the numbers under 'year' may be weights"},
      {"dlx graph match --cost year", years, lightest},
      {"dlx graph match", "a,b,1\nc,d\n", "", 2, ":2: this edge has no weight"},
      {"dlx graph match", "a b 1\nb a 2\n", "", 2, ":2: this edge has another weight on line 1"},
      {"dlx graph match", "a b inf\n", "", 1},
      {"dlx graph match --maximize", "a b\n", "", 2, "no weights"},
      {"dlx graph match --count", "Jos\u00e9,b\nb,c\nc,d\nd,Jose\u0301\u00a0\n", "2\n"},
      {"dlx graph color --colors 2 --count", "a b\nb b\n", "0\n", 0, "'b' has a loop"},
  });
}

TEST_CASE("blossoms find a perfect matching just where there is one", "[puzzles]") {
  std::array<int, 2> by_blossoms{};
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Random random(seed);
    puzzles::Graph graph;
    // Cliques that few edges join, in which a search goes astray.
    const std::size_t size = 5 + seed % 3 * 2;
    const std::size_t vertices = 3 * size + 1;
    for (std::size_t to = 0; to < vertices; ++to) {
      graph.names.push_back(std::to_string(to));
      for (std::size_t from = 0; from < to; ++from) {
        if (from / size == to / size || random.below(to + 1 == vertices ? 3 : 2 * size * size) == 0)
          graph.edges.emplace_back(from, to);
      }
    }
    random.shuffle(graph.edges);
    const puzzles::GraphModel model = matchings(graph);
    const auto [cover, status, statistics] = perfect_matching(model);
    CAPTURE(seed);
    REQUIRE(status == Status::complete);
    REQUIRE(cover.has_value() == (count(model.problem).value > 0));
    REQUIRE((!cover || !verify(model.problem, *cover)));
    by_blossoms[cover ? 1 : 0] += statistics.engine == "blossoms" ? 1 : 0;
  }
  CHECK(std::ranges::min(by_blossoms) > 10);
}

}  // namespace dlx::test
