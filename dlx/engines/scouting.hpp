#pragma once

#include "engines/engine.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace dlx::detail {

/// One thread's hunt for covers anywhere in the tree, or for a proof that there are no more.
class Scout {
 public:
  explicit Scout(const Brief& brief) : brief_(brief) {}
  Scout(const Scout&) = delete;
  Scout& operator=(const Scout&) = delete;
  virtual ~Scout() = default;

  /// Goes on for about `work`, or for `nodes`. Pauses must not change its course.
  virtual Tally advance(std::uint64_t nodes, Work work) = 0;
  /// Its weight beside the other engines, by how it is faring.
  [[nodiscard]] virtual double weight() const = 0;
  [[nodiscard]] bool has_ended() const { return has_ended_; }

 protected:
  void offer(std::span<const OptionId> cover);
  /// It has shown that there are exactly this many covers, and has offered them all.
  void conclude(std::uint64_t covers);

  Brief brief_;

 private:
  bool has_ended_ = false;
};

/// Is given a root that has not clashed, and the number of its thread as a seed.
using MakeScout = std::function<std::unique_ptr<Scout>(const Incidence& root, std::uint64_t seed)>;

/// An engine that has a scout on each thread. Null if the question has no use for one.
std::unique_ptr<Engine> make_scouting(const Brief& brief, MakeScout make_scout);

/// What is worth betting on a search for a first cover or for a proof that there is none, which has
/// had `spent` so far.
double stake_on_first_cover(const Brief& brief, Work spent);

}  // namespace dlx::detail
