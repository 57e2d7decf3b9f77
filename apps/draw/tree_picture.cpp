#include "draw/tree_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::draw {
namespace {

using Kind = SearchStep::Kind;

constexpr int font = 11;
constexpr int row_height = 17;
constexpr int root_y = 52;

struct Look {
  Kind kind;
  std::string_view name;
  std::string_view color;
  int radius;
};
constexpr std::array<Look, 4> node_looks{{{Kind::guess, "guess", "#c25e00", 5},
                                          {Kind::forced_move, "forced move", "#687080", 2},
                                          {Kind::dead_end, "dead end", "#c4262e", 4},
                                          {Kind::cover, "cover", "#15803d", 6}}};

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) != 0x80; }

std::string shortened(std::string label) {
  constexpr int longest = 24;
  int characters = 0;
  const auto cut = std::ranges::find_if(
      label, [&](char byte) { return starts_character(byte) && ++characters > longest; });
  return cut == label.end() ? label : std::string(label.begin(), cut) + "...";
}

void add_mark(Figure& figure, int x, int y, Kind kind, std::string_view label) {
  const Look& look = *std::ranges::find(node_looks, kind, &Look::kind);
  if (kind == Kind::dead_end) {
    figure.add_lines(fmt::format("M{} {}l8 8m0 -8l-8 8", x - look.radius, y - look.radius), 2,
                     look.color);
  } else {
    figure.add_dot(x, y, look.radius, look.color);
  }
  figure.add_text(x + 9, y, font, fmt::format(R"(text-anchor="start" fill="{}")", look.color),
                  label);
}

}  // namespace

void SearchTree::add(Mark mark) {
  const bool is_node = mark.kind == Kind::guess || mark.kind == Kind::forced_move;
  is_cut_off = is_cut_off || (is_node && nodes == most_nodes);
  if (is_cut_off) return;
  nodes += is_node ? 1 : 0;
  marks.push_back({mark.kind, mark.depth, shortened(std::move(mark.label))});
}

Figure to_svg(const SearchTree& tree) {
  std::ptrdiff_t widest = 8;
  for (const auto& mark : tree.marks)
    widest = std::max(widest, std::ranges::count_if(mark.label, starts_character));
  const int column_width = 18 + static_cast<int>(widest) * 6;

  Figure edges{.width = 400, .height = root_y + row_height, .elements = ""};
  Figure marks;
  // By depth, the column of the last mark one level up. The root is above depth 0.
  std::vector<int> parents{8};
  int x = parents.front();
  for (const auto& [kind, given_depth, label] : tree.marks) {
    const std::size_t depth = std::min(given_depth, parents.size() - 1);
    if (depth + 1 < parents.size()) x += column_width;
    const int y = root_y + row_height * static_cast<int>(depth + 1);
    const int fork = y - row_height / 2;
    edges.add_lines(fmt::format("M{} {}V{}H{}V{}", parents[depth], y - row_height, fork, x, y), 1,
                    "#c3c8d0");
    add_mark(marks, x, y, kind, label);
    parents.resize(depth + 1);
    parents.push_back(x);
    edges.width = std::max(edges.width, x + column_width);
    edges.height = std::max(edges.height, y + row_height / 2);
  }
  marks.add_dot(parents.front(), root_y, 3, "#20242c");
  marks.add_text(0, 8, 14, R"(text-anchor="start" font-weight="bold")",
                 fmt::format("{} {} node{} of the search", tree.is_cut_off ? "The first" : "All",
                             tree.nodes, tree.nodes == 1 ? "" : "s"));
  for (std::size_t i = 0; i < node_looks.size(); ++i)
    add_mark(marks, 8 + 96 * static_cast<int>(i), 30, node_looks[i].kind, node_looks[i].name);
  edges.elements += marks.elements;
  return edges;
}

}  // namespace dlx::draw
