#include "run/memory_budget.hpp"

#include "run/control_groups.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <limits>

namespace dlx::detail {
namespace {

/// The least of the machine's memory, the limits on the process, and those of its control groups.
std::uint64_t memory_allowed() {
  auto allowed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                 static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  allowed = std::min<std::uint64_t>(allowed, std::numeric_limits<std::size_t>::max());
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0)
      allowed = std::min<std::uint64_t>(allowed, limit.rlim_cur);
  }
  return std::min(allowed, ControlGroups().memory().value_or(allowed));
}

/// The rest is for the program, the problem, and blocks that the allocator has not yet given back.
std::int64_t share_for_tables(std::uint64_t limit) {
  constexpr std::int64_t program = 8 << 20;
  const auto bytes = static_cast<std::int64_t>(std::min(limit, std::uint64_t{1} << 60));
  return std::max(bytes / 3 * 2 - program, bytes / 8);
}

}  // namespace

void MemoryBudget::fill() {
  std::call_once(is_filled_, [this] {
    left_ = share_for_tables(process_limit_ ? *process_limit_ : memory_allowed() / 2);
  });
}

std::size_t MemoryBudget::left() {
  fill();
  return static_cast<std::size_t>(std::clamp<std::int64_t>(left_, 0, PTRDIFF_MAX));
}

void MemoryBudget::take(std::size_t bytes) {
  fill();
  if ((left_ -= static_cast<std::int64_t>(bytes)) >= 0) return;
  give_back(bytes);
  throw Exhausted();
}

}  // namespace dlx::detail
