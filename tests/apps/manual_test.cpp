#include "support/catch.hpp"
#include "support/shell.hpp"

#include <sstream>

namespace dlx::test {

TEST_CASE("the commands that the manual shows print what it shows", "[manual]") {
  const Scratch scratch;
  std::filesystem::create_directory_symlink(DLX_TESTS "/../apps", scratch.path("apps"));
  std::istringstream pages(
      shell(scratch, "cat '" DLX_TESTS "'/../README.md '" DLX_TESTS "'/../docs/*.md").output);
  std::vector<std::pair<std::string, std::string>> examples;
  bool in_console = false;
  for (std::string line; std::getline(pages, line);) {
    if (line.starts_with("```")) {
      in_console = line == "```console";
    } else if (in_console && line.starts_with("$ ")) {
      examples.emplace_back(line.substr(2), "");
    } else if (in_console) {
      examples.back().second += line + '\n';
    }
  }
  REQUIRE(examples.size() > 10);
  for (const auto& [command, output] : examples) {
    INFO(command);
    CHECK(shell(scratch, command).output == output);
  }
}

TEST_CASE("the help, the manual and the man page have the same flags", "[manual]") {
  const Scratch scratch;
  const std::string manual =
      read_file(DLX_TESTS "/../docs/commands.md") + read_file(DLX_TESTS "/../docs/puzzles.md") +
      read_file(DLX_TESTS "/../docs/sudoku.md") + read_file(DLX_TESTS "/../docs/planning.md");
  const std::string man_page =
      shell(scratch, R"(sed 's/\\-/-/g' ')" DLX_TESTS "/../apps/manual/dlx.1'").output;
  std::istringstream flags(
      shell(
          scratch,
          R"(for command in score compare solve count best sample symmetry verify convert merge 'sudoku '{solve,count,candidates,spare,rate,generate,emit} \
                                                 plan tile queens 'graph '{color,match}; do dlx $command --help; done | grep -oE -- '--[a-z-]+' | sort -u)")
          .output);
  std::size_t seen = 0;
  for (std::string flag; flags >> flag; ++seen) {
    INFO(flag);
    CHECK(contains(manual, flag));
    CHECK(contains(man_page, flag));
  }
  CHECK(seen > 30);
  std::istringstream described(
      shell(scratch, "grep -oE -- '--[a-z][a-z-]*' " + scratch.write("page", man_page)).output);
  for (std::string flag; described >> flag;) {
    INFO(flag);
    CHECK((flag == "--version" || contains(flags.str(), flag + '\n')));
  }
}

TEST_CASE("bash completes commands, flags and choices", "[manual]") {
  const Scratch scratch;
  const auto complete = [&](const std::string& words) {
    return shell(scratch,
                 ". '" DLX_TESTS "/../apps/manual/completion.bash'; COMP_WORDS=(dlx " + words +
                     "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _dlx; echo ${COMPREPLY[@]}")
        .output;
  };
  CHECK(complete("co") == "compare count convert\n");
  CHECK(complete("sudoku g") == "generate\n");
  CHECK(complete("count --no") == "--no-header --no-memo --node-limit\n");
  CHECK(complete("sudoku solve --engine ''") == "auto links simd\n");
  std::istringstream names(complete("score --rules ''"));
  for (std::string name; names >> name;)
    CHECK(shell(scratch, "printf %081d 0 | dlx sudoku solve --rules " + name).exit == 0);
  names = std::istringstream(complete("tile --pieces ''"));
  for (std::string name; names >> name;)
    CHECK(shell(scratch, "dlx tile --pieces " + name).exit == 0);
}

}  // namespace dlx::test
