#include "support/catch.hpp"
#include "support/oracle.hpp"

#include "fuzz/targets.hpp"

namespace dlx::test {

TEST_CASE("the fuzzers' inputs are accepted or refused as their names say", "[fuzz]") {
  std::size_t inputs = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(DLX_TESTS "/fuzz/inputs")) {
    if (entry.is_directory()) continue;
    const std::filesystem::path& path = entry.path();
    INFO(path.string());
    CHECK(fuzz(path.parent_path().filename().string(), read_file(path.string())) ==
          path.filename().string().starts_with("good"));
    ++inputs;
  }
  CHECK(inputs > 10);
}

}  // namespace dlx::test
