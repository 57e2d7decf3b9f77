#pragma once

#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <chrono>
#include <cstdint>
#include <memory>

namespace dlx {

/// Holds a search to the limits in its settings, counting from construction. It is public so that
/// a search of one's own can obey the same `Settings`.
class Watchdog {
 public:
  /// Refers to `settings`, which must outlive it. Throws `Error` if one is out of range.
  explicit Watchdog(const Settings& settings);
  /// Keeps a temporary.
  explicit Watchdog(const Settings&& settings);

  [[nodiscard]] double seconds() const;
  /// Reads the clock if there is a time limit, so ask every thousand nodes or so.
  [[nodiscard]] bool should_stop(std::uint64_t nodes) const {
    return stop_reason(nodes) != StopReason::none;
  }
  /// Without `nodes`, the node limit is left out.
  [[nodiscard]] StopReason stop_reason(std::optional<std::uint64_t> nodes) const;
  /// How many nodes to search before asking again: `wanted`, unless the node limit is nearer.
  [[nodiscard]] std::uint64_t allowance(std::uint64_t nodes, std::uint64_t wanted) const;
  /// Calls `on_progress` if it is due. Not for two threads at once.
  void report(double fraction, std::uint64_t nodes);

  /// The settings for a further search within the same limits, after `nodes` were spent. While the
  /// watchdog lasts, they call the same callbacks and not copies.
  [[nodiscard]] Settings remaining(std::uint64_t nodes) const;

  static constexpr double seconds_between_reports = 0.2;

 private:
  /// Owns them only if they were a temporary.
  std::shared_ptr<const Settings> settings_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_report_ = seconds_between_reports;
};

}  // namespace dlx
