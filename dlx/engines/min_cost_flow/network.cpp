#include "engines/min_cost_flow/network.hpp"

#include <algorithm>
#include <array>

namespace dlx::detail::min_cost_flow {
namespace {

enum class Side : std::uint8_t { none, first, second };

bool binds(const Incidence& root, Index row) {
  return root.demand(row).least > 0 || root.columns(row).size() > root.demand(row).most;
}

/// By row. One that any options satisfy has no side.
std::optional<std::vector<Side>> sides_of(const Incidence& root) {
  std::vector<Side> sides(root.row_count());
  std::vector<Index> waiting;
  for (Index start = 0; start < root.row_count(); ++start) {
    if (sides[start] != Side::none || !binds(root, start)) continue;
    sides[start] = Side::first;
    for (waiting = {start}; !waiting.empty();) {
      const Index row = waiting.back();
      waiting.pop_back();
      for (const Index column : root.columns(row)) {
        for (const auto [other, color] : root.entries(column)) {
          if (other == row || !binds(root, other)) continue;
          if (sides[other] == sides[row]) return std::nullopt;
          if (sides[other] == Side::none) waiting.push_back(other);
          sides[other] = sides[row] == Side::first ? Side::second : Side::first;
        }
      }
    }
  }
  return sides;
}

}  // namespace

std::optional<Network> Network::of(const Incidence& root, const Objective* objective) {
  const auto sides = sides_of(root);
  if (!sides) return std::nullopt;
  Network network;
  network.nodes_.resize(root.row_count() + std::size_t{1});
  network.columns_ = root.column_count();
  const Index hub = network.hub();
  Total all = 0;
  for (Index column = 0; column < root.column_count(); ++column) {
    std::array<Index, 2> ends{hub, hub};
    for (const auto [row, color] : root.entries(column)) {
      if ((*sides)[row] != Side::none) ends.at((*sides)[row] == Side::first ? 0 : 1) = row;
    }
    const Cost cost = objective != nullptr ? objective->cost(root.option(column)) : 0;
    all += std::abs(cost);
    network.add_arc(ends[0], ends[1], 0, 1, cost);
  }
  if (all >= Total{1} << 59) return std::nullopt;
  for (Index row = 0; row < root.row_count(); ++row) {
    const auto [item, least, most] = root.demand(row).as_count();
    const Weight reachable = std::clamp<Weight>(root.columns(row).size(), least, most);
    if ((*sides)[row] == Side::first) network.add_arc(hub, row, least, reachable, 0);
    if ((*sides)[row] == Side::second) network.add_arc(row, hub, least, reachable, 0);
  }

  for (Index row = 0; row < root.row_count(); ++row) {
    if ((*sides)[row] == Side::first)
      network.take_cheapest(row, root.columns(row), root.demand(row));
  }
  const auto& [nodes, arcs] = std::tie(network.nodes_, network.arcs_);
  for (Index arc = 0; arc < arcs.size(); arc += 2) {
    if (arcs[arc].cost + nodes[arcs[arc + 1].to].potential < nodes[arcs[arc].to].potential)
      network.push(arc, arcs[arc].room);
  }
  network.arcs_from_ = Lists<Index>::gather(network.nodes_.size(), [&](auto add) {
    for (Index arc = 0; arc < network.arcs_.size(); ++arc) add(network.arcs_[arc ^ 1].to, arc);
  });
  network.skip_balanced();
  return network;
}

void Network::add_arc(Index from, Index to, Weight least, Weight most, Cost cost) {
  arcs_.push_back({to, static_cast<std::uint32_t>(most - least), cost});
  arcs_.push_back({from, 0, -cost});
  nodes_[from].excess -= static_cast<std::int64_t>(least);
  nodes_[to].excess += static_cast<std::int64_t>(least);
}

/// As if the other side did not matter.
void Network::take_cheapest(Index node, std::span<const Index> columns, const Demand& demand) {
  std::vector<std::pair<Cost, Index>> arcs;
  arcs.reserve(columns.size());
  for (const Index column : columns)
    arcs.emplace_back(arcs_[std::size_t{2} * column].cost, 2 * column);
  const auto gainers = static_cast<Weight>(
      std::ranges::count_if(arcs, [](const auto& arc) { return arc.first < 0; }));
  const Weight wanted =
      std::min<Weight>(std::clamp(gainers, demand.least, demand.most), arcs.size());
  if (wanted == gainers) return;
  const auto last = arcs.begin() + static_cast<std::ptrdiff_t>(wanted) - 1;
  std::ranges::nth_element(arcs, last);
  nodes_[node].potential = -last->first;
  if (wanted == 1) return;  // Rivals for one place are best settled by a search from each.
  for (auto arc = arcs.begin(); arc <= last; ++arc) push(arc->second, 1);
}

void Network::push(Index arc, std::uint32_t amount) {
  arcs_[arc].room -= amount;
  arcs_[arc ^ 1].room += amount;
  nodes_[arcs_[arc].to].excess += amount;
  nodes_[arcs_[arc ^ 1].to].excess -= amount;
}

void Network::skip_balanced() {
  while (next_ < hub() && nodes_[next_].excess == 0) ++next_;
}

// Dijkstra's search, against the arcs if the start lacks flow. It ends at the nearest node with the
// opposite imbalance, or at the hub, which is balanced once all others are. So it stays local.
std::optional<Index> Network::search_from(Index start, Work& work) {
  const Cost sign = nodes_[start].excess > 0 ? 1 : -1;
  const auto is_end = [&](Index node) { return node == hub() || sign * nodes_[node].excess < 0; };
  nodes_[start] = {nodes_[start].potential, nodes_[start].excess, 0, no_index, ++searches_};
  heap_ = {{0, start}};
  settled_.clear();
  std::optional<Index> end;
  const auto is_nearer_than_end = [&](Cost distance) {
    return !end || distance < nodes_[*end].distance;
  };
  // True if it has found a shorter way to a node that is no end.
  const auto follow = [&](const Node& from, Index outward) {
    const Index arc = sign > 0 ? outward : outward ^ 1;
    work += 5;
    if (arcs_[arc].room == 0) return false;
    Node& to = nodes_[arcs_[outward].to];
    const Cost distance = from.distance + arcs_[arc].cost + sign * (from.potential - to.potential);
    if ((to.search == searches_ && to.distance <= distance) || !is_nearer_than_end(distance))
      return false;
    to = {to.potential, to.excess, distance, arc, searches_};
    if (is_end(arcs_[outward].to)) end = arcs_[outward].to;
    return end != arcs_[outward].to;
  };
  while (!heap_.empty() && is_nearer_than_end(heap_.front().first)) {
    std::ranges::pop_heap(heap_, std::greater());
    const auto [distance, node] = heap_.back();
    heap_.pop_back();
    if (distance > nodes_[node].distance) continue;
    settled_.push_back(node);
    for (const Index outward : arcs_from_[node]) {
      if (!is_nearer_than_end(distance)) break;
      if (!follow(nodes_[node], outward)) continue;
      const Index next = arcs_[outward].to;
      follow(nodes_[next], arcs_from_[next].back());  // To the hub, which often ends the search.
      heap_.emplace_back(nodes_[next].distance, next);
      std::ranges::push_heap(heap_, std::greater());
      work += 60;
    }
  }
  if (!end) return std::nullopt;
  for (const Index node : settled_)
    nodes_[node].potential += sign * (nodes_[node].distance - nodes_[*end].distance);
  return end;
}

bool Network::augment(Work& work) {
  const Index toward_start = nodes_[next_].excess > 0 ? 1 : 0;
  const std::optional<Index> end = search_from(next_, work);
  if (!end) return false;
  for (Index node = *end; nodes_[node].via != no_index;
       node = arcs_[nodes_[node].via ^ toward_start].to)
    push(nodes_[node].via, 1);
  skip_balanced();
  return true;
}

std::vector<Index> Network::taken() const {
  std::vector<Index> columns;
  for (Index column = 0; column < columns_; ++column) {
    if (arcs_[std::size_t{2} * column].room == 0) columns.push_back(column);
  }
  return columns;
}

}  // namespace dlx::detail::min_cost_flow
