// Brendan McKay's graph6: the number of vertices and then the upper triangle of the adjacency
// matrix, column by column, at six bits a character.
#include "graph_formats.hpp"

#include <dlx/fields.hpp>

#include <algorithm>
#include <cstdint>

namespace dlx::puzzles {
namespace {

constexpr std::string_view graph6_header = ">>graph6<<";
constexpr char zero = '?';

bool is_encoded(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= zero && c <= '~'; });
}

/// One character, or three after a '~', or six after two.
std::uint64_t take_order(std::string_view& code) {
  const std::size_t marks = code.starts_with("~~") ? 2 : code.starts_with('~') ? 1 : 0;
  const std::string_view digits = code.substr(marks, std::max<std::size_t>(3 * marks, 1));
  code.remove_prefix(marks + digits.size());
  std::uint64_t order = 0;
  for (const char c : digits) order = order << 6 | static_cast<unsigned>(c - zero);
  return order;
}

}  // namespace

bool read_graph6(const GraphText& text, GraphBuilder& graph) {
  const Line& line = text.lines.front();
  std::string_view code = trim(line.text);
  if (code.starts_with(">>sparse6<<") || code.starts_with(">>digraph6<<") ||
      ((code.starts_with(':') || code.starts_with('&')) && is_encoded(code.substr(1))))
    throw text.error(line,
                     "this is sparse6 or digraph6; give graph6, as nauty's copyg -g writes it");
  const bool has_header = code.starts_with(graph6_header);
  if (has_header) code.remove_prefix(graph6_header.size());
  const auto is_graph = [](const Line& other) { return is_encoded(trim(other.text)); };
  if (!has_header && !std::ranges::all_of(text.lines, is_graph)) return false;

  const bool is_code = is_encoded(code);
  const std::uint64_t order = is_code ? take_order(code) : 0;
  if (!is_code || order > max_vertices || (order * (order - 1) / 2 + 5) / 6 != code.size()) {
    if (!has_header) return false;
    throw text.error(line,
                     "this graph6 has the wrong length or characters; check that it is whole");
  }
  if (text.lines.size() > 1) throw text.error(text.lines[1], "a second graph; give one at a time");
  graph.add_numbered_vertices(static_cast<std::size_t>(order), 0);
  std::size_t bit = 0;
  for (std::size_t to = 1; to < order; ++to) {
    for (std::size_t from = 0; from < to; ++from, ++bit) {
      if (((code[bit / 6] - zero) >> (5 - bit % 6) & 1) != 0) graph.add_edge(from, to, line.number);
    }
  }
  return true;
}

}  // namespace dlx::puzzles
