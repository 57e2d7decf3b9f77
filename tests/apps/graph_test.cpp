#include "support/catch.hpp"

#include <dlx/puzzles/graph.hpp>

#include <dlx/count.hpp>

#include <sstream>

namespace dlx::test {
namespace {

puzzles::Graph graph_of(const std::string& text, const puzzles::GraphOptions& options = {}) {
  std::istringstream input(text);
  return puzzles::read_graph(input, "in", options);
}

/// The numbers of vertices and edges, and any doubt.
std::string reading_of(const std::string& text, std::optional<bool> header = std::nullopt) {
  std::string doubts;
  const auto graph = graph_of(text, {header, [&](const std::string& doubt) { doubts += doubt; }});
  return std::to_string(graph.names.size()) + ' ' + std::to_string(graph.edges.size()) + ' ' +
         doubts;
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
  CHECK(contains(error_of([] { graph_of("// note\n\ngraph {\n a -- }"); }), "in:4: "));
}

TEST_CASE("a first line that may be an edge or a header is named, and a flag settles it",
          "[puzzles]") {
  const std::string sizes = "5 2\n1 2\n2 3\n";
  CHECK(reading_of(sizes).starts_with("4 3 in:1: this line is read as an edge"));
  CHECK(reading_of(sizes, true) == "5 2 ");
  CHECK(reading_of(sizes, false) == "4 3 ");
  CHECK(reading_of("left,right\na,b\nb,c\n").starts_with("5 3 in:1: this line is read as an edge"));
  CHECK(reading_of("left,right\na,b\nb,c\n", true) == "3 2 ");
  CHECK(reading_of("u v\nv w\n").starts_with("3 2 in:1: this line is read as an edge"));
  CHECK(reading_of("x y\n1 2\n").starts_with("2 1 in:1: this line is read as a header"));
  CHECK(reading_of("source,target\n1,2\n", false) == "4 2 ");
  CHECK(contains(error_of([] { reading_of("5 9\n1 2\n", true); }), "in:1: these sizes do not fit"));
}

}  // namespace dlx::test
