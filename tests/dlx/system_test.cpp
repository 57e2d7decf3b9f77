#include "support/catch.hpp"
#include "support/oracle.hpp"

#include "run/control_groups.hpp"

#include <dlx/threads.hpp>

#include <atomic>

namespace dlx::test {
namespace {

detail::ControlGroups groups_of(const Scratch& root,
                                const std::vector<std::pair<std::string, std::string>>& files) {
  for (const auto& [name, content] : files) {
    std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
    root.write(name, content);
  }
  return detail::ControlGroups(root.path(""));
}

}  // namespace

TEST_CASE("the tightest limits of a control group and its ancestors count", "[parts]") {
  const Scratch root;
  CHECK(!groups_of(root, {}).memory());
  CHECK(!groups_of(root, {}).cores());

  const auto unified = groups_of(root, {{"proc/self/cgroup", "0::/pod:1/job\n"},
                                        {"sys/fs/cgroup/pod:1/job/memory.max", "max\n"},
                                        {"sys/fs/cgroup/pod:1/job/memory.high", "3000\n"},
                                        {"sys/fs/cgroup/pod:1/memory.max", "5000\n"},
                                        {"sys/fs/cgroup/pod:1/job/cpu.max", "max 100000\n"},
                                        {"sys/fs/cgroup/pod:1/cpu.max", "250000 100000\n"}});
  CHECK(unified.memory() == 3000U);
  CHECK(unified.cores() == 3U);

  const Scratch old_root;
  const auto split =
      groups_of(old_root, {{"proc/self/cgroup", "4:memory:/a:b\n3:cpu,cpuacct:/c\n"},
                           {"sys/fs/cgroup/memory/a:b/memory.limit_in_bytes", "7000\n"},
                           {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n"},
                           {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
                           {"sys/fs/cgroup/cpu,cpuacct/c/cpu.cfs_quota_us", "50000\n"},
                           {"sys/fs/cgroup/cpu,cpuacct/c/cpu.cfs_period_us", "100000\n"}});
  CHECK(split.memory() == 7000U);
  CHECK(split.cores() == 1U);
}

TEST_CASE("threads finish before an exception of theirs is passed on", "[parts][threads]") {
  std::atomic<int> finished = 0;
  Threads threads;
  REQUIRE(threads.start([] { throw Error("from a thread"); }));
  REQUIRE(threads.start([&] { ++finished; }));
  CHECK(error_of([&] { threads.join(); }) == "from a thread");
  CHECK(finished == 1);
}

}  // namespace dlx::test
