#pragma once

#include "count/plan.hpp"
#include "count/state_table.hpp"

#include <functional>
#include <vector>

namespace dlx::detail {

/// Carries the counts of all partial covers through the layers of a plan, merging equal keys.
class Sweep {
 public:
  /// The keys between two layers, split by hash into a table for each thread.
  using Front = std::vector<StateTable>;
  /// Is asked every few thousand keys, and is given the layer under way.
  using ShouldStop = std::function<bool(std::size_t layer)>;
  struct Stopped : std::exception {};

  Sweep(const Plan& plan, MemoryBudget& budget, unsigned threads, ShouldStop should_stop);

  /// The front before the first layer.
  [[nodiscard]] Front start() const;
  /// Carries `front` from before layer `first` to before layer `last`. Throws `Stopped` or
  /// `MemoryBudget::Exhausted`. With one thread, the order of the keys depends on the plan alone.
  void advance(Front& front, std::size_t first, std::size_t last);
  /// The number of covers, from the front after the last layer.
  static BigCount total(const Front& front);

  /// The keys expanded, and the moves looked at.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// One thread's progress through its table, and the keys it has made for each thread's. A letter
  /// is a key, its hash, and the entry it came from.
  struct alignas(64) Sender {
    std::size_t next_entry = 0;
    std::uint64_t work = 0;
    std::vector<std::vector<Word>> letters;
  };

  template <std::size_t Words>
  void cross_layer(std::size_t layer, const Front& from, Front& to);
  template <std::size_t Words>
  void send(std::size_t layer, const StateTable& from, Sender& sender, std::size_t most_work) const;
  template <std::size_t Words>
  void receive(const Front& from, std::size_t shard, StateTable& to) const;

  const Plan& plan_;
  MemoryBudget& budget_;
  ShouldStop should_stop_;
  std::vector<Sender> senders_;
  std::uint64_t nodes_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace dlx::detail
