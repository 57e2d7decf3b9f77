#include "draw/svg.hpp"

#include <dlx/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace dlx::draw {
namespace {

std::string document(std::string_view size, int width, int height, std::string_view body) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" {3} viewBox="0 0 {0} {1}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
<rect width="{0}" height="{1}" fill="white"/>
{2}</svg>
)",
      width, height, body, size);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    const bool is_markup = c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    safe += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return safe;
}

void Figure::add_square(int x, int y, int side, std::string_view fill) {
  add_rectangle(x, y, side, side, fill);
}

void Figure::add_dot(int x, int y, int radius, std::string_view fill) {
  elements += fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}"/>)"
                          "\n",
                          x, y, radius, fill);
}

void Figure::add_rectangle(int x, int y, int wide, int high, std::string_view fill) {
  elements += fmt::format(
      R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}" shape-rendering="crispEdges"/>)"
      "\n",
      x, y, wide, high, fill);
}

void Figure::add_text(int x, int y, int size, std::string_view attributes, std::string_view text) {
  const int baseline = y + size * 36 / 100;
  elements += fmt::format(R"(<text x="{}" y="{}" font-size="{}" {}>{}</text>)"
                          "\n",
                          x, baseline, size, attributes, escaped(text));
}

void Figure::add_lines(std::string_view path, double thickness, std::string_view color) {
  add_path(path, fmt::format(R"(stroke="{}" stroke-width="{}" stroke-linecap="square")", color,
                             thickness));
}

void Figure::add_path(std::string_view path, std::string_view attributes, std::string_view fill) {
  elements += fmt::format("<path d=\"{}\" {} fill=\"{}\"/>\n", path, attributes, fill);
}

void Figure::add_margin(int margin) {
  elements = fmt::format("<g transform=\"translate({0} {0})\">\n{1}</g>\n", margin, elements);
  width += 2 * margin;
  height += 2 * margin;
}

void Figure::add_below(const Figure& other) {
  constexpr int gap = 10;
  elements +=
      fmt::format("<g transform=\"translate(0 {})\">\n{}</g>\n", height + gap, other.elements);
  width = std::max(width, other.width);
  height += gap + other.height;
}

std::string svg_sheet(std::span<const Figure> figures) {
  constexpr int margin = 12;
  constexpr int row_width = 1600;
  std::string body;
  int x = margin;
  int y = margin;
  int width = 0;
  int height = 0;
  for (const Figure& figure : figures.first(std::min(figures.size(), most_pictures))) {
    if (x > margin && x + figure.width > row_width) {
      x = margin;
      y = height + margin;
    }
    body += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", x, y, figure.elements);
    width = std::max(width, x + figure.width + margin);
    height = std::max(height, y + figure.height + margin);
    x += figure.width + 2 * margin;
  }
  return document(fmt::format(R"(width="{}" height="{}")", width, height), width, height, body);
}

std::string svg_page(std::span<const Figure> figures, PageLayout layout) {
  // In millimetres.
  constexpr int width = 210;
  constexpr int height = 297;
  constexpr double margin = 12;
  constexpr double gap = 8;
  const double wide = (width - 2 * margin + gap) / static_cast<double>(layout.across);
  const double high = (height - 2 * margin + gap) / static_cast<double>(layout.down);
  std::string body;
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const Figure& figure = figures[i];
    const double scale = std::min((wide - gap) / figure.width, (high - gap / 2) / figure.height);
    const std::size_t row = i / layout.across;
    const double left = margin + wide * static_cast<double>(i % layout.across);
    body += fmt::format("<g transform=\"translate({:.2f} {:.2f}) scale({:.4f})\">\n{}</g>\n",
                        left + (wide - gap - scale * figure.width) / 2,
                        margin + high * static_cast<double>(row), scale, figure.elements);
  }
  return document(fmt::format(R"(width="{}mm" height="{}mm")", width, height), width, height, body);
}

}  // namespace dlx::draw
