#include "cli/progress.hpp"

#include "cli/console.hpp"

#include <fmt/format.h>

#include <array>

namespace dlx::cli {

std::string duration_text(long double seconds) {
  constexpr std::array<std::pair<long double, std::string_view>, 4> units{
      {{31'557'600, "years"}, {86'400, "days"}, {3'600, "hours"}, {60, "min"}}};
  for (const auto& [length, name] : units) {
    if (seconds >= 2 * length) return fmt::format("{:.3g} {}", seconds / length, name);
  }
  return fmt::format("{:.3g} s", seconds);
}

std::string share_done_text(const Progress& progress) {
  const auto& [seconds, fraction, nodes] = progress;
  const std::string left =
      fraction > 0 ? "about " + duration_text(seconds * (1 - fraction) / fraction) + " left"
                   : "time left unknown";
  return fmt::format("{:.1f}% after {}, {}, {} nodes", 100 * fraction, duration_text(seconds), left,
                     nodes);
}

std::function<void(const Progress&)> progress_meter(const Arguments& arguments,
                                                    ProgressText text_of) {
  const bool shows = arguments.progress || errors_go_to_terminal();
  return [shows, text_of = std::move(text_of), next = 1.0](const Progress& progress) mutable {
    flush();
    if (!shows || progress.seconds < next) return;
    next = progress.seconds + 1;
    show_status(text_of(progress));
  };
}

}  // namespace dlx::cli
