#include <dlx/watchdog.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx {

Watchdog::Watchdog(const Settings& settings)
    : settings_(&settings, [](const Settings* /*borrowed*/) {}) {
  if (settings.threads == 0 || settings.threads > max_threads) {
    throw Error(fmt::format("cannot use {} threads; give 1 to {}", settings.threads, max_threads));
  }
  if (settings.time_limit && !(*settings.time_limit >= 0)) {
    throw Error("the time limit is not a number of seconds; give 0 or more");
  }
}

Watchdog::Watchdog(const Settings&& settings) : Watchdog(settings) {
  settings_ = std::make_shared<const Settings>(settings);
}

double Watchdog::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

StopReason Watchdog::stop_reason(std::optional<std::uint64_t> nodes) const {
  if (settings_->interrupt != nullptr && settings_->interrupt->load()) return StopReason::interrupt;
  if (settings_->node_limit && nodes >= *settings_->node_limit) return StopReason::node_limit;
  if (settings_->time_limit && seconds() >= *settings_->time_limit) return StopReason::time_limit;
  return StopReason::none;
}

std::uint64_t Watchdog::allowance(std::uint64_t nodes, std::uint64_t wanted) const {
  if (!settings_->node_limit) return wanted;
  return nodes >= *settings_->node_limit ? 1 : std::min(wanted, *settings_->node_limit - nodes);
}

void Watchdog::report(double fraction, std::uint64_t nodes) {
  if (!settings_->on_progress) return;
  const double now = seconds();
  if (now < next_report_) return;
  next_report_ = now + seconds_between_reports;
  settings_->on_progress({now, std::clamp(fraction, 0.0, 1.0), nodes});
}

Settings Watchdog::remaining(std::uint64_t nodes) const {
  Settings left = *settings_;
  const double spent = seconds();
  if (left.time_limit) left.time_limit = std::max(*left.time_limit - spent, 0.0);
  if (left.node_limit) *left.node_limit -= std::min(*left.node_limit, nodes);
  if (left.on_progress) {
    left.on_progress = [original = std::weak_ptr(settings_), copy = left.on_progress, spent,
                        nodes](const Progress& progress) {
      const auto settings = original.lock();
      (settings ? settings->on_progress
                : copy)({progress.seconds + spent, progress.fraction, progress.nodes + nodes});
    };
  }
  if (left.on_step) {
    left.on_step = [original = std::weak_ptr(settings_),
                    copy = left.on_step](const SearchStep& step) {
      const auto settings = original.lock();
      (settings ? settings->on_step : copy)(step);
    };
  }
  return left;
}

}  // namespace dlx
