#include "core/links.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

namespace dlx::detail {
namespace {

// Stored parts depend on these two, so they are not for tuning.
/// Once an item has a single branch, only one with none is better. Looking for it among this many
/// more saves work on most problems and keeps a long chain of forced moves linear.
constexpr int lookahead = 200;
/// With more items, scanning them for each choice would make a deep search quadratic.
constexpr std::size_t most_items_to_scan = 4096;

}  // namespace

void Links::load(Context& context, const Problem& problem, const Subproblem& subproblem) {
  Ticker tick(context);
  watcher_ = nullptr;
  const auto head_count = static_cast<Head>(problem.item_count() + 1);
  nodes_.resize(static_cast<std::size_t>(head_count));
  heads_.resize(nodes_.size());
  rights_.resize(nodes_.size());
  colors_.assign(nodes_.size() + 1, 0);
  ring_.resize(nodes_.size());
  items_.assign(nodes_.size(), {.most = 1});
  branches_.assign(nodes_.size(), 1);
  for (Head head = 0; head < head_count; ++head) {
    nodes_[head] = {head, head};
    heads_[head] = head;
    ring_[head] = {head, head};
  }
  has_colors_ = problem.color_count() > 0;
  for (const Demand& demand : subproblem.demands) {
    const auto [item, least, most] = demand.as_count();
    const auto head = static_cast<Head>(item + 1);
    const Head last = std::exchange(ring_[no_item].left, head);
    ring_[last].right = head;
    ring_[head] = {last, no_item};
    items_[head] = {.least = static_cast<std::int32_t>(least),
                    .most = static_cast<std::int32_t>(most),
                    .primary = true};
    branches_[head] -= items_[head].least;
  }
  const std::size_t uses = use_count(problem, subproblem);
  work_ += 10 * (nodes_.size() + uses);
  work_to_hide_ = 4 + 3 * uses / std::max<std::size_t>(subproblem.options.size(), 1);
  nodes_.reserve(nodes_.size() + uses + subproblem.options.size() + 1);
  heads_.reserve(nodes_.capacity());
  rights_.reserve(nodes_.capacity());
  add_node({}, -1);
  first_nodes_.resize(problem.option_count());
  for (const OptionId option : subproblem.options) {
    tick(problem.uses(option).size());
    append(problem, option);
  }
  load_sums(problem, subproblem);
  live_options_ = subproblem.options.size();
  active_items_ = subproblem.demands.size();
  is_large_ = active_items_ > most_items_to_scan;
  is_simple_ =
      !has_colors_ && !is_large_ && std::ranges::all_of(subproblem.demands, &Demand::is_plain);
  if (!is_large_) return;
  tournament_.reset(items_.size());
  for (Head head = 0; head < head_count; ++head) mark_item(head);
}

void Links::watch(LinkWatcher& watcher) {
  watcher_ = &watcher;
  watcher.start([this] { return look(); });
}

std::vector<LinkNode> Links::look() const {
  std::vector<LinkNode> all(nodes_.size());
  for (Node node = 0; node < std::ssize(nodes_); ++node) {
    if (heads_[node] < 0) continue;
    const bool is_head = heads_[node] == node;
    all[node] = {node == no_item ? std::nullopt : std::optional(item_id(heads_[node])),
                 is_head ? std::nullopt : std::optional(option_id(node)),
                 static_cast<std::uint32_t>(nodes_[node].up),
                 static_cast<std::uint32_t>(nodes_[node].down),
                 static_cast<std::uint32_t>(is_head ? ring_[node].left : left_of(node)),
                 static_cast<std::uint32_t>(is_head ? ring_[node].right : rights_[node])};
  }
  return all;
}

void Links::show(LinkWatcher::Change change, Node node) const {
  if (watcher_ != nullptr) watcher_->see(change, static_cast<std::uint32_t>(node));
}

void Links::load_sums(const Problem& problem, const Subproblem& subproblem) {
  sums_.assign(problem.has_weights() ? items_.size() : 0, {});
  weights_.assign(problem.has_weights() ? nodes_.size() : 0, 1);
  heads_of_sums_.clear();
  too_heavy_.clear();
  if (!problem.has_weights()) return;
  for (const OptionId option : subproblem.options) {
    Node node = first_nodes_[option];
    for (const Weight weight : problem.weights(option)) {
      weights_[node] = static_cast<std::int64_t>(weight);
      std::int64_t& heaviest = sums_[heads_[node]].heaviest;
      if (weight > 1) heaviest = std::max(heaviest, weights_[node]);
      ++node;
    }
  }
  for (const auto [item, least, most] : subproblem.demands) {
    const auto head = static_cast<Head>(item + 1);
    if (!is_sum(head)) continue;
    heads_of_sums_.push_back(head);
    sums_[head].need = static_cast<std::int64_t>(least);
    sums_[head].room = static_cast<std::int64_t>(most);
    items_[head].most = 2;
  }
}

void Links::count_need(Head item) {
  if (items_[item].most == 0) return;
  std::int32_t options = 0;
  std::int64_t need = sums_[item].need;
  for (Node node = nodes_[item].up; need > 0 && node != item; node = nodes_[node].up, ++options)
    need -= weights_[node];
  work_ += 5 + 2 * static_cast<Work>(options);
  options += need > 0 ? 1 : 0;
  branches_[item] += std::exchange(items_[item].least, options) - options;
}

inline void Links::add_node(Link link, Head head) {
  nodes_.push_back(link);
  heads_.push_back(head);
  rights_.push_back(static_cast<Node>(nodes_.size()));
}

void Links::append(const Problem& problem, OptionId option) {
  const auto first = static_cast<Node>(nodes_.size());
  first_nodes_[option] = first;
  for (const auto [item, color] : problem.uses(option)) {
    const auto head = static_cast<Head>(item + 1);
    const auto node = static_cast<Node>(nodes_.size());
    add_node({nodes_[head].up, head}, head);
    if (has_colors_) colors_.push_back(color);
    relink(node);
  }
  rights_.back() = first;
  if (has_colors_) colors_.push_back(0);
  nodes_[first - 1].down = static_cast<Node>(nodes_.size() - 1);
  add_node({.up = first}, -1 - static_cast<Head>(option));
}

void Links::describe(Context& context, Subproblem& subproblem) const {
  Ticker tick(context);
  subproblem.options.clear();
  subproblem.demands.clear();
  for (Head head = ring_[no_item].right; head != no_item; head = ring_[head].right) {
    const Sum left = is_sum(head) ? sums_[head] : Sum{items_[head].least, items_[head].most};
    subproblem.demands.push_back({item_id(head),
                                  static_cast<Weight>(std::max<std::int64_t>(left.need, 0)),
                                  static_cast<Weight>(left.room)});
    for (Node node = below(head); node != head; node = below(node)) {
      tick();
      if (is_first_primary(node)) subproblem.options.push_back(option_id(node));
    }
  }
}

bool Links::is_first_primary(Node node) const {
  for (--node; heads_[node] > 0; --node) {
    if (items_[heads_[node]].primary) return false;
  }
  return true;
}

// An option that has been hidden is unlinked from some primary item, unless that item hid it.
bool Links::is_live(OptionId option) const {
  for (Node node = first_nodes_[option]; heads_[node] > 0; ++node) {
    if (nodes_[nodes_[node].up].down != node || items_[heads_[node]].most == 0) return false;
  }
  return true;
}

OptionId Links::option_id(Node node) const {
  while (heads_[node] > 0) ++node;
  return static_cast<OptionId>(-1 - heads_[node]);
}

Links::Head Links::choose() {
  work_ += is_large_ ? 100 : 30;
  return is_large_ ? hold_tournament() : scan();
}

Links::Head Links::scan() {
  for (const Head item : heads_of_sums_) count_need(item);
  if (active_items_ <= lookahead) {
    // The same choice as below, by arithmetic: which item is the least so far cannot be predicted.
    auto least = ~std::uint64_t{0} << 32;
    for (Head head = ring_[no_item].right; head != no_item; head = ring_[head].right)
      least = std::min(least, static_cast<std::uint64_t>(std::max(branches_[head], 0)) << 32 |
                                  static_cast<std::uint32_t>(head));
    work_ += active_items_;
    return static_cast<Head>(least & 0xffffffff);
  }
  Head best = no_item;
  std::int32_t fewest = std::numeric_limits<std::int32_t>::max();
  Head head = ring_[no_item].right;
  Work passed = lookahead;
  for (; head != no_item && fewest > 1; head = ring_[head].right, ++passed) {
    if (branches_[head] < fewest) {
      fewest = branches_[head];
      best = head;
    }
  }
  work_ += 2 * passed;
  for (int left = lookahead; fewest == 1 && head != no_item && left > 0; --left) {
    if (branches_[head] <= 0) return head;
    head = ring_[head].right;
  }
  return best;
}

// A rank is an item's branches above its head.
Links::Head Links::hold_tournament() {
  const Tournament::Rank least = tournament_.least([&](Head head) {
    const bool is_active = ring_[ring_[head].left].right == head;
    if (!is_active) return Tournament::absent;
    if (is_sum(head)) count_need(head);
    const auto score = static_cast<std::uint32_t>(std::max(branches_[head], 0));
    return Tournament::Rank{score} << 32 | static_cast<std::uint32_t>(head);
  });
  return least == Tournament::absent ? no_item : static_cast<Head>(least & 0xffffffff);
}

void Links::mark_item(Head item) {
  if (items_[item].primary) tournament_.mark(item);
}

void Links::mark_option(Node node) {
  work_ += work_to_hide_;
  while (heads_[node - 1] > 0) --node;
  for (; heads_[node] > 0; ++node) mark_item(heads_[node]);
}

void Links::mark_neighbors(Head item) {
  mark_item(item);
  for (Node node = below(item); node != item; node = below(node)) mark_option(node);
}

inline void Links::unlink(Node node) {
  const Link link = nodes_[node];
  nodes_[link.up].down = link.down;
  nodes_[link.down].up = link.up;
  --branches_[heads_[node]];
}

inline void Links::relink(Node node) {
  const Link link = nodes_[node];
  nodes_[link.up].down = node;
  nodes_[link.down].up = node;
  ++branches_[heads_[node]];
}

[[gnu::cold]] void Links::hide_watched(Node node) {
  for (Node other = rights_[node]; other != node; other = rights_[other]) {
    unlink(other);
    show(LinkWatcher::Change::unlink, other);
  }
  --live_options_;
}

[[gnu::cold]] void Links::unhide_watched(Node node) {
  for (Node other = left_of(node); other != node; other = left_of(other)) {
    relink(other);
    show(LinkWatcher::Change::relink, other);
  }
  ++live_options_;
}

// The nodes of one option are in different lists, so their order does not matter here.
inline void Links::hide(Node node) {
  if (watcher_ != nullptr) return hide_watched(node);
  for (Node other = rights_[node]; other != node; other = rights_[other]) unlink(other);
  --live_options_;
}

inline void Links::unhide(Node node) {
  if (watcher_ != nullptr) return unhide_watched(node);
  for (Node other = rights_[node]; other != node; other = rights_[other]) relink(other);
  ++live_options_;
}

// These two are the hot loop. They keep the arrays in registers, as the compiler cannot.
/// If it may, this one stops at the option that takes an item's last branch, and returns its node.
/// Otherwise it returns `item`.
inline Links::Node Links::hide_options(Head item, bool may_stop) {
  Link* const __restrict nodes = nodes_.data();
  const Head* const __restrict heads = heads_.data();
  const Node* const __restrict rights = rights_.data();
  std::int32_t* const __restrict branches = branches_.data();
  std::size_t hidden = 0;
  std::int32_t signs = 0;
  Node node = nodes[item].down;
  for (; node != item; node = nodes[node].down) {
    for (Node other = rights[node]; other != node; other = rights[other]) {
      const Link link = nodes[other];
      nodes[link.up].down = link.down;
      nodes[link.down].up = link.up;
      signs |= --branches[heads[other]] - 1;
    }
    ++hidden;
    if (signs < 0 && may_stop) break;
  }
  live_options_ -= hidden;
  work_ += work_to_hide_ * hidden;
  return node;
}

inline void Links::unhide_options(Head item, Node last) {
  Link* const __restrict nodes = nodes_.data();
  const Head* const __restrict heads = heads_.data();
  const Node* const __restrict rights = rights_.data();
  std::int32_t* const __restrict branches = branches_.data();
  std::size_t hidden = 0;
  for (Node node = last; node != item; node = nodes[node].up, ++hidden) {
    for (Node other = rights[node]; other != node; other = rights[other]) {
      const Link link = nodes[other];
      nodes[link.up].down = other;
      nodes[link.down].up = other;
      ++branches[heads[other]];
    }
  }
  live_options_ += hidden;
}

inline void Links::deactivate(Head item) {
  const auto [left, right] = ring_[item];
  assert(ring_[left].right == item);
  ring_[left].right = right;
  ring_[right].left = left;
  active_items_ -= left != item ? 1 : 0;
}

inline void Links::reactivate(Head item) {
  const auto [left, right] = ring_[item];
  assert(ring_[left].right == right);  // Undone in reverse order.
  ring_[left].right = item;
  ring_[right].left = item;
  active_items_ += left != item ? 1 : 0;
}

void Links::cover(Head item) {
  deactivate(item);
  if (watcher_ == nullptr) {
    hide_options(item, false);
  } else {
    show(LinkWatcher::Change::cover, item);
    for (Node node = below(item); node != item; node = below(node), work_ += work_to_hide_)
      hide_watched(node);
  }
  if (is_large_) mark_neighbors(item);
}

void Links::uncover(Head item) {
  if (watcher_ == nullptr) {
    unhide_options(item, nodes_[item].up);
  } else {
    for (Node node = nodes_[item].up; node != item; node = nodes_[node].up) unhide_watched(node);
  }
  reactivate(item);
  show(LinkWatcher::Change::uncover, item);
  if (is_large_) mark_neighbors(item);
}

void Links::commit(Node node) {
  const Head head = heads_[node];
  const std::uint32_t color = has_colors_ ? colors_[node] : 0;
  Item& item = items_[head];
  if (color != 0) {
    if (item.sharers++ > 0) return;
    work_ += work_to_hide_ * static_cast<Work>(branches_[head]);
    if (is_large_) mark_neighbors(head);
    for (Node other = nodes_[head].down; other != head; other = nodes_[other].down) {
      if (colors_[other] != color) hide(other);
    }
    return;
  }
  if (is_sum(head)) return commit_weight(node);
  if (item.least-- > 0) ++branches_[head];
  if (--item.most == 0) return cover(head);
  if (is_large_) mark_item(head);
}

void Links::uncommit(Node node) {
  const Head head = heads_[node];
  const std::uint32_t color = has_colors_ ? colors_[node] : 0;
  Item& item = items_[head];
  if (color != 0) {
    if (--item.sharers > 0) return;
    if (is_large_) mark_neighbors(head);
    for (Node other = nodes_[head].up; other != head; other = nodes_[other].up) {
      if (colors_[other] != color) unhide(other);
    }
    return;
  }
  if (is_sum(head)) return uncommit_weight(node);
  if (++item.least > 0) --branches_[head];
  if (item.most++ == 0) return uncover(head);
  if (is_large_) mark_item(head);
}

void Links::commit_weight(Node node) {
  const Head head = heads_[node];
  Sum& sum = sums_[head];
  sum.need -= weights_[node];
  sum.room -= weights_[node];
  if (sum.room == 0) {
    items_[head].most = 0;
    return cover(head);
  }
  too_heavy_.push_back(no_item);
  for (Node other = below(head); sum.room < sum.heaviest && other != head;
       other = below(other), work_ += 2) {
    if (weights_[other] > sum.room) exclude(too_heavy_.emplace_back(other));
  }
  if (is_large_) mark_item(head);
}

void Links::uncommit_weight(Node node) {
  const Head head = heads_[node];
  Sum& sum = sums_[head];
  sum.need += weights_[node];
  if (std::exchange(sum.room, sum.room + weights_[node]) == 0) {
    items_[head].most = 2;
    return uncover(head);
  }
  for (; too_heavy_.back() != no_item; too_heavy_.pop_back()) unexclude(too_heavy_.back());
  too_heavy_.pop_back();
  if (is_large_) mark_item(head);
}

void Links::commit_others(Node node) {
  for (Node other = rights_[node]; other != node; other = rights_[other]) commit(other);
}

void Links::uncommit_others(Node node) {
  for (Node other = left_of(node); other != node; other = left_of(other)) uncommit(other);
}

// The option's own items are lent a branch, so that their running out is no alarm.
bool Links::cover_others(Node node, bool may_stop) {
  for (Node other = rights_[node]; other != node; other = rights_[other])
    ++branches_[heads_[other]];
  for (Node other = rights_[node]; other != node; other = rights_[other]) {
    const Head item = heads_[other];
    if (const Node last = hide_options(item, may_stop); last != item) {
      unhide_options(item, last);
      uncover_others(node, other);
      return false;
    }
    deactivate(item);
  }
  return true;
}

void Links::uncover_others(Node node, Node end) {
  for (Node other = left_of(end); other != node; other = left_of(other)) {
    unhide_options(heads_[other], nodes_[heads_[other]].up);
    reactivate(heads_[other]);
  }
  for (Node other = rights_[node]; other != node; other = rights_[other])
    --branches_[heads_[other]];
}

void Links::exclude(Node node) {
  work_ += work_to_hide_;
  hide(node);
  unlink(node);
  show(LinkWatcher::Change::unlink, node);
  if (is_large_) mark_option(node);
}

void Links::unexclude(Node node) {
  relink(node);
  show(LinkWatcher::Change::relink, node);
  unhide(node);
  if (is_large_) mark_option(node);
}

void Links::take(Node node) {
  exclude(node);
  commit(node);
  commit_others(node);
}

void Links::untake(Node node) {
  uncommit_others(node);
  uncommit(node);
  unexclude(node);
}

}  // namespace dlx::detail
