#pragma once

#include "engines/tree_dp/sweep/partners.hpp"
#include "engines/tree_dp/tuning.hpp"

namespace dlx::detail::tree_dp {

/// Takes tables through one step of a plan after another, merging equal keys. The order of the keys
/// depends only on the plan and the number of threads.
class Crossing {
 public:
  Crossing(Context& context, const Plan& plan, const Request& request);

  /// `partners` is the other table of a join. New nodes are numbered from `next_id`, which it
  /// raises.
  void begin(std::size_t step, Table from, Table partners, std::size_t& next_id);
  /// Takes a few thousand keys through. It adds to `records`, unless that is null.
  Work advance(std::vector<Record>* records);
  [[nodiscard]] bool is_done() const { return left_.empty(); }
  Table finish();

 private:
  /// The keys that one thread has made for another, each followed by its hash, and their edges.
  struct Letters {
    void make_room(std::size_t key_words);

    std::vector<Word> words;
    std::vector<Edge> edges;
    std::size_t count = 0;
    std::size_t room = 0;
  };
  /// Making keys and looking them up take turns. That lets threads share both without locks, and
  /// lets one thread fetch a slot before it needs it.
  struct alignas(64) Lane {
    Slice sending{};
    std::vector<Letters> letters{};
    KeyTable received;
    std::shared_ptr<Shard> shard{};
    bool has_record = false;
  };

  void start_pass();
  std::shared_ptr<Shard> blank_shard(std::size_t expected);
  template <std::size_t Words>
  Work send(Lane& lane) const;
  template <std::size_t Words>
  Work receive(std::size_t place);
  void add_records(std::vector<Record>& records);
  Work work_of_growth();

  Context& context_;
  const TreeDpTuning& tuning_;
  const Plan& plan_;
  const Values& kind_;
  std::vector<Lane> all_lanes_;
  /// A small table has only one.
  std::span<Lane> lanes_;
  std::size_t step_ = 0;
  /// There is a pass over `from_` for the moves of a layer, or for each slice of the partners.
  Table from_;
  Table later_partners_;
  Table left_;
  Node with_;
  Partners partners_;
  /// The most letters that one key can send in this pass.
  std::size_t fan_out_ = 1;
  Work work_ = 0;
  /// Memory costs most when it is first touched, so that of the table before is used again.
  std::vector<std::shared_ptr<Shard>> spares_;
  std::size_t most_keys_ = 0;
};

}  // namespace dlx::detail::tree_dp
