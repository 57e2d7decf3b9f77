#include "engines/tree_dp/plan/item_orders.hpp"

#include "engines/tree_dp/tuning.hpp"
#include "model/lists.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>
#include <numeric>
#include <queue>
#include <span>
#include <tuple>
#include <utility>

namespace dlx::detail::tree_dp {
namespace {

using Order = std::vector<ItemId>;
using Numbers = std::vector<std::int64_t>;

struct Neighbor {
  ItemId item = 0;
  std::uint32_t shared_options = 0;
};

using Neighbors = Lists<Neighbor>;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, ItemId, std::size_t>;

Lists<OptionId> find_holders(Ticker& tick, const Problem& problem, const Subproblem& subproblem) {
  return Lists<OptionId>::gather(problem.item_count(), [&](auto add) {
    for (const OptionId option : subproblem.options) {
      tick(problem.uses(option).size());
      for (const Use use : problem.uses(option)) add(use.item, option);
    }
  });
}

Neighbors find_neighbors(Ticker& tick, const Problem& problem, const Subproblem& subproblem) {
  const Lists<OptionId> holders = find_holders(tick, problem, subproblem);
  Neighbors neighbors;
  std::vector<std::uint32_t> shared(problem.item_count());
  for (ItemId item = 0; item < holders.size(); ++item) {
    for (const OptionId option : holders[item]) {
      tick(problem.uses(option).size());
      for (const Use use : problem.uses(option)) {
        if (use.item != item && shared[use.item]++ == 0) neighbors.entries.push_back({use.item});
      }
    }
    for (Neighbor& neighbor : std::span(neighbors.entries).subspan(neighbors.starts.back()))
      neighbor.shared_options = std::exchange(shared[neighbor.item], 0);
    neighbors.end_list();
  }
  return neighbors;
}

/// Joins the items that share nearly as many options as either shares with any. On a board those
/// are the cells that touch, so distances in this graph are distances on the board.
Graph close_ties(Ticker& tick, const Neighbors& neighbors) {
  std::vector<std::uint64_t> closest(neighbors.size());
  for (ItemId item = 0; item < neighbors.size(); ++item) {
    for (const Neighbor& other : neighbors[item])
      closest[item] = std::max<std::uint64_t>(closest[item], other.shared_options);
  }
  std::vector<std::pair<ItemId, ItemId>> ties;
  for (ItemId item = 0; item < neighbors.size(); ++item) {
    tick(neighbors[item].size());
    for (const auto [other, shared] : neighbors[item]) {
      if (5 * std::uint64_t{shared} > 3 * std::max(closest[item], closest[other]))
        ties.emplace_back(item, other);
    }
  }
  return {boost::edges_are_sorted, ties.begin(), ties.end(), static_cast<ItemId>(neighbors.size())};
}

/// Coordinates for the items of each piece of a graph, from their distances to its four corners.
class Map {
 public:
  Map(Ticker& tick, const Neighbors& neighbors)
      : tick_(tick), graph_(close_ties(tick, neighbors)), pieces_(neighbors.size()) {
    Colors colors(pieces_.size());
    for (ItemId item = 0; item < pieces_.size(); ++item) {
      if (colors[item] != boost::white_color) continue;
      pieces_[item] = piece_count_++;
      spread({item}, colors, [&](ItemId from, ItemId to) { pieces_[to] = pieces_[from]; });
    }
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

  /// Along each axis and each diagonal.
  [[nodiscard]] std::vector<Order> orders() const {
    const Numbers rising = combine(along_, 1, across_);
    const Numbers falling = combine(along_, -1, across_);
    return {order_by(along_, across_), order_by(across_, along_), order_by(rising, falling),
            order_by(falling, rising)};
  }

 private:
  using Colors = std::vector<boost::default_color_type>;

  /// Breadth first from all the `sources` at once. Tells `reach` how it comes to each white item.
  void spread(const Order& sources, Colors& colors,
              const std::function<void(ItemId, ItemId)>& reach) const {
    struct Visitor : boost::default_bfs_visitor {
      void tree_edge(Graph::edge_descriptor edge, const Graph& graph) const {
        tick(1 + out_degree(target(edge, graph), graph));
        reach(source(edge, graph), target(edge, graph));
      }
      Ticker& tick;
      const std::function<void(ItemId, ItemId)>& reach;
    };
    boost::queue<ItemId> queue;
    boost::breadth_first_visit(graph_, sources.begin(), sources.end(), queue,
                               Visitor{{}, tick_, reach}, colors.data());
  }

  static Numbers combine(Numbers a, std::int64_t sign, const Numbers& b) {
    for (std::size_t i = 0; i < a.size(); ++i) a[i] += sign * b[i];
    return a;
  }

  /// Each item's distance from the item of its piece that has the highest score.
  [[nodiscard]] Numbers distances_from_highest(const Numbers& scores) const {
    Order sources(piece_count_, max_items);
    for (ItemId item = 0; item < scores.size(); ++item) {
      ItemId& source = sources[pieces_[item]];
      if (source == max_items || scores[item] > scores[source]) source = item;
    }
    Numbers distances(scores.size());
    Colors colors(scores.size());
    spread(sources, colors, [&](ItemId from, ItemId to) { distances[to] = distances[from] + 1; });
    return distances;
  }

  /// Larger pieces first: an item tied to nothing is usually one that every region needs.
  [[nodiscard]] Order order_by(const Numbers& major, const Numbers& minor) const {
    Numbers sizes(piece_count_);
    for (const std::size_t piece : pieces_) ++sizes[piece];
    Order order(pieces_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](ItemId item) {
      tick_();
      return std::tuple(-sizes[pieces_[item]], pieces_[item], major[item], minor[item], item);
    });
    return order;
  }

  Ticker& tick_;
  Graph graph_;
  std::vector<std::size_t> pieces_;
  std::size_t piece_count_ = 0;
  Numbers along_;
  Numbers across_;
};

/// Always goes on with the item on the front that brings the fewest new items onto it. `guide`
/// breaks ties, and says where to start.
Order greedy_order(Ticker& tick, const Problem& problem, const Neighbors& neighbors,
                   const Order& guide) {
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
    tick(1 + neighbors[item].size());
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
      tick(4);
      if (std::exchange(places[item], Place::behind) == Place::behind) continue;
      order.push_back(item);
      for (const Neighbor& other : neighbors[item]) reach(other.item);
    }
  }
  return order;
}

}  // namespace

std::vector<Order> candidate_orders(Context& context, const Problem& problem,
                                    const Subproblem& subproblem) {
  Order as_given(problem.item_count());
  std::iota(as_given.begin(), as_given.end(), 0);
  std::uint64_t pairs = 0;
  for (const OptionId option : subproblem.options)
    pairs += problem.uses(option).size() * problem.uses(option).size();
  if (pairs > context.tuning<TreeDpTuning>().most_pairs) return {as_given};

  Ticker tick(context);
  const Neighbors neighbors = find_neighbors(tick, problem, subproblem);
  std::vector<Order> orders = Map(tick, neighbors).orders();
  orders.push_back(as_given);
  for (std::size_t guide = 0, guides = orders.size(); guide < guides; ++guide) {
    orders.push_back(greedy_order(tick, problem, neighbors, orders[guide]));
  }
  return orders;
}

}  // namespace dlx::detail::tree_dp
