#include "engines/tree_dp/plan/elimination.hpp"

#include "core/key_table.hpp"
#include "engines/tree_dp/tuning.hpp"

#include <dlx/random.hpp>

#include <queue>

namespace dlx::detail::tree_dp {
namespace {

class Eliminator {
  using Id = std::uint32_t;

 public:
  Eliminator(Context& context, const WeightedGraph& graph, std::uint64_t seed)
      : tick_(context),
        tuning_(context.tuning<TreeDpTuning>()),
        graph_(graph),
        vertices_(graph.widths.size()),
        marks_(vertices_.size()),
        edges_(context, 1),
        work_for_fill_(tuning_.fill_an_edge * graph.neighbors.entries.size()) {
    Random random(seed);
    edges_.reset(graph.neighbors.entries.size());
    for (Id id = 0; id < vertices_.size(); ++id) {
      spend(60 + 20 * graph.neighbors[id].size());
      vertices_[id].handicap = 256 + (seed == 0 ? 0 : random.word() % tuning_.blur);
      vertices_[id].bag += graph.widths[id];
      for (const Id other : graph.neighbors[id]) {
        if (other < id) connect(id, other);
      }
    }
  }

  Elimination run(double most) {
    for (const Id id : graph_.going_first) {
      if (vertices_[id].degree > tuning_.most_neighbors) return std::move(result_);
      take_out(id);
    }
    for (Id id = 0; id < vertices_.size(); ++id) enqueue(id);
    while (!queue_.empty()) {
      const auto [score, id] = queue_.top();
      queue_.pop();
      spend(50);
      if (vertices_[id].is_out || score != vertices_[id].score) continue;
      if (!vertices_[id].is_fill_exact) {
        vertices_[id].fill = fill(id);
        vertices_[id].is_fill_exact = true;
        if (enqueue(id)) continue;
      }
      if (result_.bound + work_within(vertices_[id].bag) > most) break;
      take_out(id);
      for (const Id other : std::exchange(vertices_[id].neighbors, {})) enqueue(other);
    }
    return std::move(result_);
  }

 private:
  static constexpr std::uint64_t too_wide = ~std::uint64_t{0};

  struct Vertex {
    /// Some may be out, so that a hub need not be searched for each that goes.
    std::vector<Id> neighbors;
    std::size_t degree = 0;
    Width bag = 0;
    /// Twice the edges that taking it out would add, or a low guess until it comes up in the queue.
    std::size_t fill = 0;
    bool is_fill_exact = false;
    std::uint64_t handicap = 0;
    std::uint64_t score = too_wide;
    bool is_out = false;
  };

  void spend(std::size_t work) {
    result_.work += work;
    tick_(1 + work / 8);
  }

  static Word edge(Id a, Id b) { return Word{std::min(a, b)} << 32 | std::max(a, b); }

  void connect(Id a, Id b) {
    const Word key = edge(a, b);
    const std::size_t known = edges_.size();
    if (edges_.insert<1>(&key, KeyTable::hash(&key, 1)) < known) return;
    for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)}) {
      vertices_[one].neighbors.push_back(other);
      ++vertices_[one].degree;
      vertices_[one].bag += graph_.widths[other];
    }
  }

  std::span<const Id> neighbors(Id id) {
    Vertex& vertex = vertices_[id];
    if (vertex.neighbors.size() > vertex.degree)
      std::erase_if(vertex.neighbors, [this](Id other) { return vertices_[other].is_out; });
    return vertex.neighbors;
  }

  void take_out(Id id) {
    const auto around = neighbors(id);
    spend(40 + 8 * around.size() * around.size());
    result_.order.push_back(id);
    result_.bound += work_within(vertices_[id].bag);
    vertices_[id].is_out = true;
    for (std::size_t i = 0; i < around.size(); ++i) {
      Vertex& neighbor = vertices_[around[i]];
      neighbor.bag -= graph_.widths[id];
      neighbor.fill -= std::min(neighbor.fill, 2 * --neighbor.degree + vertices_[id].fill);
      neighbor.is_fill_exact = false;
      for (const Id other : around.first(i)) connect(around[i], other);
    }
  }

  std::size_t fill(Id id) {
    const auto around = neighbors(id);
    std::size_t missing = around.size() * (around.size() - 1);
    if (result_.work > work_for_fill_) return missing;
    ++mark_;
    for (const Id other : around) marks_[other] = mark_;
    for (const Id one : around) {
      const std::vector<Id>& further = vertices_[one].neighbors;
      spend(5 + std::min(further.size(), 8 * around.size()));
      if (further.size() <= 8 * around.size()) {
        for (const Id other : further) missing -= marks_[other] == mark_ ? 1 : 0;
        continue;
      }
      for (const Id other : around) {
        const Word key = edge(one, other);
        missing -= edges_.find<1>(&key, KeyTable::hash(&key, 1)) ? 1 : 0;
      }
    }
    return missing;
  }

  /// False if its score is as it was.
  bool enqueue(Id id) {
    Vertex& vertex = vertices_[id];
    const std::uint64_t score =
        vertex.is_out || vertex.degree > tuning_.most_neighbors
            ? too_wide
            : vertex.handicap * (4 * vertex.fill + static_cast<std::uint64_t>(vertex.bag) / 4);
    if (std::exchange(vertex.score, score) == score) return false;
    if (score != too_wide) queue_.emplace(score, id);
    spend(30);
    return true;
  }

  Ticker tick_;
  const TreeDpTuning& tuning_;
  const WeightedGraph& graph_;
  std::vector<Vertex> vertices_;
  std::vector<std::size_t> marks_;
  std::size_t mark_ = 0;
  KeyTable edges_;
  /// Past this, it goes by the degrees alone.
  Work work_for_fill_;
  using Scored = std::pair<std::uint64_t, Id>;
  /// Stale ones are skipped.
  std::priority_queue<Scored, std::vector<Scored>, std::greater<>> queue_;
  Elimination result_;
};

}  // namespace

Elimination eliminate(Context& context, const WeightedGraph& graph, std::uint64_t seed,
                      double most) {
  try {
    return Eliminator(context, graph, seed).run(most);
  } catch (const MemoryBudget::Exhausted&) {
    return {.order = {}, .work = 100 * graph.neighbors.entries.size()};
  }
}

}  // namespace dlx::detail::tree_dp
