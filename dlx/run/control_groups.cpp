#include "run/control_groups.hpp"

#include <dlx/fields.hpp>
#include <dlx/settings.hpp>

#include <algorithm>
#include <fstream>

namespace dlx::detail {
namespace {

/// Nothing if there is no such file or field, or if it says "max" or -1 for no limit.
std::optional<std::uint64_t> read_limit(const std::string& path, std::size_t field = 0) {
  std::string line;
  std::getline(std::ifstream(path), line);
  const std::vector<std::string> fields = split_fields(line);
  const auto limit = field < fields.size() ? parse_integer(fields[field]) : std::nullopt;
  return limit > 0 ? std::optional<std::uint64_t>(*limit) : std::nullopt;
}

template <class Number>
void lower(std::optional<Number>& least, std::optional<Number> other) {
  if (other && (!least || other < least)) least = other;
}

std::optional<unsigned> cores_of(std::optional<std::uint64_t> quota, const std::string& period_file,
                                 std::size_t field) {
  const auto period = quota ? read_limit(period_file, field) : std::nullopt;
  if (!period) return std::nullopt;
  return static_cast<unsigned>(std::min<std::uint64_t>((*quota - 1) / *period + 1, max_threads));
}

}  // namespace

// A line is "NUMBER:CONTROLLERS:PATH", and the path may have colons of its own.
ControlGroups::ControlGroups(std::string root) : root_(std::move(root)) {
  std::ifstream file(root_ + "/proc/self/cgroup");
  for (std::string number, controllers, path; std::getline(file, number, ':') &&
                                              std::getline(file, controllers, ':') &&
                                              std::getline(file, path);)
    memberships_.push_back({controllers, path});
}

std::vector<std::string> ControlGroups::folders(std::string_view controller) const {
  std::vector<std::string> found;
  for (const auto& [controllers, path] : memberships_) {
    const std::vector<std::string> names = split_fields(controllers, ",");
    if (controller.empty() ? !names.empty() : std::ranges::count(names, controller) == 0) continue;
    found.push_back(root_ + "/sys/fs/cgroup/" + controllers + '/');
    for (const std::string& name : split_fields(path, "/"))
      found.push_back(found.back() + name + '/');
  }
  return found;
}

std::optional<std::uint64_t> ControlGroups::memory() const {
  std::optional<std::uint64_t> least;
  for (const std::string& folder : folders("")) {
    lower(least, read_limit(folder + "memory.max"));
    lower(least, read_limit(folder + "memory.high"));
  }
  for (const std::string& folder : folders("memory"))
    lower(least, read_limit(folder + "memory.limit_in_bytes"));
  return least;
}

std::optional<unsigned> ControlGroups::cores() const {
  std::optional<unsigned> least;
  for (const std::string& folder : folders(""))
    lower(least, cores_of(read_limit(folder + "cpu.max"), folder + "cpu.max", 1));
  for (const std::string& folder : folders("cpu"))
    lower(least,
          cores_of(read_limit(folder + "cpu.cfs_quota_us"), folder + "cpu.cfs_period_us", 0));
  return least;
}

}  // namespace dlx::detail
