#include "support/calls.hpp"

#include <fmt/format.h>

namespace dlx::test {

TEST_CASE("the commands for covers print what the manual says", "[program]") {
  const std::string two = "a b | x\na x:red |3\nb |1\na b |9\n";
  check_calls({
      {"dlx solve --forbid 2", two, "a x:red\nb\n"},
      {"dlx solve --all --numbers | sort", two, "0 1\n2\n"},
      {"dlx solve --limit 1 --force 2 --json", two,
       R"({"status":"found","cover":[2],"options":["a b"]})"
       "\n"
       R"({"status":"limit_reached","count":"1"})"
       "\n"},
      {"dlx solve", "a lonely\na\n", "", 1, "'lonely' is in no option"},
      {"dlx solve --numbers", "a | x\nx\na\n", "1\n", 0, "option 0 has no primary item"},
      {"dlx solve --json", "a \"<\x1b\na \"<\x1b\n",
       R"({"status":"complete","cover":[0],"options":["a \"<\u001b"]})"
       "\n"},
      {"dlx count --stats", two, "2\n", 0, "method=search"},
      {"dlx count --limit 2", two, "at least 2\n"},
      {"dlx count vast --json --stats", "",
       R"({"status":"complete","count":"2444888770250892795802079170816"})"
       "\n",
       0, "method=memo"},
      {"dlx count vast --no-memo --time-limit 0.05 | cut -c1-9", "", "at least \n", 3},
      {"dlx count --estimate | head -n 1", two, "about 2 covers, give or take 0\n"},
      {"dlx best --top 2", two, "4\na x:red\nb\n\n9\na b\n"},
      {"dlx best --maximize --numbers", two, "9: 2\n"},
      {"dlx best --force 0,2", two, "", 1, "no solution"},
      {"dlx sample -n 2 --numbers --forbid 0", two, "2\n2\n"},
      {"dlx convert --to dlx", two, two},
      {"cat >p; for i in 1 2 3; do dlx count p --part $i/3 --json; done | dlx merge", two, "2\n"},
  });
}

TEST_CASE("best starts from a cover in any form, and stops at a gap", "[program]") {
  std::vector<Call> calls{{"cat >p", "a b\na |2\nb |2\na b |3\n", ""}};
  for (const std::string form : {"", " --numbers", " --json"})
    calls.push_back(
        {"dlx best p --maximize --top 2" + form + " | dlx best p --start -", "", "3\na b\n"});
  calls.insert(calls.end(),
               {{"dlx best p --start - --gap 50% --numbers", "0 1\n", "at most 4: 0 1\n", 0,
                 "%; the bound is "},
                {"dlx best p --start - --gap 50 --json | cut -d, -f1", "0 1\n",
                 "{\"status\":\"limit_reached\"\n"},
                {"dlx best p --gap 0.1 --numbers", "", "3: 2\n", 0, "the gap is 0%"},
                {"dlx best p --gap -1", "", "", 2, "--gap: '-1' is not a percentage"},
                {"cat >s; dlx best p --start s", "\n0 2\n", "", 2,
                 "s:2: this is no cover to start from: item 'a'"},
                {"dlx best p --start -", "4\na\nc\n", "", 2,
                 "<stdin>:3: this is no cover to start from: there is no option 'c'"},
                {"dlx best p --start - --forbid 1", "0 1\n", "", 2, "option 1 is forbidden"},
                {"dlx best --start -", "", "", 2, "cannot both be standard input"}});
  check_calls(calls);
}

TEST_CASE("--why gives a conflict, and the argument if there is one", "[program]") {
  const std::string cycle = "a b c d\na b\nb c\na c\nd\n";
  std::string short_staffed =
      "5|d0 5|d1 5|d2 5|d3 5|d4 5|d5 0:4|n0 0:4|n1 0:4|n2 0:4|n3 0:4|n4 0:4|n5 0:4|n6\n";
  for (int pair = 0; pair < 42; ++pair)
    short_staffed += fmt::format("d{} n{}\n", pair / 7, pair % 7);
  check_calls({
      {"dlx solve --why", cycle, "a\nb\nc\n", 1,
       "multiple of 2, but a cover must weigh 3\n  weight 1: a b c"},
      {"dlx solve --why", "a b c | x y\na x\nb x\nc y\n", "a\nb\nx\n", 1, "weight -1: x"},
      {"dlx solve --why --force 0 --forbid 2,3", "a b | x\na x\nb x\nb\na\n",
       "b\nx\n--force 0\n--forbid 2\n", 1, "--force and --forbid leave"},
      {"dlx solve --why | wc -l", short_staffed, "13\n", 1,
       "6 items need 30 uses in all. Their options draw on 7 other items, which have room for only "
       "28\n  in need: d0 d1"},
      {"dlx solve --why --json", cycle,
       R"({"status":"complete","cover":null,"conflict":["a","b","c"],"forced":[],"forbidden":[],)"
       R"("weighed":["a","b","c"],"weights":[1,1,1],"needed":3,"modulus":2})"
       "\n",
       1},
      {"dlx solve --why --numbers", "a\na\n", "0\n"},
      {"dlx solve --why --all", cycle, "", 2, "--all"},
      {"dlx tile --board 14x14 --pieces - --emit >tees", "T any\n###\n.#.\n", ""},
      {"dlx solve tees --why --threads 1 --node-limit 10000 | grep -c -m 20 '^r'", "", "20\n", 3,
       "smallest conflict so far"},
      {"dlx sudoku solve --why", ".3...12.....42.1\n12.4.41..1434...\n",
       "r1c2=3 r2c2=1 r4c1=4\n1234341221434321\n", 1, ":1: no solution"},
      {"dlx sudoku solve --why --json", "11..............\n",
       R"({"status":"complete","grid":null,"conflict":["r1c1=1","r1c2=1"]})"
       "\n",
       1},
      {"dlx tile --board - --pieces dominoes --why --svg why.svg", ".##\n###\n###\n#..\n",
       "    1 -1\n 1 -1  1\n-1  1 -1\n 1\n", 1, "no placement weighs more than 0"},
      {"grep -o '>-1<' why.svg | wc -l", "", "4\n"},
      {"dlx tile --board 1x2 --pieces dominoes --why", "", "D D\n"},
  });
}

TEST_CASE("symmetries are printed, and covers counted up to them", "[program]") {
  const std::string path = "a b c\na b\nb c\na\nc\n";
  check_calls({
      {"dlx symmetry --force 0", path, "1\n"},
      {"dlx symmetry", "a | x\na x:red\na x:blue\n", "2\n(x:red x:blue)\n"},
      {"dlx symmetry", "a\na\na\n", "2\noptions (0 1)\n"},
      {"dlx symmetry --json", path,
       R"({"status":"complete","order":"2"})"
       "\n"
       R"({"status":"found","from":["a","c"],"to":["c","a"],"options":[1,0,3,2]})"
       "\n"},
      {"dlx symmetry vast --time-limit 0", "", "unknown\n", 3},
      {"dlx solve --all --numbers --up-to-symmetry", path, "0 3\n"},
      {"dlx count --up-to-symmetry --part 1/2", path, "", 2, "excludes"},
      {"dlx queens 8 --emit | dlx count --up-to-symmetry", "", "12\n"},
  });
}

TEST_CASE("--by sorts the covers into bins", "[program]") {
  const std::string problem = "a b\na |2\nb |-5\na b |1\na b |1\n";
  check_calls({
      {"dlx count --by option --forbid 3", problem, "0 1\n1 1\n2 1\n3 0\n"},
      {"dlx count --by size", problem, "1 2\n2 1\n"},
      {"dlx count --by cost --no-memo", problem, "-3 1\n1 2\n"},
      {"dlx count --by size --json --force 0", problem,
       R"({"status":"complete","size":2,"count":"1"})"
       "\n"},
      {"dlx count --by cost --json", "a b\na\n",
       R"({"status":"complete","cost":null,"count":"0"})"
       "\n"},
      {"dlx queens 14 --emit | dlx count --by size --node-limit 100", "", "unknown\n", 3},
      {"dlx count --by size --limit 2", problem, "", 2, "--limit"},
  });
}

TEST_CASE("verify reads covers in every form that is printed", "[program]") {
  std::vector<Call> calls{{"cat >p", "a b | x\na x:red |3\nb |1\nb |1\na b |9\n", ""}};
  for (const std::string command : {"solve --limit 2", "best --top 2", "sample -n 2"}) {
    for (const auto* form : {"", " --numbers", " --json"})
      calls.push_back({"dlx " + command + " p" + form + " | dlx verify p", "", "valid\nvalid\n"});
  }
  calls.insert(
      calls.end(),
      {{"dlx verify p", "0 1\n\n0 3\n9\n",
        "valid\nitem 'a' is in 2 options, not 1\nthere is no option 9\n", 1},
       {"dlx verify p", "at most 5: 0 1\n", "the cost is 4, not 5\n", 1},
       {"dlx verify p", "x:red  a\r\nb\r\n\r\nb\r\nc\r\n", "valid\nthere is no option 'c'\n", 1},
       {"dlx verify p --json", "0\n",
        R"({"status":"complete","valid":false,"item":"b","error":"item 'b' is in 0 options, not 1"})"
        "\n",
        1},
       {"dlx verify p --numbers", "0 1\nb\n", "", 2,
        "<stdin>:2: this is not a line of option numbers"},
       {"dlx verify p", "{\"cover\":[0,1]}\n{\"cover\":[-1]}\n", "", 2,
        "<stdin>:2: this is no JSON object"},
       {"dlx verify p", "", "", 2, "no cover to check"},
       {"cat >e; dlx solve e --numbers --forbid 0 | dlx verify e", "0:1|a\na\n", "valid\n"},
       {"cat >n; dlx best n | dlx verify n", "5 6 7\n5 |2\n6 7 |3\n", "valid\n"},
       {"cat >m; echo 1 | dlx verify m", "0 1 2\n1\n0 1 2\n", "", 2, "pass --numbers"},
       {"dlx solve n --numbers | dlx verify n", "", "valid\n"}});
  check_calls(calls);
}

TEST_CASE("a signal ends the program while it builds a problem", "[program]") {
  check_calls({{"mkfifo in; dlx convert in --to lp & exec 3>in; kill -TERM $!; wait $!", "", "", 3,
                "stopped while reading"}});
}

TEST_CASE("the commands for grids print what the manual says", "[program]") {
  const std::string empty = std::string(81, '.') + '\n';
  const std::string clash = "1..1" + empty.substr(4);
  check_calls({
      {"dlx score", empty + clash + empty.substr(1) + empty, "2906\n-1\ninvalid\n2906\n", 2,
       "<stdin>:2: r1c1 and r1c4"},
      {"dlx score nowhere - --minimize --top 2", empty, "2794 2794\n", 2, "nowhere: cannot read"},
      {"dlx score --method rows --minimize --node-limit 1000 | cut -c1-8", empty, "at most \n", 3},
      {"dlx score --method bitmask --node-limit 5", empty, "unknown\n", 3},
      {"yes 1 | head -n 81 >w; dlx score --weights w", empty, "405\n"},
      {"dlx score --weights w", "................\n", "invalid\n", 2, "81 weights"},
      {"dlx score target --method dlx --stats >/dev/null", "", "", 0, "completions="},
      {"dlx compare --node-limit 9000 | grep -c -e stopped -e 2906", empty, "5\n"},
      {"dlx score target --svg picture >/dev/null; grep -c '<text' picture", "", "82\n"},
      {"dlx score target --svg /dev/full >/dev/null", "", "", 2, "cannot write"},
      {"dlx sudoku solve", "1234341221434...\n" + clash, "1234341221434321\nno solution\n", 1},
      {"dlx sudoku solve --node-limit 1", clash + empty, "no solution\nstopped\n", 3},
      {"dlx sudoku count --box 1x4", "................\n", "576\n"},
      {"dlx sudoku emit --rules diagonal | dlx count", "................\n", "48\n"},
      {"dlx sudoku generate -n 2 --seed 1 --size 4", "", "......43.1..3..1\n.2....2.3......4\n"},
      {"for size in 6 12 16 25; do dlx sudoku generate -n 2 --seed 3 --size $size --clues 30; done "
       "| cksum",
       "", "2042345687 2130\n"},
      {"dlx sudoku generate --seed 3 --size 16 --symmetric --rules diagonal | cksum", "",
       "461895895 257\n"},
      {"dlx sudoku generate --seed 1", "",
       "...1....2.42..7...1...4....9.....27...72...4.....38.6..9.48...1.6.......7.53.....\n"},
  });
}

TEST_CASE("a search can be compared, traced and drawn", "[program]") {
  const std::string small = "1.....2..3......\n";
  const std::string two = "a b | x\na x:<r> |3\nb |1\na b |9\n";
  check_calls({
      {"dlx compare target target | awk '$1 == \"links\" { print $2, $3 == $7 + $8, $6 }'", "",
       "2864 1 3376\n2864 1 3376\n- 1 6752\n"},
      {"dlx compare target --json | grep -c '\"ratio\":.*\"completions\":3376,\"guesses\":'", "",
       "4\n"},
      {"dlx compare --format dlx --svg chart | awk '$2 == 2 { print $1, $6 }'; grep -c "
       "'>bit-rows<' chart",
       two, "links 2\nbit-rows 2\ndefault 2\n2\n"},
      {"dlx compare --format dlx vast --time-limit 0.05 | awk '$1 == \"links\" { print $2, $3 }'",
       "", "stopped -\n"},
      {"dlx solve --all --numbers --trace --tree tree 2>&1 >/dev/null; grep -c '0: a "
       "x:&#60;r&#62;' tree",
       two,
       "choose item a, which has 2 options\nguess 0: a x:<r>\n choose item b, which has 1 option\n "
       "forced 1: b\n  cover\nguess 2: a b\n cover\n1\n"},
      {"dlx solve vast --limit 2 --trace 2>&1 >/dev/null | grep -c 'cover$'", "", "2\n"},
      {"dlx solve --trace", "a b c\na b\nb c\n", "", 1, " dead end: item c has no option"},
      {"dlx score --method links --trace", small, "250\n", 0,
       "     choose 1 in row 3, which has 1 cell\n     forced r3c3=1\n"},
      {"dlx score --method rows --trace", small, "250\n", 0,
       "choose cell r1c2, which has 2 digits\nguess r1c2=2\n"},
      {"dlx score target --method bitmask --tree tree; grep -c 'The first 300 nodes' tree", "",
       "2864\n1\n"},
      {"dlx score --trace", small, "", 2, "add --method links"},
      {"dlx score target --method links --tree target", "", "", 2, "would overwrite"},
      {"dlx score target --top 3 --svg picture --json | grep -oE '[1-9]{81}' | sort -u | wc -l; "
       "grep -c '>score 2864<' picture",
       "", "3\n3\n"},
      {"dlx score target --top 3 --show | grep -c '^score 2864$'", "", "2\n"},
      {"dlx sudoku emit target --weights rings | dlx best --maximize --numbers | cut -d: -f1", "",
       "2864\n"},
      {"seq 16 >w; dlx sudoku emit target --weights w", "", "", 2, "w: 16 weights do not suit"},
      {"dlx convert --to dlx --force 1 --forbid 2 | dlx solve --all --numbers", two, "0 1\n"},
      {"dlx convert --to dlx --force 2 --forbid 2 | dlx count", two, "0\n"},
      {"dlx convert --to lp --forbid 3", two, "", 2, "no option 3"},
      {"for seed in 1 2 1; do dlx count vast --estimate --node-limit 500 --seed $seed --json; done "
       "| sort -u | wc -l",
       "", "2\n", 3},
  });
}

TEST_CASE("a batch keeps its order on any number of threads", "[program]") {
  check_calls(
      {{"dlx sudoku generate -n 3000 --seed 2 --clues 40 --threads 1 >a && dlx sudoku generate -n "
        "3000 --seed 2 --clues 40 --threads 4 | cmp - a &&"
        "dlx sudoku solve a --threads 1 >b && dlx sudoku solve a --threads 4 | cmp - b && wc -l <b",
        "", "3000\n"}});
}

TEST_CASE("a puzzle is answered before the next is written", "[program]") {
  check_calls({{R"(coproc dlx sudoku count
                   echo ................ >&"${COPROC[1]}"; read -r -t 20 first <&"${COPROC[0]}"
                   printf '1234\n....\n....\n....\n' >&"${COPROC[1]}"; read -r -t 20 second <&"${COPROC[0]}"
                   pid=$COPROC_PID; kill -TERM "$pid"; wait "$pid"; echo "$first $second $?")",
                "", "288 12 3\n"}});
}

TEST_CASE("the puzzle commands print what the manual says", "[program]") {
  check_calls({
      {"dlx queens 4 --all --up-to-symmetry", "", ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"},
      {"dlx queens 3", "", "", 1},
      {"dlx queens 6 --emit | dlx count", "", "4\n"},
      {"dlx tile --board 1x4 --pieces dominoes", "", "a a b b\n"},
      {"dlx tile --board 5x5 --pieces dominoes --count", "", "0\n", 0, "the board has 25"},
      {"dlx graph match", "a b\nb c\nc d\n", "a b\nc d\n"},
      {"dlx graph color - --colors 2 --count", "a b\n", "2\n"},
  });
}

TEST_CASE("bad usage and sizes past a limit are exit 2", "[program]") {
  std::vector<Call> calls;
  for (const auto* arguments : {"",
                                "frobnicate",
                                "count --nonsense",
                                "count --threads 0",
                                "count --limit -1",
                                "count --time-limit nan",
                                "count --memory-limit 5X",
                                "count --part 3/2",
                                "count --engine fast",
                                "count --force x",
                                "count --limit 2 --checkpoint c",
                                "count .",
                                "count /dev/zero",
                                "score /dev/zero",
                                "convert",
                                "queens 1000000000",
                                "queens 8 --emit --up-to-symmetry",
                                "tile --board 100000x100000 --pieces soma",
                                "sudoku generate --size 10000",
                                "sudoku generate --clues 82",
                                "sudoku"}) {
    calls.push_back({std::string("dlx ") + arguments, "a\na\n", "", 2, "dlx: "});
  }
  check_calls(calls);
}

TEST_CASE("a closed pipe ends the program quietly, and a full disk is exit 2", "[program]") {
  check_calls({
      {"dlx solve vast --all 2>errors | head -n 1 >/dev/null; cat errors", "", ""},
      {"trap '' PIPE; dlx solve vast --all 2>errors | head -n 1 >/dev/null; cat errors", "", ""},
      {"dlx solve vast --all >/dev/full", "", "", 2, "No space left"},
      {"dlx score target >/dev/full", "", "", 2, "No space left"},
      {"dlx convert vast --to lp >/dev/full", "", "", 2, "cannot write"},
      {"dlx --help >/dev/full", "", "", 2, "cannot write"},
      {"dlx count vast --no-memo --checkpoint c --node-limit 9 >/dev/null; cp c good; trap '' XFSZ;"
       "(ulimit -f 0; dlx count vast --no-memo --checkpoint c --node-limit 9 2>&1; echo $?) | "
       "grep -c -e '^2$' -e 'too large. The last good one is kept'; cmp c good; echo c*",
       "", "2\nc\n"},
  });
}

TEST_CASE("no output replaces an input, and a link stays a link", "[program]") {
  check_calls({
      {"cp target mine; dlx score mine --svg ./mine; echo $?; cmp mine target", "", "2\n", 0,
       "--svg would overwrite this input"},
      {"ln mine hard; dlx sudoku solve --svg hard <mine; echo $?; cmp mine target", "", "2\n"},
      {"echo '##' >board; dlx tile --board board --pieces dominoes --svg board; cat board", "",
       "##\n"},
      {"cat >p; dlx count p --checkpoint p; echo $?; cat p", "a\na\n", "2\na\na\n"},
      {"mkdir far; ln -s far/saved link; echo mine >far/saved.dlx-new; dlx count p --checkpoint "
       "link;"
       "readlink link; cat far/saved.dlx-new; grep -c dlx-checkpoint far/saved",
       "", "1\nfar/saved\nmine\n1\n"},
  });
}

TEST_CASE("doubts and hints go to standard error", "[program]") {
  check_calls({
      {"dlx graph color --colors 2 --count", "4 2\n1 2\n2 3\n", "", 2,
       "pass --no-header or --header"},
      {"dlx graph color --colors 2 --count --header 2>&1", "4 2\n1 2\n2 3\n", "4\n"},
      {"dlx count --no-header 2>&1", "2 3\n2 3\n2\n3\n2 3\n", "3\n"},
      {"dlx convert --to knuth", "0:2|a\na |5\n", "0:1|a\na\n", 0, "the costs are left out"},
      {"dlx cuont", "", "", 2, "did you mean 'dlx count'?"},
      {"dlx sudoku slove", "", "", 2, "did you mean 'dlx sudoku solve'?"},
  });
}

TEST_CASE("JSON repeats as a string each integer that a reader may round", "[program]") {
  check_calls(
      {{"dlx best --json --numbers", "a\na |9007199254740993\n",
        R"({"status":"complete","cover":[0],"cost":9007199254740993,"cost_exact":"9007199254740993",)"
        R"("bound":9007199254740993,"bound_exact":"9007199254740993"})"
        "\n"},
       {"dlx best --json | grep -c exact", "a\na |9007199254740991\n", "0\n", 1}});
}

// Each thread asks for a stack of the first size, and none fits in the second.
TEST_CASE("work goes on without the threads that the system refuses", "[slow]") {
  const std::string limits = "ulimit -s 4000000 -v 1000000; ";
  check_calls({
      {limits + "dlx queens 13 --count --threads 4", "", "73712\n"},
      {limits + "dlx tile --board 18x18 --pieces dominoes --count --threads 4 | cut -c1-9", "",
       "548943583\n"},
      {limits + "dlx sudoku generate -n 900 --threads 4 | dlx sudoku count --threads 4 | uniq -c",
       "", "    900 1\n"},
  });
}

TEST_CASE("a second signal ends a program that is blocked on its output", "[program]") {
  check_calls({{R"(mkfifo pipe; exec 3<>pipe; dlx solve vast --all >pipe & pid=$!
                   read -r <&3; sleep 0.5; for _ in {1..100}; do kill -TERM $pid || break; sleep 0.2; done
                   kill -KILL $pid; wait $pid)",
                "", "", 3}});
}

TEST_CASE("a count survives signals at random moments", "[slow]") {
  check_calls(
      {{R"sh(dlx queens 14 --emit >q; RANDOM=1; signals=(KILL TERM INT); engines=(links links auto simd); stops=0
                   while ((stops < 100)); do
                     rm -f c
                     until timeout --preserve-status --foreground -s "${signals[RANDOM % 3]}" "0.0$((1 + RANDOM % 3))$((RANDOM % 10))" \
                         dlx count q --checkpoint c --engine "${engines[RANDOM % 4]}" --threads $((1 + RANDOM % 3)) >out; do
                       (($? != 2 && ++stops < 5000)) || exit 1
                     done
                     cat out
                   done | sort -u)sh",
        "", "365596\n"}});
}

TEST_CASE("running out of memory is a message", "[slow]") {
  check_calls({{"ulimit -v 100000; dlx queens 1000 --threads 1", "", "", 3, "out of memory"}});
}

TEST_CASE("the benchmark compares answers as well as times", "[program]") {
  check_calls({
      {"dlx-bench --runs 1 --dlx 'dlx score {}' --peer 'dlx score --method bitmask' target | grep "
       "-c -e '^target' -e '^geometric'",
       "", "2\n"},
      {"dlx-bench --runs 1 --dlx 'dlx score' --peer 'dlx score --minimize' target >/dev/null", "",
       "", 1, "not what the first run gave"},
  });
}

TEST_CASE("the benchmark's families have their known counts", "[program]") {
  check_calls({{"dlx-families langford 7 | dlx count", "", "52\n"},
               {"dlx-families latin 5 | dlx count", "", "1344\n"},
               {"dlx-families transversals 7 | dlx count", "", "133\n"},
               {"dlx-families regular-graphs 6 3 | dlx count", "", "70\n"},
               {"dlx-families domination 5 3 | dlx count", "", "186\n"},
               {"dlx-families colorings 4 6 5 1 | dlx count", "", "120\n"},
               {"dlx-families roster 4 2 1 1 | dlx count", "", "86\n"},
               // The board that the tiles were cut from, in its four turns.
               {"dlx-families edge-matching 3 50 1 | dlx count", "", "4\n"},
               {"dlx-families latin 0", "", "", 2, "latin ORDER"}});
}

TEST_CASE("the examples run", "[program]") {
  check_calls({{"example-first | sort", "", "Ada \nBo Cy \n"},
               {"example-crossword | tail -n 1", "", "4 crosswords\n"},
               {"example-roster | tail -n 1", "", "cost 18\n"}});
}

}  // namespace dlx::test
