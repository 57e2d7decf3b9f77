#pragma once

#include "engines/consistency/conflicts.hpp"
#include "engines/consistency/item_table.hpp"

#include <span>
#include <utility>
#include <vector>

namespace dlx::detail {

/// Keeps the options of a subproblem *consistent*: an option goes once it conflicts with all that
/// some item has left (Mackworth, 1977). Forced moves are the case of one option left.
class Domains {
 public:
  using Index = Incidence::Index;

  /// It is copied to branch, so there is nothing to undo.
  struct Node {
    [[nodiscard]] bool is_live(Index option) const {
      return (live[option / word_bits] & bit(option)) != 0;
    }
    [[nodiscard]] bool is_taken(Index option) const {
      return (taken[option / word_bits] & bit(option)) != 0;
    }
    [[nodiscard]] bool is_open(Index option) const { return is_live(option) && !is_taken(option); }

    /// A taken option stays live.
    std::vector<Word> live;
    std::vector<Word> taken;
    std::size_t size = 0;
    /// The live options again, as in `ItemTable`.
    std::vector<Word> chunks;
  };

  Domains(const ItemTable& items, const Conflicts& conflicts);

  /// With every option live, and yet to be revised.
  [[nodiscard]] Node full_node(std::size_t options) const;
  /// Each of these makes the node consistent, or returns false if it has no cover.
  bool revise_all(Node& node);
  bool take(Node& node, Index option);
  bool drop(Node& node, Index option);

  /// Of the options removed, the share that went because of an item with a choice left. That is its
  /// gain over forced moves.
  [[nodiscard]] double edge() const {
    return static_cast<double>(unsupported_) / static_cast<double>(removed_ + 1);
  }
  [[nodiscard]] Work work() const { return work_; }

 private:
  /// A list that is filled without branching, as what goes into these is unpredictable.
  struct Picks {
    explicit Picks(std::size_t most) : entries(most + 1) {}

    void add_if(bool condition, Index entry) {
      entries[size] = entry;
      size += condition ? 1 : 0;
    }
    std::span<const Index> take() { return {entries.data(), std::exchange(size, 0U)}; }

    std::vector<Index> entries;
    Index size = 0;
  };

  bool propagate(Node& node);
  bool remove_doomed(Node& node);
  bool sort_changes(Node& node);
  void force(Node& node, Index option);
  bool revise(Node& node, Index chunk);
  bool revise_many(Node& node, Index chunk);

  const ItemTable& items_;
  const Conflicts& conflicts_;
  Picks words_;
  /// Chunks, options and chunks.
  Picks changed_;
  Picks forced_;
  Picks to_revise_;
  /// The options to remove next, which need not be live. It is empty between calls.
  std::vector<Word> doomed_;
  std::vector<Word> scratch_;
  std::uint64_t removed_ = 0;
  std::uint64_t unsupported_ = 0;
  Work work_ = 0;
};

}  // namespace dlx::detail
