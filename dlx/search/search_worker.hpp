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

 protected:
  static Stage stage_after(Halt halt) {
    return halt == Halt::exhausted ? Stage::task_done : Stage::paused;
  }
  CoverBatch& batch() { return batch_; }
  Search& search() { return search_; }
  [[nodiscard]] const Search& search() const { return search_; }

 private:
  CoverBatch batch_;
  Search search_;
};

}  // namespace dlx::detail
