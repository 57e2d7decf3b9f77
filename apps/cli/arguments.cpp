#include "cli/arguments.hpp"

#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/signals.hpp"

#include <fmt/format.h>

#include <random>

namespace dlx::cli {

Settings settings_of(const Arguments& arguments) {
  defer_signals();
  Settings settings = arguments.settings;
  settings.interrupt = &interrupted();
  settings.on_progress = progress_meter(arguments);
  return settings;
}

std::uint64_t seed_of(const Arguments& arguments) {
  if (arguments.seed) return *arguments.seed;
  std::random_device device;
  const std::uint64_t seed = std::uint64_t{device()} << 32 | device();
  if (arguments.stats) print_error(fmt::format("seed={}\n", seed));
  return seed;
}

}  // namespace dlx::cli
