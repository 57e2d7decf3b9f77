#pragma once

#include "run/pool.hpp"
#include "search/search.hpp"

namespace dlx::detail {

/// A worker whose tasks go to one `Search`. What to do with the covers is left to `advance`.
class SearchWorker : public Worker {
 public:
  SearchWorker(const Problem& problem, const Settings& settings, Search::Appetite appetite,
               bool keeps_covers, std::uint64_t seed = 0)
      : search_(problem, settings, appetite, keeps_covers ? &batch_ : nullptr, seed) {}

  void start(const Task& task) override { search_.start(task); }
  [[nodiscard]] Task remainder() const override { return search_.remainder(); }
  [[nodiscard]] std::uint64_t nodes() const override { return search_.done().nodes; }
  [[nodiscard]] BigCount covers() const override { return search_.done().covers; }

 protected:
  static Stage stage_after(Halt halt) {
    return halt == Halt::exhausted ? Stage::task_done : Stage::paused;
  }
  /// Hands the covers of the next `nodes` to `take`, a batch at a time, while that returns true.
  template <class Take>
  Stage advance_in_batches(std::uint64_t nodes, std::uint64_t covers_a_batch, Take take) {
    const std::uint64_t node_limit = search_.done().nodes + nodes;
    Halt halt = Halt::enough_covers;
    while (halt == Halt::enough_covers) {
      batch_.clear();
      halt = search_.advance({node_limit, search_.done().covers + covers_a_batch});
      if (!take()) return Stage::run_done;
    }
    return stage_after(halt);
  }
  CoverBatch& batch() { return batch_; }
  Search& search() { return search_; }

 private:
  CoverBatch batch_;
  Search search_;
};

}  // namespace dlx::detail
