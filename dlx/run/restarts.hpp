#pragma once

#include "run/pool.hpp"

#include <functional>
#include <memory>

namespace dlx::detail {

/// Takes turns between two workers. `steady` does the pool's tasks and never restarts, so a search
/// that must see everything costs at most twice what it would. The scout starts over from `root`
/// again and again, each time another way, so an unlucky early choice cannot hold up the answer.
/// A scout that gets through all of `root` ends the run.
class RestartingWorker : public Worker {
 public:
  using MakeScout = std::function<std::unique_ptr<Worker>()>;

  /// `unit` is the shortest turn, in nodes. It should be enough to reach the bottom of the tree.
  RestartingWorker(std::unique_ptr<Worker> steady, MakeScout make_scout, Task root,
                   std::uint64_t unit);

  void start(const Task& task) override { steady_->start(task); }
  Stage advance(std::uint64_t nodes) override;
  [[nodiscard]] Task remainder() const override { return steady_->remainder(); }
  [[nodiscard]] std::uint64_t nodes() const override {
    return steady_->nodes() + (scout_ ? scout_->nodes() : 0);
  }

 private:
  void change_turns();

  std::unique_ptr<Worker> steady_;
  MakeScout make_scout_;
  std::unique_ptr<Worker> scout_;
  Task root_;
  std::uint64_t unit_;
  bool scouting_ = false;
  /// In the nodes of the worker whose turn it is.
  std::uint64_t turn_ends_;
  /// Turns last 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ... units, which is within a logarithm of the best
  /// for any problem (Luby, Sinclair and Zuckerman, 1993). Each run of doublings has a number.
  std::uint64_t run_ = 1;
  std::uint64_t units_ = 1;
};

}  // namespace dlx::detail
