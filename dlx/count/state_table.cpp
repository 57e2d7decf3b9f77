#include "count/state_table.hpp"

#include <sys/resource.h>
#include <unistd.h>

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

void StateTable::reset(std::size_t count_words, std::size_t expected) {
  count_words_ = count_words;
  size_ = 0;
  index(std::bit_ceil(3 * expected + 4));
}

void StateTable::index(std::size_t slot_count) {
  if (slot_count > (std::size_t{1} << 32)) throw MemoryBudget::Exhausted();
  if (slot_count > slots_.capacity()) slots_ = decltype(slots_)(slots_.get_allocator());
  slots_.assign(slot_count, 0);
  shift_ = std::countl_zero(slot_count) + 1;
  for (std::size_t entry = 0; entry < size_; ++entry) {
    std::size_t slot = hash(key(entry), key_words_) >> shift_;
    while (slots_[slot] != 0) slot = (slot + 1) & (slot_count - 1);
    slots_[slot] = static_cast<std::uint32_t>(entry + 1);
  }
}

void StateTable::grow_entries() {
  const std::size_t words = (size_ + size_ / 2 + 4) * (key_words_ + count_words_);
  entries_.reserve(words);
  entries_.resize(words);
}

void StateTable::widen(std::size_t carrying_entry) {
  const std::size_t stride = key_words_ + count_words_++;
  if (entries_.size() < size_ * (stride + 1)) grow_entries();
  for (std::size_t entry = size_; entry-- > 0;) {
    Word* const moved = entries_.data() + entry * (stride + 1);
    if (entry != 0) std::copy_backward(moved - entry, moved - entry + stride, moved + stride);
    moved[stride] = entry == carrying_entry ? 1 : 0;
  }
}

}  // namespace dlx::detail
