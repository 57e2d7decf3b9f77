// The entry point for libFuzzer. DLX_FUZZ in the environment names the parser.
#include "fuzz/targets.hpp"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const parser = std::getenv("DLX_FUZZ");
  dlx::test::fuzz(parser != nullptr ? parser : "problem", std::string(data, data + size));
  return 0;
}
