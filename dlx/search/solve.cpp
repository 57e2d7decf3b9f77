#include "run/restarts.hpp"
#include "search/search_worker.hpp"

#include <dlx/search.hpp>

#include <mutex>

namespace dlx {
namespace detail {
namespace {

struct Finding {
  std::mutex mutex;
  std::optional<Cover> cover;
};

class SolveWorker : public SearchWorker {
 public:
  SolveWorker(const Problem& problem, const Settings& settings, Search::Appetite appetite,
              unsigned thread, Finding& finding)
      : SearchWorker(problem, settings, appetite, true, thread), finding_(finding) {}

  Stage advance(std::uint64_t nodes) override {
    const Halt halt = search().advance({search().done().nodes + nodes, 1});
    if (halt != Halt::enough_covers) return stage_after(halt);
    const std::scoped_lock lock(finding_.mutex);
    const auto cover = batch()[0];
    finding_.cover.emplace(cover.begin(), cover.end());
    return Stage::run_done;
  }

 private:
  Finding& finding_;
};

}  // namespace
}  // namespace detail

Result<std::optional<Cover>> solve(const Problem& problem, const Settings& settings) {
  using namespace detail;
  const Task root = root_task(problem, settings);
  // Enough to reach the bottom of the tree, and to outweigh the cost of a restart.
  const std::uint64_t unit = 64 + problem.item_count() / 2 + problem.option_count() / 64;
  Finding finding;
  const auto make_worker = [&](unsigned thread) {
    const auto make = [&, thread](Search::Appetite appetite) {
      return std::make_unique<SolveWorker>(problem, settings, appetite, thread, finding);
    };
    return std::make_unique<RestartingWorker>(
        make(Search::Appetite::few), [make] { return make(Search::Appetite::any); }, root, unit);
  };
  const auto outcome = run({{root}, make_worker}, settings);
  return {std::move(finding.cover),
          outcome.status == Status::stopped ? Status::stopped : Status::complete,
          outcome.statistics};
}

}  // namespace dlx
