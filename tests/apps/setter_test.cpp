#include "support/calls.hpp"

namespace dlx::test {

TEST_CASE("the setter's commands print what the manual says", "[program]") {
  const std::string three = "123434..2.......\n";
  const std::string clash = "11..............\n";
  const std::string unique = "12.4.41..1434...\n";
  check_calls({
      {"dlx sudoku solve --all | wc -l", three + unique, "5\n"},
      {"dlx sudoku solve --limit 2 --json | tail -n 1", three,
       R"({"status":"limit_reached","count":"2"})"
       "\n"},
      {"dlx sudoku solve --all", clash, "no solution\n", 1, "r1c1 and r1c2 are both 1"},
      {"dlx sudoku solve --all --node-limit 5 | tail -n 1", std::string(81, '.'), "stopped\n", 3},
      {"dlx sudoku spare", three + clash,
       "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r2c1=3 r2c2=4\nno solution\n", 1},
      {"dlx sudoku generate | dlx sudoku spare --json", "",
       R"({"status":"complete","spare":[]})"
       "\n"},
      {"dlx sudoku generate | dlx sudoku candidates | dlx sudoku count", "", "1\n"},
      {"dlx sudoku rate", unique + three + clash,
       "easy hidden single\nmultiple solutions\nno solution\n", 1},
      {"dlx sudoku rate --json", three,
       R"({"status":"complete","solutions":2,"level":null,"technique":null})"
       "\n",
       1},
      {"dlx sudoku count --rules anti-king", "1....1.1........\n", "0\n", 0,
       "r1c1 and r2c2 are both 1"},
      {"dlx sudoku count --rules windoku", std::string(36, '.') + '\n' + unique, "invalid\n0\n", 2,
       ":1: windoku needs"},
      {"dlx sudoku count --rules diagonal,fortress", unique, "", 2, "'fortress' is no rule"},
      {"dlx sudoku emit --rules diagonal,windoku | dlx count", "................\n", "48\n"},
      {"dlx sudoku solve --why --rules anti-king", unique, "no solution\n", 1, "the rules alone"},
      {"dlx score --rules diagonal", "1234............\n", "250\n"},
      {"dlx score --rules diagonal --method bitmask", unique, "invalid\n", 2, "only plain Sudoku"},
      {"dlx sudoku generate -n 3 --size 4 --difficulty hard --threads 1", "", "stopped\n", 3,
       "no such puzzle"},
      {"dlx sudoku generate --unique --clues 17 --time-limit 0.05", "", "stopped\n", 3,
       "raise the limit"},
      {"dlx sudoku generate --kind killer --symmetric", "", "", 2, "no givens"},
      {"dlx sudoku generate -n 13 --size 4 --svg p.svg >/dev/null; echo p*", "",
       "p-2.svg p-3.svg p-answers-2.svg p-answers.svg p.svg\n", 0,
       "the answers are in p-answers.svg"},
      {"grep -c 1f4fb8 p.svg p-answers-2.svg | sed 's/:[1-9].*/:some/'", "",
       "p.svg:0\np-answers-2.svg:some\n"},
  });
}

TEST_CASE("pictures show each rule", "[program]") {
  const std::string puzzle =
      R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"diagonal-":true,)"
      R"("killercage":[{"cells":["R1C3","R1C4"],"value":"7"}],"odd":[{"cell":"R1C1"}],)"
      R"("thermometer":[{"lines":[["R1C1","R2C1"]]}],"xv":[{"cells":["R4C1","R4C2"],"value":"V"}],)"
      R"("arrow":[{"cells":["R2C2"],"lines":[["R2C2","R2C3","R2C4"]]}],"ratio":[{"cells":["R3C4","R4C4"]}]})";
  check_calls({
      {"dlx sudoku candidates --show --svg p.svg | tail -n +2", puzzle, R"(\=======+7======+
#(.)  . # .   . #
# ^ \   +-------+
# .  {.}~ . ~ . #
+.......\.......+
# .   . : .   . #
#       :   \ * #
# . V . : .   . #
+=======+=======\
| - cage   : . box   # = both
( ) odd
thermometer: r1c1 r2c1
V sum 5
arrow: r2c2 = r2c3 r2c4
* ratio 2
)",
       1},
      {"for mark in dasharray '>7<' '>V<' 'M0 0L160 160' 'width=\"33\"' 'width=\"11\"' 'r=\"5\"'; "
       "do "
       "grep -q \"$mark\" p.svg || echo \"$mark\"; done",
       "", ""},
  });
}

TEST_CASE("a setter sees which marks matter, and gets the puzzle out again", "[program]") {
  const auto puzzle = [](const std::string& rest) {
    return R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],)" + rest +
           "}\n";
  };
  const auto cages = [&](const std::string& second) {
    return puzzle(
        R"("killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R1C4"],"value":")" +
        second + R"("},{"cells":["R4C3","R4C4"],"value":"5"}])");
  };
  const std::string titled = puzzle(
      R"("title":"Caf\u00e9 <b> \ud83d\ude00","author":"A & B","sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R1C0"}])");
  const std::string drawn =
      R"("ruleset":"Lines are renbans.","renban":[{"lines":[["R1C1","R1C2","R1C3"]]}],"line":[{"lines":[["R1C2",)";
  check_calls({
      {"dlx sudoku solve --why", cages("4"), "r1c1 r1c3\n", 1,
       "  cage:r1c1,r1c2=3\n  cage:r1c3,r1c4=4\n"},
      {"dlx sudoku spare --json", cages("7"),
       R"({"status":"complete","spare":[],"marks":["cage:r1c1,r1c2=3","cage:r1c3,r1c4=7"]})"
       "\n"},
      {"dlx sudoku solve --why --show | grep -c '!.!.*!.!'", "1.3.3.1.21434321\n", "4\n", 0,
       "differ in r1c2 r1c4 r2c2 r2c4"},
      {"dlx sudoku print --to link | dlx sudoku print | sed -n '1p;/^sand/p'", titled,
       "Caf\u00e9 <b> \U0001F600, by A & B\nsandwich: 0 from r1c2 to r4c2\n"},
      {"dlx sudoku print --svg p.svg >/dev/null; grep -c '&#60;b&#62;' p.svg", titled, "1\n"},
      {"dlx sudoku print --to fpuzzles >a; dlx sudoku print --to fpuzzles a | cmp - a", titled, ""},
      {"dlx sudoku generate --seed 1 --size 6 --box 3x2 --kind killer --rules anti-king --to link "
       "| dlx sudoku count",
       "", "1\n"},
      {"dlx sudoku print --rules diagonal,windoku --to fpuzzles | dlx sudoku count",
       "................\n", "48\n"},
      {"dlx sudoku print --rules non-consecutive --to link",
       puzzle(R"("ratio":[{"cells":["R1C1","R1C2"]}])"), "invalid\n", 2, "beside dots"},
      {"dlx sudoku count", puzzle(drawn + R"("R1C1"]]}])"), "144\n"},
      {"dlx sudoku count", puzzle(drawn + R"("R2C2"]]}])"), "invalid\n", 2, "may stand for a rule"},
      {"dlx sudoku count", puzzle(R"("xsum":[{"cell":"R0C0","value":"3"}])"), "invalid\n", 2,
       "looks along no row or column"},
  });
}

TEST_CASE("classes go by rotations alone, or by a group of one's own", "[program]") {
  const std::string square = "a b c d\na b\nb c\nc d\nd a\na\nb\nc\nd\n";
  const auto with = [](const std::string& lines) {
    return "printf '" + lines + "' >g; dlx count --symmetries g";
  };
  check_calls({
      {"dlx tile --board 3x20 --pieces pentominoes --count --up-to-symmetry --rotations-only", "",
       "4\n"},
      {"dlx tile --board 3x1x20 --pieces pentominoes --count --up-to-symmetry --rotations-only", "",
       "4\n"},
      {with("# A half turn\\r\\n(a c) (b, d)\\r\\n"), square, "5\n"},
      {with("(a b c d)"), square, "3\n"},
      {with("1"), square, "7\n"},
      {"cat >p; dlx symmetry p >g; dlx count p --symmetries g", square, "3\n"},
      {"cat >p; dlx symmetry p >g; dlx solve p --all --numbers --symmetries g | wc -l",
       "(a) b | s\n(a) s:x\n(a) s:y\nb s:x\nb s:y\nb s:x\nb s:y\n", "1\n"},
      {with("(a c)\\n(a b)"), square, "", 2, "g:2: this is no symmetry"},
      {with("options (0 4)"), square, "", 2, "g:1: this is no symmetry"},
      {with("(a b)"), "a 0:1|b\na\nb\n", "", 2, "g:1: this is no symmetry"},
      {with("(a e)"), square, "", 2, "g:1: 'e' is not in the problem"},
      {with("(a c"), square, "", 2, "no closing bracket"},
  });
}

}  // namespace dlx::test
