#pragma once

#include "core/search/search.hpp"
#include "engines/engine.hpp"
#include "run/pool.hpp"

namespace dlx::detail {

/// One thread's search, which passes its covers to the findings or only counts them.
class BacktrackingWorker : public Worker {
 public:
  /// `counted` is shared by the workers of a count.
  BacktrackingWorker(const EngineContext& env, std::atomic<std::uint64_t>& counted);
  ~BacktrackingWorker() override;

  void start(const Task& task) override { search_->start(task); }
  [[nodiscard]] bool takes_forks() const override { return true; }
  Stage advance(std::uint64_t nodes, Work work) override;
  [[nodiscard]] Task remainder() const override { return search_->remainder(); }
  [[nodiscard]] Tally done() const override { return search_->done() + Tally{0, 0, ranking_}; }

 private:
  Stage count(Tally limit);
  Stage pass_on(Tally limit);

  EngineContext env_;
  std::atomic<std::uint64_t>& counted_;
  CoverBatch batch_;
  std::uint64_t covers_a_batch_ = 1;
  /// The work of adding up the costs of its covers.
  Work ranking_ = 0;
  std::unique_ptr<Search> search_;
};

}  // namespace dlx::detail
