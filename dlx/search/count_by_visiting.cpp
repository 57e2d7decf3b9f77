#include "search/count_by_visiting.hpp"

#include "search/search_worker.hpp"

namespace dlx::detail {
namespace {

class CountWorker : public SearchWorker {
 public:
  CountWorker(const Problem& problem, const Settings& settings, std::uint64_t limit,
              std::atomic<std::uint64_t>& found, Interlude interlude)
      : SearchWorker(problem, settings, limit < 100 ? Search::Appetite::few : Search::Appetite::all,
                     false),
        limit_(limit),
        found_(found),
        interlude_(std::move(interlude)) {}

  Stage advance(std::uint64_t nodes) override {
    if (interlude_ && interlude_()) return Stage::run_done;
    const Tally before = search().done();
    const std::uint64_t found = found_;
    if (found >= limit_) return Stage::run_done;
    const Halt halt = search().advance({before.nodes + nodes, before.covers + (limit_ - found)});
    return (found_ += search().done().covers - before.covers) >= limit_ ? Stage::run_done
                                                                        : stage_after(halt);
  }

 private:
  std::uint64_t limit_;
  /// By all threads, so it includes this one's.
  std::atomic<std::uint64_t>& found_;
  Interlude interlude_;
};

}  // namespace

Result<Snapshot> count_by_visiting(const Problem& problem, const Settings& settings, Job job,
                                   std::optional<std::uint64_t> limit, const Interlude& interlude) {
  std::atomic<std::uint64_t> found = 0;
  job.make_worker = [&](unsigned thread) {
    return std::make_unique<CountWorker>(problem, settings, limit.value_or(Tally::unlimited), found,
                                         thread == 0 ? interlude : Interlude());
  };
  return run(std::move(job), settings);
}

}  // namespace dlx::detail
