#include "count/item_orders.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/connected_components.hpp>

#include <algorithm>
#include <numeric>
#include <queue>
#include <tuple>
#include <utility>

namespace dlx::detail {
namespace {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
using Order = std::vector<ItemId>;
using Numbers = std::vector<std::int64_t>;

struct Neighbor {
  ItemId item = 0;
  std::uint32_t shared_options = 0;
};
using Neighbors = std::vector<std::vector<Neighbor>>;

Neighbors find_neighbors(const Problem& problem, const Subproblem& subproblem) {
  std::vector<std::vector<OptionId>> holders(problem.item_count());
  for (const OptionId option : subproblem.options) {
    for (const Use use : problem.uses(option)) holders[use.item].push_back(option);
  }
  Neighbors neighbors(problem.item_count());
  std::vector<std::uint32_t> shared(problem.item_count());
  for (ItemId item = 0; item < neighbors.size(); ++item) {
    for (const OptionId option : holders[item]) {
      for (const Use use : problem.uses(option)) {
        if (use.item != item && shared[use.item]++ == 0) neighbors[item].push_back({use.item});
      }
    }
    for (Neighbor& neighbor : neighbors[item])
      neighbor.shared_options = std::exchange(shared[neighbor.item], 0);
  }
  return neighbors;
}

/// Joins the items that share nearly as many options as either shares with any. On a board those
/// are the cells that touch, so distances in this graph are distances on the board.
Graph close_ties(const Neighbors& neighbors) {
  std::vector<std::uint64_t> closest(neighbors.size());
  for (ItemId item = 0; item < neighbors.size(); ++item) {
    for (const Neighbor& other : neighbors[item])
      closest[item] = std::max<std::uint64_t>(closest[item], other.shared_options);
  }
  Graph graph(neighbors.size());
  for (ItemId item = 0; item < neighbors.size(); ++item) {
    for (const auto [other, shared] : neighbors[item]) {
      if (item < other && 5 * std::uint64_t{shared} > 3 * std::max(closest[item], closest[other]))
        add_edge(item, other, graph);
    }
  }
  return graph;
}

/// Coordinates for the items of each piece of a graph, from their distances to its four corners.
class Map {
 public:
  explicit Map(const Neighbors& neighbors)
      : graph_(close_ties(neighbors)), pieces_(num_vertices(graph_)) {
    piece_count_ = static_cast<std::size_t>(connected_components(graph_, pieces_.data()));
    const Numbers anywhere = distances_from_highest(Numbers(pieces_.size()));
    const Numbers north = distances_from_highest(anywhere);
    const Numbers south = distances_from_highest(north);
    along_ = combine(north, -1, south);
    Numbers midway = along_;
    for (std::int64_t& value : midway) value = -std::abs(value) / 2;
    const Numbers middle = distances_from_highest(midway);
    const Numbers east = distances_from_highest(combine(midway, 1, middle));
    across_ = combine(east, -1, distances_from_highest(combine(midway, 1, east)));
  }

  /// Sweeps along each axis and each diagonal.
  [[nodiscard]] std::vector<Order> sweeps() const {
    const Numbers rising = combine(along_, 1, across_);
    const Numbers falling = combine(along_, -1, across_);
    return {sweep(along_, across_), sweep(across_, along_), sweep(rising, falling),
            sweep(falling, rising)};
  }

 private:
  static Numbers combine(Numbers a, std::int64_t sign, const Numbers& b) {
    for (std::size_t i = 0; i < a.size(); ++i) a[i] += sign * b[i];
    return a;
  }

  /// Each item's distance from the item of its piece that has the highest score.
  [[nodiscard]] Numbers distances_from_highest(const Numbers& scores) const {
    std::vector<std::size_t> sources(piece_count_, scores.size());
    for (std::size_t item = 0; item < scores.size(); ++item) {
      std::size_t& source = sources[pieces_[item]];
      if (source == scores.size() || scores[item] > scores[source]) source = item;
    }
    Numbers distances(scores.size());
    std::vector<boost::default_color_type> colors(scores.size());
    boost::queue<std::size_t> queue;
    breadth_first_search(
        graph_, sources.begin(), sources.end(), queue,
        make_bfs_visitor(record_distances(distances.data(), boost::on_tree_edge())), colors.data());
    return distances;
  }

  /// Larger pieces first: an item tied to nothing is usually one that every region needs.
  [[nodiscard]] Order sweep(const Numbers& major, const Numbers& minor) const {
    Numbers sizes(piece_count_);
    for (const std::size_t piece : pieces_) ++sizes[piece];
    Order order(pieces_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](ItemId item) {
      return std::tuple(-sizes[pieces_[item]], pieces_[item], major[item], minor[item], item);
    });
    return order;
  }

  Graph graph_;
  std::vector<std::size_t> pieces_;
  std::size_t piece_count_ = 0;
  Numbers along_;
  Numbers across_;
};

/// Always goes on with the item on the front that brings the fewest new items onto it. `guide`
/// breaks ties, and says where to start.
Order greedy_order(const Problem& problem, const Neighbors& neighbors, const Order& guide) {
  enum class Place : std::uint8_t { ahead, front, behind };
  std::vector<Place> places(neighbors.size(), Place::ahead);
  std::vector<std::size_t> ranks(neighbors.size());
  std::vector<std::size_t> growth(neighbors.size());
  for (std::size_t rank = 0; rank < guide.size(); ++rank) {
    ranks[guide[rank]] = rank;
    growth[guide[rank]] = neighbors[guide[rank]].size();
  }
  using Entry = std::pair<std::size_t, std::size_t>;  // Growth and rank; stale ones are skipped.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> front;
  const auto offer = [&](ItemId item) {
    if (places[item] == Place::front && problem.is_primary(item))
      front.emplace(growth[item], ranks[item]);
  };
  const auto reach = [&](ItemId item) {
    if (places[item] != Place::ahead) return;
    places[item] = Place::front;
    offer(item);
    for (const Neighbor& other : neighbors[item]) {
      --growth[other.item];
      offer(other.item);
    }
  };
  Order order;
  for (const ItemId start : guide) {
    for (reach(start); !front.empty();) {
      const ItemId item = guide[front.top().second];
      front.pop();
      if (std::exchange(places[item], Place::behind) == Place::behind) continue;
      order.push_back(item);
      for (const Neighbor& other : neighbors[item]) reach(other.item);
    }
  }
  return order;
}

}  // namespace

std::vector<Order> candidate_orders(const Problem& problem, const Subproblem& subproblem) {
  Order as_given(problem.item_count());
  std::iota(as_given.begin(), as_given.end(), 0);
  std::uint64_t pairs = 0;
  for (const OptionId option : subproblem.options)
    pairs += problem.uses(option).size() * problem.uses(option).size();
  constexpr std::uint64_t most_pairs = 20'000'000;
  if (pairs > most_pairs) return {as_given};

  const Neighbors neighbors = find_neighbors(problem, subproblem);
  std::vector<Order> orders = Map(neighbors).sweeps();
  orders.push_back(as_given);
  for (std::size_t guide = 0, guides = orders.size(); guide < guides; ++guide) {
    orders.push_back(greedy_order(problem, neighbors, orders[guide]));
  }
  return orders;
}

}  // namespace dlx::detail
