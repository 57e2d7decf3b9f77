#include "count/memory_budget.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

namespace dlx::detail {
namespace {

/// The least of the machine's memory, the limits on the process, and those of its control groups.
std::uint64_t memory_allowed() {
  auto allowed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                 static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0)
      allowed = std::min<std::uint64_t>(allowed, limit.rlim_cur);
  }
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool is_unified = line.starts_with("0::");
    if (!is_unified && line.find(":memory:") == std::string::npos) continue;
    for (std::string group = line.substr(line.rfind(':') + 1) + '/';
         group.find('/') != std::string::npos;) {
      group.erase(group.rfind('/'));
      std::ifstream file(is_unified ? "/sys/fs/cgroup" + group + "/memory.max"
                                    : "/sys/fs/cgroup/memory" + group + "/memory.limit_in_bytes");
      if (std::uint64_t limit = 0; file >> limit) allowed = std::min(allowed, limit);
    }
  }
  return allowed;
}

/// The rest is for the program, the problem, and blocks that the allocator has not yet given back.
std::int64_t share_for_tables(std::uint64_t limit) {
  constexpr std::int64_t program = 8 << 20;
  const auto bytes = static_cast<std::int64_t>(std::min(limit, std::uint64_t{1} << 60));
  return std::max(bytes / 3 * 2 - program, bytes / 8);
}

}  // namespace

MemoryBudget::MemoryBudget(std::optional<std::uint64_t> process_limit)
    : left_(share_for_tables(process_limit ? *process_limit : memory_allowed() / 2)) {}

void MemoryBudget::take(std::size_t bytes) {
  if ((left_ -= static_cast<std::int64_t>(bytes)) >= 0) return;
  give_back(bytes);
  throw Exhausted();
}

}  // namespace dlx::detail
