// Methods differ by factors of thousands, so both charts have a scale of powers of ten.
#include "draw/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace dlx::draw {
namespace {

constexpr int plot_left = 70;
constexpr int plot_right = 440;
constexpr int plot_top = 34;
constexpr int plot_bottom = 254;
constexpr std::string_view grid_color = "#dfe2e7";
constexpr std::string_view quiet = R"(fill="#555c68")";

/// Okabe and Ito's, which the color-blind can tell apart.
std::string_view color_of(std::size_t series) {
  constexpr std::array<std::string_view, 5> colors{"#0072b2", "#e69f00", "#cc79a7", "#009e73",
                                                   "#d55e00"};
  return colors[series % colors.size()];
}

Figure titled(std::string_view title, std::string_view axis) {
  Figure figure{.width = plot_right + 80, .height = plot_bottom + 44, .elements = ""};
  figure.add_text(0, 10, 14, R"(text-anchor="start" font-weight="bold")", title);
  figure.add_text((plot_left + plot_right) / 2, plot_bottom + 34, 12, quiet, axis);
  return figure;
}

/// Where `value` lies from `from` to `to`, which stand for the powers `lowest` and `highest`.
int place_of(double value, int lowest, int highest, int from, int to) {
  return from + static_cast<int>(
                    std::lround((to - from) * (std::log10(value) - lowest) / (highest - lowest)));
}

std::string time_text(double seconds) {
  if (seconds >= 0.9995)
    return fmt::format("{:.{}f} s", seconds,
                       seconds < 9.95 && seconds != std::round(seconds) ? 1 : 0);
  return seconds >= 0.0009995 ? fmt::format("{:.3g} ms", 1e3 * seconds)
                              : fmt::format("{:.3g} \u00b5s", 1e6 * seconds);
}

std::string power_text(int power) {
  constexpr std::array<std::string_view, 5> units{"", "k", "M", "G", "T"};
  const int thousands = std::min(power / 3, 4);
  return fmt::format("1{:0<{}}{}", "", power - 3 * thousands, units[thousands]);
}

}  // namespace

Figure time_chart(std::span<const Series> methods) {
  Figure figure = titled("Time by method", "time, in powers of ten");
  const auto seconds = [](const Series& method) { return std::max(method.seconds, 1e-7); };
  const int lowest = static_cast<int>(
      std::floor(std::log10(seconds(std::ranges::min(methods, {}, seconds))) - 0.1));
  const int highest =
      static_cast<int>(std::floor(std::log10(seconds(std::ranges::max(methods, {}, seconds))))) + 1;
  for (int power = lowest; power <= highest; ++power) {
    const int x = place_of(std::pow(10, power), lowest, highest, plot_left, plot_right);
    figure.add_lines(fmt::format("M{} {}V{}", x, plot_top, plot_bottom), 1, grid_color);
    figure.add_text(x, plot_bottom + 13, 11, quiet, time_text(std::pow(10, power)));
  }
  const int pitch = (plot_bottom - plot_top) / static_cast<int>(methods.size());
  for (std::size_t i = 0; i < methods.size(); ++i) {
    const int y = plot_top + pitch * static_cast<int>(i) + pitch / 2;
    const int end = place_of(seconds(methods[i]), lowest, highest, plot_left, plot_right);
    figure.add_rectangle(plot_left, y - 12, end - plot_left, 24, color_of(i));
    figure.add_text(plot_left - 8, y, 12, R"(text-anchor="end")", methods[i].name);
    figure.add_text(end + 6, y, 12, R"(text-anchor="start")",
                    (methods[i].was_stopped ? "over " : "") + time_text(methods[i].seconds));
  }
  return figure;
}

Figure depth_chart(std::span<const Series> methods) {
  Figure figure = titled("Nodes by depth", "depth");
  std::size_t depths = 1;
  std::uint64_t most = 1;
  for (const Series& method : methods) {
    depths = std::max(depths, method.nodes_by_depth.size());
    for (const std::uint64_t nodes : method.nodes_by_depth) most = std::max(most, nodes);
  }
  const int highest = static_cast<int>(std::floor(std::log10(static_cast<double>(most)))) + 1;
  for (int power = 0; power <= highest; ++power) {
    const int y = place_of(std::pow(10, power), 0, highest, plot_bottom, plot_top);
    figure.add_lines(fmt::format("M{} {}H{}", plot_left, y, plot_right), 1, grid_color);
    figure.add_text(plot_left - 8, y, 11, R"(text-anchor="end" fill="#555c68")", power_text(power));
  }
  const auto x_of = [&](std::size_t depth) {
    return plot_left + static_cast<int>((plot_right - plot_left) * depth / depths);
  };
  std::size_t tick = 1;
  for (int step = 0; depths / tick > 8; ++step) tick = step % 3 == 1 ? tick * 5 / 2 : tick * 2;
  for (std::size_t depth = 0; depth <= depths; depth += tick)
    figure.add_text(x_of(depth), plot_bottom + 13, 11, quiet, std::to_string(depth));

  int legend = plot_top + 8;
  for (std::size_t i = 0; i < methods.size(); ++i) {
    std::string path;
    const auto& nodes = methods[i].nodes_by_depth;
    for (std::size_t depth = 0; depth < nodes.size(); depth += 1 + depths / 1000) {
      if (nodes[depth] == 0) continue;
      path += fmt::format(
          "{}{} {}h0", path.empty() ? 'M' : 'L', x_of(depth + 1),
          place_of(static_cast<double>(nodes[depth]), 0, highest, plot_bottom, plot_top));
    }
    if (path.empty()) continue;
    // Earlier lines are wider, so that they show where later ones coincide with them.
    figure.add_lines(path, 1.2 + 0.6 * static_cast<double>(methods.size() - 1 - i), color_of(i));
    figure.add_rectangle(plot_right + 10, legend - 2, 14, 4, color_of(i));
    figure.add_text(plot_right + 28, legend, 12, R"(text-anchor="start")", methods[i].name);
    legend += 18;
  }
  return figure;
}

}  // namespace dlx::draw
