#include "support/catch.hpp"
#include "support/oracle.hpp"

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
        "3 2\n2:3|a b | x\na x:red |-7\na b\n", "<2:3|a\nb>[x] a x:red |-7; a\nb"}) {
    CAPTURE(text);
    CHECK(to_text(parse(text)) == clean);
  }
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
      {"a\na:red\n", "in:2: primary item 'a' has a color"},
      {"a | x\na x:\n", "in:2: item 'x' has an empty color"},
      {"a\na |1.5\n", "in:2: '|1.5' is not a cost"},
      {"a\na |1 |2\n", "in:2: this option has two costs"},
      {"< a b\n", "in:1: the list of items never ends"},
      {"1,0,1\n0,1,0\n0,1\n", "in:3: this row has 2 values, not 3"},
      {"1,0,1\n0,1,0\n0,2,0\n", "in:3: '2' is in a matrix row"},
      {"a,b,c\n1,,1\n", "in:2: this row has an empty cell"},
      {"a,b,c\n1,0,yes\n0,1,no\n", "in:2: 'yes' is in a matrix row"},
      {"name,a,b\nx,1,0\ny,0,1\n", "in:2: 'x' is in a matrix row; write 0 or 1, remove any column"},
      {"name\ta\tb\nx\t1\t0\ny\t0\t1\n", "in:2: 'x' is in a matrix row"},
      {",a,b\n0,1,0\n1,0,1\n", "in:1: column 1 has no name"},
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

}  // namespace dlx::test
