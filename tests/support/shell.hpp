#pragma once

#include "bench/process.hpp"
#include "support/oracle.hpp"

namespace dlx::test {

/// Runs bash in `scratch`, with the programs just built first on the path.
inline bench::Outcome shell(const Scratch& scratch, const std::string& script,
                            const std::string& input = "") {
  return bench::run({"bash", "-c", R"(cd "$1" && PATH=$2:$PATH && set -o pipefail && eval "$3")",
                     "bash", scratch.path(""), DLX_BIN, script},
                    scratch.write("standard-input", input));
}

}  // namespace dlx::test
