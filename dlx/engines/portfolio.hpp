#pragma once

#include "engines/engine.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace dlx::detail {

/// One thread's hunt for covers anywhere in the tree, or for a proof that there are no more.
class PortfolioWorker {
 public:
  explicit PortfolioWorker(const EngineContext& env) : env_(env) {}
  PortfolioWorker(const PortfolioWorker&) = delete;
  PortfolioWorker& operator=(const PortfolioWorker&) = delete;
  virtual ~PortfolioWorker() = default;

  /// Goes on for about `work`, or for `nodes`. Pauses must not change its course.
  virtual Tally advance(std::uint64_t nodes, Work work) = 0;
  /// Its priority beside the other engines, by how it is faring.
  [[nodiscard]] virtual double priority() const = 0;
  [[nodiscard]] bool has_ended() const { return has_ended_; }

 protected:
  void offer(std::span<const OptionId> cover);
  /// It has shown that there are exactly this many covers, and has offered them all.
  void conclude(std::uint64_t covers);
  void give_up() { has_ended_ = true; }

  EngineContext env_;

 private:
  bool has_ended_ = false;
};

/// Is given a root that has not clashed, and the number of its thread.
using MakeWorker =
    std::function<std::unique_ptr<PortfolioWorker>(const Incidence& root, std::size_t thread)>;

/// An engine that has a worker on each thread. Null if the question has no use for one.
std::unique_ptr<Engine> make_portfolio(const EngineContext& env, MakeWorker make_worker);

/// The budget share of a search for a first cover or for a proof that there is none, which has
/// had `spent` so far.
double budget_for_first_cover(const EngineContext& env, Work spent);

}  // namespace dlx::detail
