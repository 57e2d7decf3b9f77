#include "state/links.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace dlx::detail {
namespace {

/// Once an item has a single branch, only one with none is better. Looking for it among this many
/// more saves work on most problems and keeps a long chain of forced moves linear.
constexpr int lookahead = 200;
/// The same for two branches, so that a choice among very many small items takes bounded time.
constexpr std::size_t longest_scan = 4096;

}  // namespace

void Links::load(const Problem& problem, const Subproblem& subproblem) {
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
  nodes_.reserve(nodes_.size() + use_count(problem, subproblem) + subproblem.options.size() + 1);
  nodes_.push_back({.item = -1});
  first_nodes_.resize(problem.option_count());
  for (const OptionId option : subproblem.options) append(problem, option);
  live_options_ = subproblem.options.size();
  active_items_ = subproblem.demands.size();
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

void Links::describe(Subproblem& subproblem) const {
  subproblem.options.clear();
  subproblem.demands.clear();
  for (Head head = items_[no_item].right; head != no_item; head = items_[head].right) {
    subproblem.demands.push_back({item_id(head),
                                  static_cast<std::uint32_t>(std::max(items_[head].least, 0)),
                                  static_cast<std::uint32_t>(items_[head].most)});
    for (Node node = below(head); node != head; node = below(node)) {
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

OptionId Links::option_id(Node node) const {
  while (nodes_[node].item > 0) ++node;
  return static_cast<OptionId>(-1 - nodes_[node].item);
}

Links::Head Links::choose() const {
  Head best = no_item;
  std::int32_t fewest = std::numeric_limits<std::int32_t>::max();
  Head head = items_[no_item].right;
  for (std::size_t seen = 0; head != no_item && fewest > (++seen > longest_scan ? 2 : 1);
       head = items_[head].right) {
    if (branches_[head] < fewest) {
      fewest = branches_[head];
      best = head;
    }
  }
  for (int left = lookahead; fewest == 1 && head != no_item && left > 0; --left) {
    if (branches_[head] <= 0) return head;
    head = items_[head].right;
  }
  return best;
}

Links::Head Links::choose(std::span<const float> weights) const {
  Head best = choose();
  if (best == no_item || branches_[best] <= 1) return best;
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
  items_[entry.left].right = entry.right;
  items_[entry.right].left = entry.left;
  active_items_ -= entry.primary ? 1 : 0;
  for (Node node = nodes_[item].down; node != item; node = nodes_[node].down) hide(node);
}

void Links::uncover(Head item) {
  for (Node node = nodes_[item].up; node != item; node = nodes_[node].up) unhide(node);
  const Item& entry = items_[item];
  items_[entry.left].right = item;
  items_[entry.right].left = item;
  active_items_ += entry.primary ? 1 : 0;
}

void Links::commit(Node node) {
  const Head head = nodes_[node].item;
  const std::uint32_t color = nodes_[node].color;
  Item& item = items_[head];
  if (color != 0) {
    if (item.sharers++ > 0) return;
    for (Node other = nodes_[head].down; other != head; other = nodes_[other].down) {
      if (nodes_[other].color != color) hide(other);
    }
    return;
  }
  if (item.least-- > 0) ++branches_[head];
  if (--item.most == 0) cover(head);
}

void Links::uncommit(Node node) {
  const Head head = nodes_[node].item;
  const std::uint32_t color = nodes_[node].color;
  Item& item = items_[head];
  if (color != 0) {
    if (--item.sharers > 0) return;
    for (Node other = nodes_[head].up; other != head; other = nodes_[other].up) {
      if (nodes_[other].color != color) unhide(other);
    }
    return;
  }
  if (item.most++ == 0) uncover(head);
  if (++item.least > 0) --branches_[head];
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
  hide(node);
  unlink(node);
}

void Links::unexclude(Node node) {
  relink(node);
  unhide(node);
}

}  // namespace dlx::detail
