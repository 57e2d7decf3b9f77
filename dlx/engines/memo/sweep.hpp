#pragma once

#include "engines/memo/plan.hpp"
#include "engines/memo/state_table.hpp"

#include <vector>

namespace dlx::detail {

/// Carries the counts of all partial covers through the layers of a plan, merging equal keys. With
/// one thread, the order of the keys depends on the plan alone. Any method may throw
/// `MemoryBudget::Exhausted`, after which the sweep is of no use.
class Sweep {
 public:
  /// `steps` are those of a task from its first fork on. Their options must lead the plan.
  Sweep(Context& context, const Plan& plan, unsigned threads, Task steps = {});

  /// Takes a few thousand keys through the layer at hand.
  Work step();
  /// Throws `Stopped` at a limit. It then keeps only its front, so that copies are cheap.
  void run_to(std::size_t layer);

  [[nodiscard]] bool is_done() const { return layer_ == plan_.layer_count(); }
  /// The number of covers, once it is done.
  [[nodiscard]] BigCount total() const;
  /// The keys before the layer at hand, if there is one thread.
  [[nodiscard]] const StateTable& front() const { return front_.front(); }
  [[nodiscard]] std::size_t keys() const { return keys_; }
  [[nodiscard]] std::uint64_t moves() const { return moves_; }
  /// The work that is left, if the front grows as of late until the middle layer.
  [[nodiscard]] double forecast() const;

 private:
  /// The keys between two layers, split by hash into a table for each thread.
  using Front = std::vector<StateTable>;
  /// One thread's progress through its table, and the keys it has made for each thread's. A letter
  /// is a key, its hash, and the entry it came from.
  struct alignas(64) Sender {
    std::size_t next_entry = 0;
    std::uint64_t moves = 0;
    std::vector<std::vector<Word>> letters;
  };

  Work work_of_growth();
  void begin_layer();
  void end_layer();
  void follow_step();
  void add_partial_cover(const Word* key, Front& to) const;
  template <std::size_t Words>
  void exchange_letters(bool in_parallel);
  template <std::size_t Words>
  void send(const StateTable& from, Sender& sender, std::size_t most_moves) const;
  template <std::size_t Words>
  void receive(std::size_t shard);

  Context& context_;
  const Plan& plan_;
  Front front_;
  Front next_;
  std::vector<Sender> senders_;
  std::size_t layer_ = 0;
  /// Of the keys of this layer.
  std::size_t sent_ = 0;
  /// The one partial cover that has followed `steps_` so far is kept apart from the tables. At each
  /// fork, its other side joins them.
  Task steps_;
  std::optional<Plan::Key> follower_;

  std::size_t keys_;
  /// Those of the latest layers, for the forecast.
  std::vector<std::size_t> earlier_keys_;
  std::size_t most_words_ = 0;
  std::uint64_t keys_sent_ = 0;
  std::uint64_t moves_ = 0;
  Work work_ = 0;
};

}  // namespace dlx::detail
