#include "engines/tree_dp/back_walk.hpp"

#include "engines/tree_dp/values/cheapest.hpp"
#include "engines/tree_dp/values/counts.hpp"
#include "model/lists.hpp"

#include <bit>
#include <unordered_map>

namespace dlx::detail::tree_dp {
namespace {

/// Looks for a part of one cover. The rank is its place among the cheapest of its entry.
struct Walker {
  std::size_t cover = 0;
  std::size_t rank = 0;
};
/// One that has taken an edge, with its rank at each end.
struct Departure {
  std::size_t cover = 0;
  std::size_t from_rank = 0;
  std::size_t with_rank = 0;
};

BigCount random_below(const BigCount& bound, Random& random) {
  if (const auto small = bound.to_uint64()) return *small == 1 ? 0 : random.below(*small);
  std::vector<Digit> words(bound.words().size());
  while (true) {
    for (Digit& word : words) word = random.word();
    words.back() >>= std::countl_zero(bound.words().back());
    if (BigCount value = BigCount::from_words(words); value < bound) return value;
  }
}

/// Each walker at an entry draws one of its partial covers, which the edges then deal out in turn.
class DrawingCrowd {
 public:
  DrawingCrowd(const Values& values, std::uint32_t entry, std::span<const Walker> walkers,
               Random& random) {
    const BigCount total = as<Counts>(values)[entry];
    for (const Walker& walker : walkers)
      tickets_.emplace_back(random_below(total, random), walker.cover);
    std::ranges::sort(tickets_, std::greater());
  }

  /// True once all have left.
  bool offer(const Record& record, const Edge& edge, std::vector<Departure>& departures) {
    dealt_ +=
        as<Counts>(*record.from.values)[edge.from] * as<Counts>(*record.with.values)[edge.with];
    for (; !tickets_.empty() && tickets_.back().first < dealt_; tickets_.pop_back())
      departures.push_back({tickets_.back().second});
    return tickets_.empty();
  }

 private:
  std::vector<std::pair<BigCount, std::size_t>> tickets_;
  BigCount dealt_;
};

/// The pairs of the edges take the places of equal cost in turn, so no two ranks share a cover.
class RankingCrowd {
 public:
  RankingCrowd(const Values& values, std::uint32_t entry, std::span<const Walker> walkers,
               Random& /*random*/)
      : totals_(as<Cheapest>(values)[entry]),
        taken_(totals_.size()),
        covers_(Lists<std::size_t>::gather(totals_.size(),
                                           [&](auto add) {
                                             for (const Walker& walker : walkers)
                                               add(walker.rank, walker.cover);
                                           })),
        waiting_(walkers.size()) {}

  bool offer(const Record& record, const Edge& edge, std::vector<Departure>& departures) {
    const auto& kind = as<Cheapest>(*record.from.values);
    const auto a = kind[edge.from];
    const auto b = as<Cheapest>(*record.with.values)[edge.with];
    kind.for_each_pair(a.size(), b.size(), [&](std::size_t i, std::size_t j) {
      const Total total = a[i] + b[j];
      const auto first =
          static_cast<std::size_t>(std::ranges::lower_bound(totals_, total) - totals_.begin());
      if (first == totals_.size() || totals_[first] != total) return;
      const std::size_t rank = first + taken_[first]++;
      if (rank >= totals_.size() || totals_[rank] != total) return;
      for (const std::size_t cover : covers_[rank]) departures.push_back({cover, i, j});
    });
    return (waiting_ -= departures.size()) == 0;
  }

 private:
  std::span<const Total> totals_;
  /// At the first rank of each total: how many pairs have had it.
  std::vector<std::size_t> taken_;
  /// By rank.
  Lists<std::size_t> covers_;
  std::size_t waiting_;
};

/// Takes all the walkers back through the records together. Those who use an entry come later than
/// its edges, so its crowd is whole by the time that the first edge is met.
template <class Crowd>
class BackWalk {
 public:
  BackWalk(Context& context, Random& random) : tick_(context), random_(random) {}

  std::vector<Cover> run(Circuit& circuit, std::size_t first_rank, std::size_t count) {
    covers_.resize(count);
    const Entry root = circuit.result().value();
    for (std::size_t cover = 0; cover < count; ++cover)
      arrive(root.node, root.entry, {cover, first_rank + cover});
    circuit.rewind([this](const Record& record) { cross(record); });
    return std::move(covers_);
  }

 private:
  struct Stop {
    std::vector<Walker> walkers;
    std::optional<Crowd> crowd;
  };

  void arrive(const Node& node, std::uint32_t entry, Walker walker) {
    if (entry >= node.choices.size()) return stops_[node.id][entry].walkers.push_back(walker);
    auto [options, times] = node.choices[entry];
    for (; times > 0; options = options.subspan(1)) {
      tick_();
      if (times < options.size() && random_.below(options.size()) >= times) continue;
      covers_[walker.cover].push_back(options[0]);
      --times;
    }
  }

  void cross(const Record& record) {
    auto& stops = stops_[record.to.id];
    for (std::size_t place = record.edges.size(); place-- > 0 && !stops.empty();) {
      tick_();
      const Edge& edge = record.edges[place];
      const auto found = stops.find(edge.to);
      if (found == stops.end()) continue;
      auto& [walkers, crowd] = found->second;
      if (!crowd) crowd.emplace(*record.to.values, edge.to, walkers, random_);
      departures_.clear();
      if (crowd->offer(record, edge, departures_)) stops.erase(found);
      for (const auto [cover, from_rank, with_rank] : departures_) {
        tick_(8);
        arrive(record.from, edge.from, {cover, from_rank});
        arrive(record.with, edge.with, {cover, with_rank});
      }
    }
    if (record.is_first) stops_.erase(record.to.id);
  }

  Ticker tick_;
  Random& random_;
  std::vector<Cover> covers_;
  /// By node and entry.
  std::unordered_map<std::size_t, std::unordered_map<std::uint32_t, Stop>> stops_;
  std::vector<Departure> departures_;
};

}  // namespace

std::vector<Cover> draw_covers(Context& context, Circuit& circuit, std::size_t draws,
                               Random& random) {
  return BackWalk<DrawingCrowd>(context, random).run(circuit, 0, draws);
}

std::vector<Cover> ranked_covers(Context& context, Circuit& circuit, std::size_t first,
                                 std::size_t count) {
  Random unused(0);
  return BackWalk<RankingCrowd>(context, unused).run(circuit, first, count);
}

}  // namespace dlx::detail::tree_dp
