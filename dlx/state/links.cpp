#include "state/links.hpp"

#include <algorithm>
#include <bit>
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
  const auto heads = static_cast<Head>(problem.item_count() + 1);
  nodes_.resize(static_cast<std::size_t>(heads));
  items_.resize(nodes_.size());
  branches_.assign(nodes_.size(), 1);
  for (Head head = 0; head < heads; ++head) {
    nodes_[head] = {head, head, head, 0};
    items_[head] = {.left = head, .right = head, .most = 1};
  }
  for (const auto& [item, least, most] : subproblem.demands) {
    const auto head = static_cast<Head>(item + 1);
    const Head last = std::exchange(items_[no_item].left, head);
    items_[last].right = head;
    items_[head] = {.left = last,
                    .right = no_item,
                    .least = static_cast<std::int32_t>(least),
                    .most = static_cast<std::int32_t>(most),
                    .primary = true};
    branches_[head] -= items_[head].least;
  }
  const std::size_t uses = use_count(problem, subproblem);
  work_ += 10 * (nodes_.size() + uses);
  work_to_hide_ = 4 + 3 * uses / std::max<std::size_t>(subproblem.options.size(), 1);
  nodes_.reserve(nodes_.size() + uses + subproblem.options.size() + 1);
  nodes_.push_back({.item = -1});
  first_nodes_.resize(problem.option_count());
  for (const OptionId option : subproblem.options) {
    tick(problem.uses(option).size());
    append(problem, option);
  }
  live_options_ = subproblem.options.size();
  active_items_ = subproblem.demands.size();
  is_large_ = active_items_ > most_items_to_scan;
  if (!is_large_) return;
  tournament_.reset(items_.size());
  for (Head head = 0; head < heads; ++head) mark_item(head);
}

void Links::append(const Problem& problem, OptionId option) {
  const auto first = static_cast<Node>(nodes_.size());
  first_nodes_[option] = first;
  for (const auto [item, color] : problem.uses(option)) {
    const auto head = static_cast<Head>(item + 1);
    nodes_.push_back({nodes_[head].up, head, head, color});
    relink(static_cast<Node>(nodes_.size() - 1));
  }
  nodes_[first - 1].down = static_cast<Node>(nodes_.size() - 1);
  nodes_.push_back({.up = first, .item = -1 - static_cast<Head>(option)});
}

void Links::describe(Context& context, Subproblem& subproblem) const {
  Ticker tick(context);
  subproblem.options.clear();
  subproblem.demands.clear();
  for (Head head = items_[no_item].right; head != no_item; head = items_[head].right) {
    subproblem.demands.push_back({item_id(head),
                                  static_cast<std::uint32_t>(std::max(items_[head].least, 0)),
                                  static_cast<std::uint32_t>(items_[head].most)});
    for (Node node = below(head); node != head; node = below(node)) {
      tick();
      if (is_first_primary(node)) subproblem.options.push_back(option_id(node));
    }
  }
}

bool Links::is_first_primary(Node node) const {
  for (--node; nodes_[node].item > 0; --node) {
    if (items_[nodes_[node].item].primary) return false;
  }
  return true;
}

// An option that has been hidden is unlinked from some primary item, unless that item hid it.
bool Links::is_live(OptionId option) const {
  for (Node node = first_nodes_[option]; nodes_[node].item > 0; ++node) {
    if (nodes_[nodes_[node].up].down != node || items_[nodes_[node].item].most == 0) return false;
  }
  return true;
}

OptionId Links::option_id(Node node) const {
  while (nodes_[node].item > 0) ++node;
  return static_cast<OptionId>(-1 - nodes_[node].item);
}

Links::Head Links::choose(std::span<const float> weights) {
  work_ += is_large_ ? 100 : 30;
  if (is_large_) return hold_tournament(weights);
  const Head smallest = scan();
  if (weights.empty() || smallest == no_item || branches_[smallest] <= 1) return smallest;
  work_ += 2 * active_items_;
  return scan(weights);
}

Links::Head Links::scan() {
  Head best = no_item;
  std::int32_t fewest = std::numeric_limits<std::int32_t>::max();
  Head head = items_[no_item].right;
  for (; head != no_item && fewest > 1; head = items_[head].right) {
    if (branches_[head] < fewest) {
      fewest = branches_[head];
      best = head;
    }
  }
  work_ += fewest > 1 ? 2 * active_items_ : std::min<std::size_t>(active_items_, 2 * lookahead);
  for (int left = lookahead; fewest == 1 && head != no_item && left > 0; --left) {
    if (branches_[head] <= 0) return head;
    head = items_[head].right;
  }
  return best;
}

Links::Head Links::scan(std::span<const float> weights) const {
  Head best = no_item;
  float least = std::numeric_limits<float>::max();
  for (Head head = items_[no_item].right; head != no_item; head = items_[head].right) {
    const float score = static_cast<float>(branches_[head]) / weights[item_id(head)];
    if (score < least) {
      least = score;
      best = head;
    }
  }
  return best;
}

// A rank is a score above the head. Positive floats order as their bits do, and all lie above 1.
Links::Head Links::hold_tournament(std::span<const float> weights) {
  const Tournament::Rank least = tournament_.least([&](Head head) {
    const bool is_active = items_[items_[head].left].right == head;
    if (!is_active) return Tournament::absent;
    auto score = static_cast<std::uint32_t>(std::max(branches_[head], 0));
    if (score > 1 && !weights.empty())
      score = std::bit_cast<std::uint32_t>(static_cast<float>(score) / weights[item_id(head)]);
    return Tournament::Rank{score} << 32 | static_cast<std::uint32_t>(head);
  });
  return least == Tournament::absent ? no_item : static_cast<Head>(least & 0xffffffff);
}

void Links::mark_item(Head item) {
  if (items_[item].primary) tournament_.mark(item);
}

void Links::mark_option(Node node) {
  work_ += work_to_hide_;
  while (nodes_[node - 1].item > 0) --node;
  for (; nodes_[node].item > 0; ++node) mark_item(nodes_[node].item);
}

void Links::mark_neighbors(Head item) {
  mark_item(item);
  for (Node node = below(item); node != item; node = below(node)) mark_option(node);
}

inline void Links::unlink(Node node) {
  const Link link = nodes_[node];
  nodes_[link.up].down = link.down;
  nodes_[link.down].up = link.up;
  --branches_[link.item];
}

inline void Links::relink(Node node) {
  const Link link = nodes_[node];
  nodes_[link.up].down = node;
  nodes_[link.down].up = node;
  ++branches_[link.item];
}

// The nodes of one option are in different lists, so their order does not matter here.
inline void Links::hide(Node node) {
  for (Node other = node + 1; other != node;) {
    if (nodes_[other].item < 0) {
      other = nodes_[other].up;
    } else {
      unlink(other++);
    }
  }
  --live_options_;
}

inline void Links::unhide(Node node) {
  for (Node other = node + 1; other != node;) {
    if (nodes_[other].item < 0) {
      other = nodes_[other].up;
    } else {
      relink(other++);
    }
  }
  ++live_options_;
}

void Links::cover(Head item) {
  const Item& entry = items_[item];
  assert(items_[entry.left].right == item);
  items_[entry.left].right = entry.right;
  items_[entry.right].left = entry.left;
  active_items_ -= entry.primary ? 1 : 0;
  const std::size_t live = live_options_;
  for (Node node = nodes_[item].down; node != item; node = nodes_[node].down) hide(node);
  work_ += work_to_hide_ * (live - live_options_);
  if (is_large_) mark_neighbors(item);
}

void Links::uncover(Head item) {
  for (Node node = nodes_[item].up; node != item; node = nodes_[node].up) unhide(node);
  const Item& entry = items_[item];
  assert(!entry.primary || items_[entry.left].right == entry.right);  // Undone in reverse order.
  items_[entry.left].right = item;
  items_[entry.right].left = item;
  active_items_ += entry.primary ? 1 : 0;
  if (is_large_) mark_neighbors(item);
}

void Links::commit(Node node) {
  const Head head = nodes_[node].item;
  const std::uint32_t color = nodes_[node].color;
  Item& item = items_[head];
  if (color != 0) {
    if (item.sharers++ > 0) return;
    work_ += work_to_hide_ * static_cast<Work>(branches_[head]);
    if (is_large_) mark_neighbors(head);
    for (Node other = nodes_[head].down; other != head; other = nodes_[other].down) {
      if (nodes_[other].color != color) hide(other);
    }
    return;
  }
  if (item.least-- > 0) ++branches_[head];
  if (--item.most == 0) return cover(head);
  if (is_large_) mark_item(head);
}

void Links::uncommit(Node node) {
  const Head head = nodes_[node].item;
  const std::uint32_t color = nodes_[node].color;
  Item& item = items_[head];
  if (color != 0) {
    if (--item.sharers > 0) return;
    if (is_large_) mark_neighbors(head);
    for (Node other = nodes_[head].up; other != head; other = nodes_[other].up) {
      if (nodes_[other].color != color) unhide(other);
    }
    return;
  }
  if (++item.least > 0) --branches_[head];
  if (item.most++ == 0) return uncover(head);
  if (is_large_) mark_item(head);
}

void Links::commit_others(Node node) {
  for (Node other = node + 1; other != node;) {
    if (nodes_[other].item < 0) {
      other = nodes_[other].up;
    } else {
      commit(other++);
    }
  }
}

void Links::uncommit_others(Node node) {
  for (Node other = node - 1; other != node;) {
    if (nodes_[other].item < 0) {
      other = nodes_[other].down;
    } else {
      uncommit(other--);
    }
  }
}

void Links::exclude(Node node) {
  work_ += work_to_hide_;
  hide(node);
  unlink(node);
  if (is_large_) mark_option(node);
}

void Links::unexclude(Node node) {
  relink(node);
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
