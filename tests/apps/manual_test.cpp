#include "support/catch.hpp"
#include "support/shell.hpp"

#include <dlx/fields.hpp>

#include <sstream>

namespace dlx::test {
namespace {

/// As a whole word, since `--all` is also the start of `--all-rows`.
bool has_flag(const std::string& text, const std::string& flag) {
  for (auto at = text.find(flag); at != std::string::npos; at = text.find(flag, at + 1)) {
    const char next = text[at + flag.size()];
    if (next != '-' && (next < 'a' || next > 'z')) return true;
  }
  return false;
}

}  // namespace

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
    CHECK(has_flag(manual, flag));
    CHECK(has_flag(man_page, flag));
  }
  CHECK(seen > 30);
  seen = 0;
  std::istringstream described(
      shell(scratch, "grep -oE -- '--[a-z][a-z-]*' " + scratch.write("page", man_page)).output);
  for (std::string flag; described >> flag; ++seen) {
    INFO(flag);
    CHECK((flag == "--version" || contains(flags.str(), flag + '\n')));
  }
  CHECK(seen > 30);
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
  const auto check_each = [&](const std::string& words, const std::string& command) {
    const std::vector<std::string> names = split_fields(trim(complete(words + " ''")));
    CHECK(names.size() > 2);
    for (const std::string& name : names) CHECK(shell(scratch, command + name).exit == 0);
  };
  check_each("score --rules", "printf %081d 0 | dlx sudoku solve --rules ");
  check_each("tile --pieces", "dlx tile --pieces ");
}

}  // namespace dlx::test
