#include "best/rank_by_visiting.hpp"

#include "best/leaderboard.hpp"
#include "search/search_worker.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace dlx::detail {
namespace {

class RankWorker : public SearchWorker {
 public:
  RankWorker(const Problem& problem, const Settings& settings, const Shortlist& shortlist,
             Leaderboard& leaderboard)
      : SearchWorker(problem, settings, Search::Appetite::all, true), leaderboard_(leaderboard) {
    batch().shortlist = shortlist;
  }

  Stage advance(std::uint64_t nodes) override {
    constexpr std::size_t covers_a_batch = 1024;
    return advance_in_batches(nodes, covers_a_batch, [this] {
      for (std::size_t i = 0; i < batch().size(); ++i) leaderboard_.offer(batch()[i]);
      batch().shortlist.limit = static_cast<Cost>(
          std::clamp<Total>(leaderboard_.limit(), std::numeric_limits<Cost>::min(),
                            std::numeric_limits<Cost>::max()));
      return true;
    });
  }

 private:
  Leaderboard& leaderboard_;
};

}  // namespace

Result<Ranking> rank_by_visiting(const Problem& problem, const Settings& settings, const Task& task,
                                 const Objective& objective, std::size_t top) {
  Leaderboard leaderboard(objective, top);
  const bool has_small_costs = std::ranges::all_of(
      objective.costs(), [](Cost cost) { return std::in_range<std::int32_t>(cost); });
  const Shortlist shortlist = has_small_costs ? Shortlist{objective.costs(), top} : Shortlist{};
  const auto make_worker = [&](unsigned /*thread*/) {
    return std::make_unique<RankWorker>(problem, settings, shortlist, leaderboard);
  };
  const auto [left, status, statistics] = run({{task}, make_worker}, settings);
  Ranking ranking = leaderboard.ranking(std::nullopt);
  ranking.count = left.covers.to_uint64();
  return {std::move(ranking), status, statistics};
}

}  // namespace dlx::detail
