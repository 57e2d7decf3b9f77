#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dlx::detail {

/// The limits that Linux's control groups, of either version, put on this process. A group is held
/// to the limits of all its ancestors too.
class ControlGroups {
 public:
  /// `root` stands before /proc and /sys.
  explicit ControlGroups(std::string root = "");

  /// Above `memory.high` a process is not killed, but all but stopped, so that counts as well.
  [[nodiscard]] std::optional<std::uint64_t> memory() const;
  /// The quota of processor time, rounded up.
  [[nodiscard]] std::optional<unsigned> cores() const;

 private:
  struct Membership {
    /// Between commas. Version 2 has none.
    std::string controllers;
    std::string path;
  };

  /// The folders of the process's group and its ancestors, for a controller of version 1, or else
  /// for version 2.
  [[nodiscard]] std::vector<std::string> folders(std::string_view controller) const;

  std::string root_;
  std::vector<Membership> memberships_;
};

}  // namespace dlx::detail
