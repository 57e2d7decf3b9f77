#pragma once

#include "engines/prices/bound_search.hpp"
#include "search/luby.hpp"

namespace dlx::detail {

/// One thread of a pass. A steady search does the pool's tasks and never restarts, so a proof costs
/// little more than it would. It takes turns with a scout that starts over from the root again
/// and again, so that an unlucky early choice cannot hide a cheap cover. Both learn the same gains.
class ScoutedWorker : public Worker {
 public:
  /// `unit` is the shortest turn, in nodes.
  ScoutedWorker(Pass& pass, Gains& gains, std::uint64_t seed, std::uint64_t unit);

  void start(const Task& task) override { steady_.start(task); }
  Stage advance(std::uint64_t nodes, Work work) override;
  [[nodiscard]] Task remainder() const override { return steady_.remainder(); }
  [[nodiscard]] Tally done() const override {
    return steady_.done() + (scout_ ? scout_->done() : Tally{});
  }

 private:
  void change_turns();

  Pass& pass_;
  Gains& gains_;
  std::uint64_t seed_;
  std::uint64_t unit_;
  BoundSearch steady_;
  std::unique_ptr<BoundSearch> scout_;
  BoundSearch* searching_ = &steady_;
  /// In the nodes of the search whose turn it is.
  std::uint64_t turn_ends_;
  Luby turns_;
};

}  // namespace dlx::detail
