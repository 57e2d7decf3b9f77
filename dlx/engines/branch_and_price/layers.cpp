// The order in which a diagram decides a block's options. It must remember each item from its first
// option to its last, so few should be open at a time.
#include "engines/branch_and_price/diagram.hpp"

#include <algorithm>

namespace dlx::detail::branch_and_price {
namespace {

/// The options of an item that is wanted once are one layer, and any other option has its own.
Lists<Index> unordered_layers(const Shape& shape) {
  const auto holders = Lists<Index>::gather(shape.items.size(), [&](auto add) {
    for (Index option = 0; option < shape.uses.size(); ++option) {
      for (const WeightedUse use : shape.uses[option]) add(use.item, option);
    }
  });
  Lists<Index> layers;
  std::vector<bool> is_placed(shape.uses.size());
  for (ItemId item = 0; item < holders.size(); ++item) {
    if (shape.items[item] != Multiplicity{} ||
        std::ranges::any_of(holders[item], [&](Index option) { return is_placed[option]; }))
      continue;
    for (const Index option : holders[item]) {
      is_placed[option] = true;
      layers.add(option);
    }
    layers.end_list();
  }
  // With the heavy ones first, a sum has few values for longer.
  std::vector<std::pair<Weight, Index>> rest;
  for (Index option = 0; option < is_placed.size(); ++option) {
    if (!is_placed[option])
      rest.emplace_back(shape.uses[option].empty()
                            ? 0
                            : std::ranges::max(shape.uses[option], {}, &WeightedUse::weight).weight,
                        option);
  }
  std::ranges::sort(rest, std::greater());
  for (const auto& [weight, option] : rest) {
    layers.add(option);
    layers.add(Diagram::no_option);
    layers.end_list();
  }
  return layers;
}

/// From `first`, it always goes on with the layer whose items are most nearly all open. Returns the
/// sum of the squares of the open items.
std::size_t greedy_order(const Lists<ItemId>& items_of, std::size_t item_count, std::size_t first,
                         std::vector<std::size_t>& order) {
  std::vector<std::size_t> layers_left(item_count);
  for (const ItemId item : items_of.entries) ++layers_left[item];
  std::vector<bool> is_open(item_count);
  std::vector<bool> is_placed(items_of.size());
  std::size_t open = 0;
  std::size_t cost = 0;
  for (order = {first};;) {
    is_placed[order.back()] = true;
    for (const ItemId item : items_of[order.back()]) {
      open += is_open[item] ? 0 : 1;
      is_open[item] = true;
      open -= --layers_left[item] == 0 ? 1 : 0;
    }
    cost += open * open;
    if (order.size() == items_of.size()) return cost;

    std::pair<double, std::size_t> best{-1, 0};
    for (std::size_t layer = 0; layer < items_of.size() && best.first < 1; ++layer) {
      if (is_placed[layer]) continue;
      const auto known = std::ranges::count_if(
          items_of[layer], [&](ItemId item) { return is_open[item] || layers_left[item] == 1; });
      const double share =
          static_cast<double>(known + 1) / static_cast<double>(items_of[layer].size() + 1);
      if (share > best.first) best = {share, layer};
    }
    order.push_back(best.second);
  }
}

}  // namespace

Lists<Index> layers_of(const Shape& shape, Work& work) {
  const Lists<Index> unordered = unordered_layers(shape);
  Lists<ItemId> items_of;
  for (std::size_t layer = 0; layer < unordered.size(); ++layer) {
    std::vector<ItemId> items;
    for (const Index option : unordered[layer]) {
      if (option == Diagram::no_option) continue;
      for (const WeightedUse use : shape.uses[option]) items.push_back(use.item);
    }
    keep_distinct(items, shape.items.size());
    for (const ItemId item : items) items_of.add(item);
    items_of.end_list();
  }

  constexpr Work work_for_tries = 1'000'000;
  const Work work_a_try = 1 + unordered.size() * items_of.entries.size();
  const auto tries = static_cast<std::size_t>(std::clamp<Work>(
      work_for_tries / work_a_try, 1, std::min(unordered.size(), shape.items.size() + 1)));
  work += tries * work_a_try;
  std::vector<std::size_t> best;
  std::size_t least = SIZE_MAX;
  for (std::size_t attempt = 0; attempt < tries; ++attempt) {
    std::vector<std::size_t> order;
    const std::size_t cost =
        greedy_order(items_of, shape.items.size(), attempt * unordered.size() / tries, order);
    if (cost < least) std::tie(least, best) = std::pair(cost, std::move(order));
  }
  Lists<Index> layers;
  for (const std::size_t layer : best) {
    for (const Index option : unordered[layer]) layers.add(option);
    layers.end_list();
  }
  return layers;
}

}  // namespace dlx::detail::branch_and_price
