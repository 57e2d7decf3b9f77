#pragma once

#include <compare>
#include <span>
#include <string>
#include <string_view>

namespace dlx::draw {

/// For SVG or HTML, in which it is then only text.
std::string escaped(std::string_view text);

struct Pixel {
  int x = 0;
  int y = 0;

  friend auto operator<=>(Pixel, Pixel) = default;
  friend Pixel operator+(Pixel a, Pixel b) { return {a.x + b.x, a.y + b.y}; }
  friend Pixel operator-(Pixel a, Pixel b) { return {a.x - b.x, a.y - b.y}; }
  friend Pixel operator*(int factor, Pixel a) { return {factor * a.x, factor * a.y}; }
  friend Pixel operator/(Pixel a, int divisor) { return {a.x / divisor, a.y / divisor}; }
};

/// SVG elements that lie within a rectangle at the origin.
struct Figure {
  int width = 0;
  int height = 0;
  std::string elements;

  void add_square(int x, int y, int side, std::string_view fill);
  /// Centered on the point. Any text is safe.
  void add_text(int x, int y, int size, std::string_view attributes, std::string_view text);
  void add_lines(std::string_view path, double thickness, std::string_view color = "#20242c");
  void add_path(std::string_view path, std::string_view attributes, std::string_view fill = "none");
  void add_rectangle(int x, int y, int wide, int high, std::string_view fill);
  void add_dot(int x, int y, int radius, std::string_view fill);
  /// On all sides. The origin moves to the new corner.
  void add_margin(int margin);
  /// It grows to hold the other.
  void add_below(const Figure& other);
};

inline constexpr std::size_t most_pictures = 60;

/// A document with the first `most_pictures` figures in rows.
std::string svg_sheet(std::span<const Figure> figures);

struct PageLayout {
  std::size_t across = 1;
  std::size_t down = 1;
};

/// An A4 page, on which each figure is scaled to fit its place.
std::string svg_page(std::span<const Figure> figures, PageLayout layout);

}  // namespace dlx::draw
