#include "graph_builder.hpp"

#include <dlx/amounts.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::puzzles {

// A data frame writes a column of integers as 7.0 once it has had a gap.
std::string GraphBuilder::key_of(const std::string& name) const {
  if (name.ends_with(".0") && parse_integer(name.substr(0, name.size() - 2)))
    return name.substr(0, name.size() - 2);
  return options_.key_of_name ? options_.key_of_name(name) : name;
}

std::size_t GraphBuilder::vertex(const std::string& name, std::size_t line) {
  const auto [entry, is_new] = numbers_.try_emplace(key_of(name), graph_.names.size());
  if (!is_new) return entry->second;
  if (graph_.names.size() == max_vertices)
    throw Error(file_, line,
                fmt::format("the graph is past the limit of {} vertices; split it", max_vertices));
  graph_.names.push_back(name);
  return entry->second;
}

std::optional<std::size_t> GraphBuilder::find(const std::string& name) const {
  const auto entry = numbers_.find(key_of(name));
  return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
}

void GraphBuilder::add_numbered_vertices(std::size_t count, std::size_t first) {
  for (std::size_t i = 0; i < count; ++i) graph_.names.push_back(std::to_string(first + i));
}

void GraphBuilder::add_edge(std::size_t from, std::size_t to, std::size_t line) {
  // A file may give each edge from both ends.
  if (edges_.size() == 2 * max_edges)
    throw Error(file_, line,
                fmt::format("the graph is past the limit of {} edges; split it", max_edges));
  edges_.push_back({std::minmax(from, to), line});
}

void GraphBuilder::set_attribute(std::string_view name, std::string_view value) {
  constexpr std::size_t most_attributes = 100;
  if (!options_.is_weighted || trim(value).empty()) return;
  Column& column = attributes_[lower_case(name)];
  if (attributes_.size() > most_attributes)
    throw Error(file_, edges_.back().line,
                fmt::format("the edges have over {} attributes; drop some", most_attributes));
  column.resize(edges_.size());
  column.back() = trim(value);
}

const GraphBuilder::Column* GraphBuilder::find_weights() const {
  if (options_.weight) {
    const auto named = attributes_.find(lower_case(*options_.weight));
    if (named != attributes_.end()) return &named->second;
    throw Error(file_, 0,
                fmt::format("no edge has {}; name a column or an attribute that they have",
                            quote(*options_.weight)));
  }
  constexpr auto sure =
      std::to_array<std::string_view>({"weight", "weights", "w", "cost", "length", "distance"});
  constexpr auto idle = std::to_array<std::string_view>({"", "id", "key", "index"});
  const auto is_sure = [&](const auto& entry) {
    return std::ranges::count(sure, entry.first) != 0;
  };
  if (std::ranges::count_if(attributes_, is_sure) == 1)
    return &std::ranges::find_if(attributes_, is_sure)->second;
  for (const auto& [name, column] : attributes_) {
    const auto number = std::ranges::find_if(column, is_amount);
    if (number == column.end() || std::ranges::count(idle, name) != 0) continue;
    throw Error(
        file_, edges_[number - column.begin()].line,
        fmt::format("the numbers under {} may be weights; pass --cost and their name, or --no-cost",
                    quote(name)));
  }
  return nullptr;
}

void GraphBuilder::read_weights(const Column& cells) {
  Notation notation(separator_, options_.decimal_mark);
  for (const std::string& cell : cells) notation.learn(cell);
  std::vector<Decimal> weights;
  for (Edge& edge : edges_) {
    try {
      if (weights.size() == cells.size() || cells[weights.size()].empty())
        throw Error("this edge has no weight, though others do; give it one, or pass --no-cost");
      const Amount amount = notation.read(cells[weights.size()]);
      edge.is_possible = !amount.is_infinite;
      weights.push_back(amount.value);
    } catch (const Error& cause) {
      throw Error(file_, edge.line, cause.what());
    }
  }
  const std::optional<int> places = places_to_add_up(weights);
  if (!places)
    throw Error(file_, 0, "the weights have too many digits to add up exactly; round them");
  graph_.decimal_places = *places;
  for (std::size_t i = 0; i < edges_.size(); ++i)
    edges_[i].weight = weights[i].in_units_of(*places);
}

Graph GraphBuilder::finish() {
  const Column* const weights = options_.is_weighted ? find_weights() : nullptr;
  if (weights != nullptr) read_weights(*weights);
  std::erase_if(edges_, [](const Edge& edge) { return !edge.is_possible; });
  std::ranges::sort(edges_, {}, [](const Edge& edge) { return std::pair(edge.ends, edge.line); });
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    const Edge& edge = edges_[i];
    if (i == 0 || edges_[i - 1].ends != edge.ends) {
      graph_.edges.push_back(edge.ends);
      if (weights != nullptr) graph_.weights.push_back(edge.weight);
    } else if (edges_[i - 1].weight != edge.weight) {
      throw Error(
          file_, edge.line,
          fmt::format("this edge has another weight on line {}; give it one, or pass --no-cost",
                      edges_[i - 1].line));
    }
  }
  if (graph_.edges.size() > max_edges)
    throw Error(file_, 0,
                fmt::format("the graph is past the limit of {} edges; split it", max_edges));
  return std::move(graph_);
}

}  // namespace dlx::puzzles
