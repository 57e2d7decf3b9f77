#pragma once

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace dlx::test {

struct Call {
  std::string script;
  std::string input;
  std::string output;
  int exit = 0;
  std::string in_errors{};
};

/// They run one after another in a folder that has the problem "vast" and the grid "target".
inline void check_calls(const std::vector<Call>& calls) {
  const Scratch scratch;
  shell(scratch, "dlx tile --board 16x16 --pieces dominoes --emit >vast; cp '" DLX_TESTS
                 "/../apps/examples/target.txt' target");
  for (const Call& call : calls) {
    const auto outcome = shell(scratch, call.script, call.input);
    INFO(call.script << '\n' << outcome.errors);
    CHECK(outcome.output == call.output);
    CHECK(outcome.exit == call.exit);
    CHECK(contains(outcome.errors, call.in_errors));
  }
}

}  // namespace dlx::test
