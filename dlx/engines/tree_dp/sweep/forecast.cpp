#include "engines/tree_dp/sweep/forecast.hpp"

namespace dlx::detail::tree_dp {
namespace {

/// Supposes that the table grows as of late until the middle layer.
double keys_left_on_path(const Plan& plan, std::span<const std::size_t> keys) {
  // Tables swell and shrink within a row of a board, so the peaks of two windows are compared.
  const std::size_t window = std::min(keys.size(), 2 + keys.size() / 4);
  const auto peak_of_last = [&](std::span<const std::size_t> some) {
    some = some.last(std::min(some.size(), window));
    return static_cast<double>(some.empty() ? 1 : std::ranges::max(some) + 1);
  };
  const double lately = peak_of_last(keys);
  const double growth = std::max(lately / peak_of_last(keys.first(keys.size() - window)), 1.0);
  const auto layers = static_cast<double>(plan.size());
  const double layers_left = layers - static_cast<double>(keys.size());
  const double to_middle = std::max(layers_left - layers / 2, 0.0);
  const double peak =
      std::min(lately * std::pow(growth, to_middle / static_cast<double>(window + 1)),
               keys_within(std::ranges::max(plan.widths())));
  // An early forecast tends to be low, and is doubted by the share of the layers that it has seen.
  const double doubt = layers / static_cast<double>(keys.size() + 1);
  return doubt * doubt * layers_left * peak;
}

}  // namespace

double work_left(const Plan& plan, std::span<const std::size_t> keys, Work spent) {
  if (keys.size() == plan.size()) return 0;
  // The steps to come may well keep as far within their bounds as those so far.
  const double passed = plan.bounds()[keys.size()];
  const double by_bounds =
      (plan.bounds().back() - (keys.empty() ? 0 : plan.bounds()[keys.size() - 1])) *
      std::max(static_cast<double>(spent) / passed, plan.is_path() ? 1.0 : 0.0);
  if (!plan.is_path()) return by_bounds;
  const auto keys_so_far = std::accumulate(keys.begin(), keys.end(), std::uint64_t{1});
  return std::min(by_bounds, keys_left_on_path(plan, keys) * static_cast<double>(spent + 1) /
                                 static_cast<double>(keys_so_far));
}

}  // namespace dlx::detail::tree_dp
