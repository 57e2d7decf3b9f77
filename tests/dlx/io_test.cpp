#include "support/catch.hpp"
#include "support/oracle.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <sstream>

namespace dlx::test {

TEST_CASE("every spelling of a problem reads the same", "[io]") {
  const std::string clean = "2:3|a b | x\na x:red |-7\na b\n";
  for (const auto* text :
       {"2:3|a b | x\na x:red |-7\na b",
        "\xef\xbb\xbf"
        "2:3|a b|x\r\na x:red |-7\r\na b\r\n",
        "a[2:3]\tb |x\ra  |-7 x:red\ra b\r",
        "| note\n\n// note\n2:3|a \\\n b | x // note\na x:red|-7\n  | note\na b\n",
        "3 2\n2:3|a b | x\na x:red |-7\na b\n", "<2:3|a\nb>[x] a x:red |-7; a\nb",
        "2:3|a b | x\na x:red |-3 |-4\na b\n", "< a:2;3 b > [ x ] a x:red $-7; a b;",
        "< a : 2 ; 3 b >\n[ x ]\na x : red $ -7;\na b;\n"}) {
    CAPTURE(text);
    CHECK(to_text(parse(text)) == clean);
  }
}

TEST_CASE("miniexact's multiplicities and numbered items are read", "[io]") {
  for (const auto* text : {"< a:2 > a; a; a;", "< a : 2 > a; a; a;", "< a: 2 > a; a; a"})
    CHECK(brute_force(parse(text)).size() == 3);
  CHECK(to_text(parse("c note\np xc 2 1\n1 3 -7 0 2\n3 -8 0\n")) ==
        "i1 i2 | i3\ni1 i3:7\ni2 i3:8\n");
}

TEST_CASE("a quoted name is one item, and a lone quote is a letter", "[io]") {
  const Problem problem =
      parse("\"early shift\" 'a|b' | \"x y\"\n\"early shift\" \"x y\":red\n'a|b'\n");
  CHECK(problem.item_count() == 3);
  CHECK(problem.name(0) == "\"early shift\"");
  CHECK(problem.color_name(problem.uses(0)[1]) == "red");
  CHECK(parse("a' b' ' \"\na' b' ' \"\n").item_count() == 4);
}

TEST_CASE("where two readings fit, the reader refuses, and a flag settles it", "[io]") {
  const auto read = [](const std::string& text, const ReadOptions& options) -> std::string {
    std::istringstream input(text);
    try {
      return std::to_string(read_problem(input, "in", options).option_count());
    } catch (const Error& cause) {
      return cause.what();
    }
  };
  const std::string sizes_or_items = "2 3\n2 3\n2\n3\n2 3\n";
  CHECK(read(sizes_or_items, {}).starts_with("in:1: this line may give sizes, or name two items"));
  CHECK(read(sizes_or_items, {.format = Format::dlx}) == "4");
  CHECK(read(sizes_or_items, {.header = false}) == "4");
  CHECK(read(sizes_or_items, {.format = Format::dlx, .header = true}) == "3");
  CHECK(read("2 3\n2 3\n2\n3\n", {}) == "3");
  CHECK(contains(read("2 5\na b\na\nb\n", {}), "in:1: 5 options are announced, but 2 follow"));
  CHECK(read("0 1\n1 0\n0 1\n", {}) == "3");
  CHECK(contains(read("1\n1\n1\n", {}), "--format dlx"));
  CHECK(contains(read("0,1\n1,0\n0,1\n", {}), "in:1: this line may be a row"));
  CHECK(read("0,1\n1,0\n0,1\n", {.header = true}) == "2");
  CHECK(read("0,1\n1,0\n0,1\n", {.header = false}) == "3");
}

TEST_CASE("a spreadsheet's row is split as RFC 4180 says", "[io]") {
  using Texts = std::vector<std::string>;
  CHECK(split_cells(R"(a, "b,""c""" ,,d,,)", ',') == Texts{"a", R"(b,"c")", "", "d"});
  CHECK(split_cells("a;;", ';', Padding::keep) == Texts{"a", "", ""});
  CHECK(split_cells(R"("a b"  5" c)", ' ') == Texts{"a b", "5\"", "c"});
}

TEST_CASE("a problem written for Knuth's programs fits them, and has the same covers", "[io]") {
  const auto for_knuth = [](const Problem& problem) {
    std::ostringstream text;
    write_knuth(problem, text);
    Problem written = parse(text.str());
    for (ItemId item = 0; item < written.item_count(); ++item)
      CHECK(written.name(item).size() <= 8);
    for (OptionId option = 0; option < written.option_count(); ++option) {
      for (const Use use : written.uses(option)) CHECK(written.color_name(use).size() <= 1);
    }
    return written;
  };
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Problem problem = random_case(seed, 5).first;
    CAPTURE(seed);
    if (problem.has_weights()) {
      REQUIRE(error_of([&] { for_knuth(problem); }) == "Knuth's format does not support weights");
      continue;
    }
    std::vector<Cover> covers = brute_force(for_knuth(problem));
    // His programs need a primary item. If there is none, one is added, with an option of its own.
    for (Cover& cover : covers) std::erase(cover, problem.option_count());
    REQUIRE((covers == brute_force(problem)));
  }
  Problem many_colors;
  const ItemId shared = many_colors.add_secondary("a long secondary name");
  for (const auto* name : {"a long name", "a long name too"}) {
    const ItemId item = many_colors.add_primary(name);
    for (int color = 0; color < 200; ++color)
      many_colors.add_option({Use(item), many_colors.colored(shared, std::to_string(color))});
  }
  CHECK((all_covers(for_knuth(many_colors)) == all_covers(many_colors)));
}

TEST_CASE("every spelling of a matrix reads the same", "[io]") {
  for (const auto* text :
       {"1 0 1\n0 1 0\n", "1,0,1\n,,\n0,1,0,\n", "2 3\n1\t0\t1\n0\t1\t0", "3\n1 0 1\n0 1 0\n",
        "c1;c2;c3\n1;0;1\n0;1;0\n", "sep=;\nc1;c2;c3\n1;0;1\n0;1;0\n",
        "My report,,\n,,\n1,0,1\n0,1,0\n", "# saved: today\nc1,c2,c3\n1,0,1\n0,1,0\n",
        "c1 c2 c3\n1,0,1\n0,1,0\n", "1.0 0.0 1.0\n0.000e+00 1.000e+00 0.0\n",
        "\"c1\",\"c2\",\"c3\"\n\"1\",\"0\",\"1\"\n0, 1, 0\n"}) {
    CAPTURE(text);
    CHECK(to_text(parse(text)) == "c1 c2 c3\nc1 c3\nc2\n");
  }
  CHECK(parse("early shift,\"late, long\"\n1,0\n").name(1) == "late, long");
  CHECK(parse("0 1\n0\n1\n", Format::dlx).option_count() == 2);
}

TEST_CASE("OR-Library files are told from problems with numbers for names", "[io]") {
  CHECK(to_text(parse("3 2\n10 2 1\n3\n-4 1 2\n")) == "i1 i2 i3\ni1 i3 |10\ni2 |-4\n");
  const std::string covering = "1:2|i1 i2\ni1 |3\ni2 |4\ni1 |5\n";
  CHECK(to_text(parse("2 3\n3 4 5\n2\n1 3\n1\n2\n")) == covering);
  CHECK(to_text(parse("2 3\n3 1 1\n4 1 2\n5 1 1\n", Format::covering)) == covering);
  CHECK(contains(error_of([] { parse("2 4\n3 1 5 7\n2\n1 3\n1\n9\n"); }),
                 "in:6: '9' cannot be a column"));
  CHECK(to_text(parse("1 2 3\n1 3\n2\n")) == "i1 i2 i3\ni1 i3\ni2\n");
}

TEST_CASE("a bad problem gets its line and its cause", "[io]") {
  using namespace std::string_literals;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a b\n\na typo\n", "in:3: unknown item 'typo'"},
      {"a b\na a\n", "in:2: item 'a' is in this option twice"},
      {"a a\n", "in:1: item 'a' is declared twice"},
      {"a | b | c\n", "in:1: a second '|'"},
      {"a | 2|x\n", "in:1: secondary item 'x' has a multiplicity"},
      {"3:2|a\n", "in:1: item 'a' has the multiplicity 3:2"},
      {"12345678901234567890123|a\n", "in:1: the multiplicity"},
      {"1000000000001|a\n", "in:1: the multiplicity"},
      {"a | x\na x*2\n", "in:2: secondary item 'x' has a weight"},
      {"a\na*0\n", "in:2: item 'a' has the weight '0'"},
      {"a\na*1.5\n", "in:2: item 'a' has the weight '1.5'"},
      {"a\na*-1\n", "in:2: item 'a' has the weight '-1'"},
      {"a\na*\n", "in:2: item 'a' has the weight ''"},
      {"a\na*1000000000001\n", "in:2: item 'a' has the weight '1000000000001'"},
      {"a\nb*2\n", "in:2: unknown item 'b"},
      {"3|a\na*2 a\n", "in:2: item 'a' is in this option twice"},
      {"a\na:red\n", "in:2: primary item 'a' has a color"},
      {"a | x\na x:\n", "in:2: item 'x' has an empty color"},
      {"a\na |1.5\n", "in:2: '|1.5' is not a cost"},
      {"a\na |9223372036854775807 |2\n", "in:2: the costs of this option add up past 64 bits"},
      {"< a:x b >\na;\n", "in:1: 'a:x' has no multiplicity"},
      {"p xc 2 0\n1 3 0\n", "in:2: unknown item '3'"},
      {"p xc 2 0\n1 2\n", "in:2: the last option does not end in 0"},
      {"p xc 2000000000 0\n1 0\n", "in:1: more items are announced"},
      {"< a b\n", "in:1: the list of items never ends"},
      {"1,0,1\n0,1,0\n0,1\n", "in:3: this row has 2 values, not 3"},
      {"1,0,1\n0,1,0\n0,2,0\n", "in:3: '2' is in a matrix row"},
      {"a,b,c\nNaN,0,1\n0,1,0\n1,1,0\n", "in:2: 'NaN' is in a matrix row"},
      {"a,b,c\n1,,1\n", "in:2: this row has an empty cell"},
      {"a,b,c\n1,0,yes\n0,1,no\n", "in:2: 'yes' is in a matrix row"},
      {"name,a,b\nx,1,0\ny,0,2\nz,0,1\n", "in:3: '2' is in a matrix row"},
      {"name,a,b\nx,1,0\ny\nz,0,1\n", "in:3: this row has a label and no values"},
      {"name,a,b\nx,2,0\ny,0,1\nz,0,1\n", "in:2: '2' is in a matrix row"},
      {"a,,b\n0,1,0\n1,0,1\n", "in:1: column 2 has no name"},
      {"a,b\nTRUE,FALSE\nFALSE,TRUE\n", "in:2: 'TRUE' is in a matrix row"},
      {"5 3\n1 0 1\n0 1 0\n", "in:1: the sizes '5 3' do not fit"},
      {"a,b\n1,0,1\n", "in:1: the header has 2 names for 3 columns"},
      {"3 2\n10 2 1 4\n5 1 2\n", "in:2: '4' cannot be a row"},
      {"3 2000000000\n10 1 1\n", "in:1: '2000000000' cannot be the number of columns"},
      {"a\n\x1b[2Jb\n", "in:2: unknown item '\\x1b[2Jb'"},
      {"a\n\xc2\x9b\xef\xbf\xbf\n", "in:2: unknown item '\\u009b\\uffff'"},
      {"a\n\xe9t\xe9\n", "in:2: this is not UTF-8"},
      {"a\0b\n"s, "in:1: this is not UTF-8"},
      {"| only\n", "in:1: the input holds only comments"},
      {" \n", "in: the input is empty"}};
  for (const auto& entry : cases)
    CHECK(error_of([&] { parse(entry.first); }).substr(0, entry.second.size()) == entry.second);
}

TEST_CASE("a written problem has the same covers, whatever its names", "[io]") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Problem problem = random_case(seed, 5).first;
    CAPTURE(seed);
    REQUIRE((brute_force(parse(to_text(problem))) == brute_force(problem)));
  }
  Problem odd;
  for (const auto* name : {"<a", "a b", "a_b", "2|c", "//", "d\\", "e[1:2]", "line\nbreak"})
    odd.add_option({odd.add_primary(name)});
  const ItemId shared = odd.add_secondary("x:y");
  odd.add_option({Use(0), odd.colored(shared, "p q")});
  odd.add_option({Use(1), odd.colored(shared, "p_q")});
  odd.add_option(std::span<const Use>());
  CHECK((brute_force(parse(to_text(odd))) == brute_force(odd)));
}

TEST_CASE("a problem is left as it was by a call that fails", "[io]") {
  Problem problem = parse("a b | x y\na x:red\n");
  Use forged = problem.use("x:red");
  forged.item = 3;
  CHECK(contains(error_of([&] { problem.add_option({Use(0), forged}); }), "has no color"));
  CHECK(contains(error_of([&] { problem.add_option({Use(9)}); }), "no item 9"));
  for (int copy = 0; copy < 20; ++copy) problem.add_option(problem.uses(0));
  CHECK(problem.option_count() == 21);
  CHECK(problem.color_name(problem.uses(20)[1]) == "red");
}

TEST_CASE("items and colors are found among many", "[io]") {
  Problem problem;
  for (int round = 0; round < 2; ++round) {
    for (ItemId item = 0; item < 100'000; ++item) {
      const std::string name = std::to_string(item);
      if (round == 0) problem.add_secondary(name);
      const Use use = problem.use(name + ":red");
      if (use.item != item || use.color != item + 1) FAIL(name);
    }
  }
  CHECK(problem.color_count() == 100'000);
  CHECK(!problem.find_item("100000"));
}

TEST_CASE("a line end that straddles two reads is one line end", "[io]") {
  std::istringstream input(std::string(65'535, 'a') + "\r\nb");
  LineReader reader(input, "in");
  CHECK(reader.next().value().size() == 65'535);
  CHECK(std::string(reader.next().value()) == "b");
  CHECK(reader.line_number() == 2);
  CHECK(!reader.next());
}

TEST_CASE("a matrix may have row labels, as any program writes them", "[io]") {
  const auto labels_of = [](const std::string& text) {
    const Problem problem = parse(text);
    return to_text(problem) + std::string(problem.label(0)) + '/' + std::string(problem.label(1));
  };
  for (const char* text :
       {"name,a,b\nx,1,0\ny z,0,1\n", "Rooms;;\n;a;b\nx;1;0\ny z;0;1\n;;\n",
        "\ta\tb\nx\t1.0\t0.0\ny z\t0.0\t1.0\n", "a b\n\"x\" 1 0\n\"y z\" 0 1\n"}) {
    INFO(text);
    CHECK(labels_of(text) == "a b\na\nb\nx/y z");
  }
  CHECK(labels_of(",a,b\n0,1,0\n1,0,1\n") == "a b\na\nb\n0/1");
  CHECK(labels_of("\"x, y\",1,0\nz,0,1\n") == "c1 c2\nc1\nc2\nx, y/z");
  CHECK(labels_of("a,b\n1,0\n0,1\n") == "a b\na\nb\n/");
}

}  // namespace dlx::test
