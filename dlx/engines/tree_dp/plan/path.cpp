#include "engines/tree_dp/plan/path.hpp"

#include "engines/tree_dp/plan/item_orders.hpp"

namespace dlx::detail::tree_dp {

Path::Path(Context& context, const Problem& problem, const Subproblem& subproblem,
           const Units& units, const Task& forks)
    : tick_(context), problem_(problem), units_(units), forks_(forks) {
  const auto orders = candidate_orders(context, problem, subproblem);
  std::vector<double> bounds;
  for (const auto& order : orders) {
    deal(order);
    bounds.push_back(bound_);
  }
  deal(orders[static_cast<std::size_t>(std::ranges::min_element(bounds) - bounds.begin())]);
}

/// Each unit goes to its first primary item. Those of an item with room for one make one layer.
void Path::deal(const std::vector<ItemId>& order) {
  std::vector<std::size_t> ranks(problem_.item_count(), order.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    if (problem_.is_primary(order[rank])) ranks[order[rank]] = rank;
  }
  const auto dealt = Lists<std::uint32_t>::gather(order.size(), [&](auto add) {
    for (auto unit = static_cast<std::uint32_t>(forks_.size()); unit < units_.size(); ++unit) {
      const auto uses = problem_.uses(units_.options(unit).front());
      tick_(uses.size());
      std::size_t first = order.size();
      for (const Use use : uses) first = std::min(first, ranks[use.item]);
      add(first, unit);
    }
  });
  layers_ = {};
  for (std::uint32_t unit = 0; unit < forks_.size(); ++unit) {
    layers_.add(unit);
    layers_.end_list();
  }
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    for (const std::uint32_t unit : dealt[rank]) {
      layers_.add(unit);
      if (unit == dealt[rank].back() || units_.fields()[order[rank]].most > 1) layers_.end_list();
    }
  }
  measure();
}

void Path::measure() {
  const std::size_t never = layers_.size();
  std::vector<std::pair<std::size_t, std::size_t>> spans(units_.fields().size(), {never, never});
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    for (const std::uint32_t unit : layers_[layer]) {
      tick_(1 + units_.touches(unit).size());
      for (const Touch touch : units_.touches(unit))
        spans[touch.field] = {std::min(spans[touch.field].first, layer), layer};
    }
  }
  std::vector<Width> changes(never + 1);
  for (std::size_t field = 0; field < spans.size(); ++field) {
    changes[spans[field].first] += units_.fields()[field].width();
    changes[spans[field].second] -= units_.fields()[field].width();
  }
  width_ = 0;
  bound_ = 0;
  for (Width width = 0; const Width change : changes) {
    bound_ += work_within(width + std::max<Width>(change, 0));
    width_ = std::max(width_, width += change);
  }
}

Outline Path::outline() {
  Outline outline{units_.fields()};
  outline.fields.resize(outline.fields.size() + forks_.size(), {.colors = 2, .is_note = true});
  bool has_table = false;
  for (std::uint32_t layer = 0; layer < layers_.size(); ++layer) {
    tick_(layers_[layer].size());
    layer < forks_.size() ? add_fork(outline, layer) : units_.add_moves(outline, layers_[layer]);
    outline.add_layer(has_table);
  }
  return outline;
}

/// A note after each step tells whether a partial cover has followed all so far. One that has may
/// turn away only at a fork, and is free from then on.
void Path::add_fork(Outline& outline, std::uint32_t place) const {
  enum Note : std::uint8_t { following = 1, free = 2 };
  const auto note = static_cast<std::uint32_t>(units_.fields().size()) + place;
  const auto add = [&](Note before, bool takes, Note after) {
    if (place > 0) outline.touches.add({note - 1, before});
    outline.touches.add({note, after});
    units_.add_move(outline, place, takes ? 1 : 0);
  };
  add(following, forks_[place].takes(), following);
  if (forks_[place].is_fork()) add(following, !forks_[place].takes(), free);
  if (place == 0) return;
  add(free, false, free);
  add(free, true, free);
}

}  // namespace dlx::detail::tree_dp
