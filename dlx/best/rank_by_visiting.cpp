#include "best/rank_by_visiting.hpp"

#include "best/leaderboard.hpp"
#include "search/search_worker.hpp"

#include <algorithm>
#include <limits>

namespace dlx::detail {
namespace {

class RankWorker : public SearchWorker {
 public:
  RankWorker(const Problem& problem, const Settings& settings, const Objective& objective,
             Leaderboard& leaderboard)
      : SearchWorker(problem, settings, Search::Appetite::all, true), leaderboard_(leaderboard) {
    batch().sieve.use_costs(objective.costs());
  }

  Stage advance(std::uint64_t nodes) override {
    const std::uint64_t node_limit = search().done().nodes + nodes;
    Halt halt = Halt::enough_covers;
    while (halt == Halt::enough_covers) {
      // Short batches at first, while the limit still falls quickly.
      const std::uint64_t covers = search().done().covers;
      halt = search().advance({node_limit, covers + std::clamp<std::uint64_t>(covers, 8, 4096)});
      for (std::size_t i = 0; i < batch().size(); ++i) leaderboard_.offer(batch()[i]);
      batch().clear();
      batch().sieve.limit = static_cast<Cost>(std::clamp<Total>(leaderboard_.limit(),
                                                                std::numeric_limits<Cost>::min(),
                                                                std::numeric_limits<Cost>::max()));
    }
    return stage_after(halt);
  }

  [[nodiscard]] BigCount covers() const override { return search().done().covers; }

 private:
  Leaderboard& leaderboard_;
};

}  // namespace

Result<Ranking> rank_by_visiting(const Problem& problem, const Settings& settings, const Task& task,
                                 const Objective& objective, std::size_t top) {
  Leaderboard leaderboard(objective, top);
  const auto make_worker = [&](unsigned /*thread*/) {
    return std::make_unique<RankWorker>(problem, settings, objective, leaderboard);
  };
  const auto [left, status, statistics] = run({{task}, make_worker}, settings);
  Ranking ranking = leaderboard.ranking(std::nullopt);
  ranking.count = left.covers.to_uint64();
  return {std::move(ranking), status, statistics};
}

}  // namespace dlx::detail
