#pragma once

#include "core/subproblem.hpp"
#include "core/tournament.hpp"

#include <dlx/link_watcher.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace dlx::detail {

/// Dancing links, after Knuth's algorithms X, C and M (The Art of Computer Programming, 7.2.2.1).
/// An unlinked node keeps its own links, so changes must be undone in the reverse of their order.
class Links {
 public:
  /// A node is a use of an item by an option, or the head of an item's list.
  using Node = std::int32_t;
  /// An item is known by its head.
  using Head = Node;
  static constexpr Head no_item = 0;

  void load(Context& context, const Problem& problem, const Subproblem& subproblem);
  /// Until the next `load`. It is not shown what `cover_others` does.
  void watch(LinkWatcher& watcher);
  /// Writes the live options and the open demands into `subproblem`.
  void describe(Context& context, Subproblem& subproblem) const;

  /// An active item with one branch or none if there is such, since callers rely on missing no
  /// forced move. Otherwise the one with the fewest, or `no_item` if none is active.
  Head choose();

  /// The same, but it does not look past an item with one branch for one with none.
  Head choose_quickly() {
    auto least = ~std::uint64_t{0} << 32;
    Head head = ring_[no_item].right;
    Work passed = 0;
    for (; head != no_item && branches_[head] > 1; head = ring_[head].right, ++passed)
      least = std::min(least, static_cast<std::uint64_t>(branches_[head]) << 32 |
                                  static_cast<std::uint32_t>(head));
    work_ += 20 + 2 * passed;
    return head != no_item ? head : static_cast<Head>(least & 0xffffffff);
  }

  /// The ways to go on at an item: an option to take first, or none if it needs no more.
  [[nodiscard]] std::int32_t branches(Head item) const { return branches_[item]; }
  [[nodiscard]] bool is_plain(Head item) const {
    return items_[item].least == 1 && items_[item].most == 1;
  }
  [[nodiscard]] static ItemId item_id(Head item) { return static_cast<ItemId>(item - 1); }
  [[nodiscard]] Node below(Node node) const { return nodes_[node].down; }
  [[nodiscard]] OptionId option_id(Node node) const;
  [[nodiscard]] Node first_node(OptionId option) const { return first_nodes_[option]; }
  [[nodiscard]] std::size_t option_count() const { return first_nodes_.size(); }
  [[nodiscard]] std::size_t live_options() const { return live_options_; }
  [[nodiscard]] std::size_t active_items() const { return active_items_; }
  /// Whether an option that was loaded, and is not taken, can still join the cover.
  [[nodiscard]] bool is_live(OptionId option) const;
  /// Whether a taken option has given the item a color. If not, the next two are about the live
  /// options that hold it.
  [[nodiscard]] bool has_color(ItemId item) const { return items_[item + 1].sharers > 0; }
  [[nodiscard]] std::size_t holders(ItemId item) const {
    return static_cast<std::size_t>(branches_[item + 1] - 1) + std::max(items_[item + 1].least, 0);
  }
  template <class Visit>
  void for_each_color(ItemId item, Visit visit) const {
    const auto head = static_cast<Head>(item + 1);
    for (Node node = below(head); node != head; node = below(node)) visit(colors_[node]);
  }
  /// Since construction.
  [[nodiscard]] Work work() const { return work_; }

  /// Deactivates an item and hides its options, which stay in its own list alone.
  void cover(Head item);
  void uncover(Head item);
  /// Charges the other items of the option at `node`, which is hidden or excluded.
  void commit_others(Node node);
  void uncommit_others(Node node);
  /// The same where `is_simple`. If it may stop, and some other item is left without options, it
  /// undoes its changes at once and returns false.
  bool cover_others(Node node, bool may_stop);
  void uncover_others(Node node) { uncover_others(node, node); }
  /// Whether every item has room for one option, none has colors, and no tournament is held.
  [[nodiscard]] bool is_simple() const { return is_simple_; }
  /// Charges the one item at `node`.
  void commit(Node node);
  void uncommit(Node node);
  /// Unlinks the option at `node` from all its items.
  void exclude(Node node);
  void unexclude(Node node);
  /// Excludes a live option, and charges all its items.
  void take(Node node);
  void untake(Node node);

 private:
  /// Between options stands a spacer: its head is minus one minus the number of the option before
  /// it, `up` that option's first node and `down` the next option's last.
  struct Link {
    Node up = 0;
    Node down = 0;
  };
  /// Active primary items form a ring through `no_item`; a secondary item is a ring of its own.
  struct Neighbors {
    Head left = 0;
    Head right = 0;
  };
  struct Item {
    /// Bounds on the options still to take. A colored use takes no room but is counted in
    /// `sharers`.
    std::int32_t least = 0;
    std::int32_t most = 0;
    std::int32_t sharers = 0;
    bool primary = false;
  };

  /// An item with weights. Its `Item` has room for 2 until it is full, and needs as many options as
  /// it would take from the end of its list. That is counted anew for each choice.
  struct Sum {
    std::int64_t need = 0;
    std::int64_t room = 0;
    /// Of its options. It is 0 for an item that is no sum.
    std::int64_t heaviest = 0;
  };

  [[nodiscard]] bool is_sum(Head item) const { return !sums_.empty() && sums_[item].heaviest > 0; }
  void load_sums(const Problem& problem, const Subproblem& subproblem);
  void count_need(Head item);
  void commit_weight(Node node);
  void uncommit_weight(Node node);
  void add_node(Link link, Head head);
  void append(const Problem& problem, OptionId option);
  [[nodiscard]] Node left_of(Node node) const {
    return heads_[node - 1] < 0 ? nodes_[node - 1].down : node - 1;
  }
  [[nodiscard]] bool is_first_primary(Node node) const;
  Head scan();
  Head hold_tournament();
  void mark_item(Head item);
  void mark_option(Node node);
  void mark_neighbors(Head item);
  [[nodiscard]] std::vector<LinkNode> look() const;
  void show(LinkWatcher::Change change, Node node) const;
  void hide_watched(Node node);
  void unhide_watched(Node node);
  void hide(Node node);
  void unhide(Node node);
  void unlink(Node node);
  void relink(Node node);
  /// Only the items before `end`.
  void uncover_others(Node node, Node end);
  void deactivate(Head item);
  void reactivate(Head item);
  Node hide_options(Head item, bool may_stop);
  /// From `last` upwards.
  void unhide_options(Head item, Node last);

  /// By node. The arrays are apart because an element of up to 8 bytes is indexed without a shift.
  std::vector<Link> nodes_;
  std::vector<Head> heads_;
  /// The next node of the option, in a ring. A walk round it then takes as many steps from any
  /// start, which a processor predicts far better than a turn at the spacer.
  std::vector<Node> rights_;
  /// By node, if the problem has any.
  std::vector<std::uint32_t> colors_;
  bool has_colors_ = false;
  /// By node and by item, if the problem has weights.
  std::vector<std::int64_t> weights_;
  std::vector<Sum> sums_;
  std::vector<Head> heads_of_sums_;
  /// The options that have become too heavy for a sum, with `no_item` before those of each commit.
  std::vector<Node> too_heavy_;
  std::vector<Neighbors> ring_;
  std::vector<Item> items_;
  /// The length of an item's list, plus one, less what it still needs.
  std::vector<std::int32_t> branches_;
  std::size_t live_options_ = 0;
  std::size_t active_items_ = 0;
  Work work_ = 0;
  /// For hiding an option of the mean length, and bringing it back.
  Work work_to_hide_ = 0;
  std::vector<Node> first_nodes_;
  /// If so, items are chosen by the tournament, in which every change to one is marked.
  bool is_large_ = false;
  bool is_simple_ = false;
  Tournament tournament_;
  LinkWatcher* watcher_ = nullptr;
};

}  // namespace dlx::detail
