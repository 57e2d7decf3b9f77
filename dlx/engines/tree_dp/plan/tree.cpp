// Each vertex has a bucket: it joins the tables of its children, and then makes the moves that
// concern the vertex. Where a class goes out before one of its groups, it guesses the group's
// choice and notes that in the key, for the group to check.
#include "engines/tree_dp/plan/tree.hpp"

namespace dlx::detail::tree_dp {
namespace {

class TreeOutliner {
  using Id = std::uint32_t;
  static constexpr Id none = Network::nowhere;

 public:
  TreeOutliner(Context& context, const Units& units, const Network& network,
               std::span<const Id> order)
      : tick_(context),
        units_(units),
        network_(network),
        order_(order),
        root_(static_cast<Id>(order.size())),
        places_(order.size()),
        parents_(order.size(), root_),
        sizes_(order.size() + 1, 1),
        notes_(network.groups.size(), none),
        outline_{units.fields()} {
    for (Id place = 0; place < order.size(); ++place) places_[order[place]] = place;
  }

  Outline run() {
    find_parents();
    find_early_touches();
    // The largest child comes first and is joined last, so that it meets only one other table.
    std::vector<Id> by_size(order_.begin(), order_.end());
    std::ranges::stable_sort(by_size, std::greater(), [this](Id id) { return sizes_[id]; });
    const auto children = Lists<Id>::gather(root_ + 1, [&](auto add) {
      for (const Id id : by_size) {
        if (!is_plain_group(id)) add(parents_[id], id);
      }
    });
    plain_groups_ = Lists<Id>::gather(root_ + 1, [&](auto add) {
      for (const Id id : order_) {
        if (is_plain_group(id)) add(parents_[id], id);
      }
    });
    for (std::vector<std::pair<Id, std::size_t>> path{{root_, 0}}; !path.empty();) {
      tick_(8);
      const auto [id, visited] = path.back();
      if (visited < children[id].size()) {
        ++path.back().second;
        path.emplace_back(children[id][visited], 0);
      } else {
        add_bucket(id, visited);
        path.pop_back();
      }
    }
    return std::move(outline_);
  }

 private:
  /// What a unit, at its place in a group, does to a class that goes out before the group.
  struct EarlyTouch {
    Id group = 0;
    Id place = 0;
    Touch touch;
  };

  /// One that needs no note, and so no table of its own.
  [[nodiscard]] bool is_plain_group(Id id) const {
    return network_.is_group(id) && notes_[id] == none;
  }
  [[nodiscard]] bool is_early(Touch touch, Id group) const {
    const Id vertex = network_.vertices[touch.field];
    return vertex != none && places_[vertex] < places_[group];
  }

  // Liu's algorithm for the elimination tree.
  void find_parents() {
    std::vector<Id> ancestors(order_.size(), none);
    for (const Id id : order_) {
      for (Id below : network_.graph.neighbors[id]) {
        if (places_[below] > places_[id]) continue;
        for (Id next = 0; below != id; below = next) {
          tick_();
          next = std::exchange(ancestors[below], id);
          if (next != none) continue;
          next = parents_[below] = id;
          sizes_[id] += sizes_[below];
        }
      }
      if (!network_.is_group(id) || sizes_[id] == 1) continue;
      notes_[id] = static_cast<Id>(outline_.fields.size());
      const auto ways = network_.groups[id].size() + (network_.is_optional[id] ? 1 : 0);
      outline_.fields.push_back({.colors = static_cast<std::uint32_t>(ways), .is_note = true});
    }
  }

  void find_early_touches() {
    early_ = Lists<EarlyTouch>::gather(root_ + 1, [&](auto add) {
      for (Id group = 0; group < network_.groups.size(); ++group) {
        for (Id place = 0; place < network_.groups[group].size(); ++place) {
          for (const Touch touch : units_.touches(network_.groups[group][place])) {
            tick_();
            if (is_early(touch, group))
              add(network_.vertices[touch.field], EarlyTouch{group, place, touch});
          }
        }
      }
    });
  }

  void add_bucket(Id id, std::size_t tables) {
    for (std::size_t joins = 1; joins < tables; ++joins) outline_.add_step(Outline::Kind::join);
    bool has_table = tables > 0;
    add_plain_groups(id, has_table);
    for (auto touches = early_[id]; !touches.empty();) {
      add_guesses(touches);
      outline_.add_layer(has_table);
    }
    if (network_.is_group(id)) {
      add_checks(id);
      outline_.add_layer(has_table);
    }
    if (has_table) return;
    outline_.add_move({});
    outline_.add_layer(has_table);
  }

  /// Those that need the same single bit of the class are one layer.
  void add_plain_groups(Id id, bool& has_table) {
    std::optional<std::uint32_t> bit;
    const auto is_the_bit = [&](Touch touch) {
      if (!bit && network_.vertices[touch.field] == id &&
          units_.fields()[touch.field].is_single_bit())
        bit = touch.field;
      return touch.field == bit;
    };
    std::vector<std::uint32_t> rivals;
    for (const Id group : plain_groups_[id]) {
      const auto members = network_.groups[group];
      tick_(4 * members.size());
      if (members.size() == 1 && std::ranges::any_of(units_.touches(members[0]), is_the_bit)) {
        rivals.push_back(members[0]);
        continue;
      }
      units_.add_moves(outline_, members);
      outline_.add_layer(has_table);
    }
    if (rivals.empty()) return;
    units_.add_moves(outline_, rivals);
    outline_.add_layer(has_table);
  }

  /// For the group of the first of `touches`, which it takes off.
  void add_guesses(std::span<const EarlyTouch>& touches) {
    const Id group = touches.front().group;
    for (Id place = 0; place < outline_.fields[notes_[group]].colors; ++place) {
      tick_();
      outline_.touches.add({notes_[group], place + 1});
      for (; !touches.empty() && touches.front().group == group && touches.front().place == place;
           touches = touches.subspan(1))
        outline_.touches.add(touches.front().touch);
      outline_.add_move({});
    }
  }

  void add_checks(Id group) {
    Id color = 0;
    for (const std::uint32_t unit : network_.groups[group]) {
      tick_(units_.touches(unit).size());
      outline_.touches.add({notes_[group], ++color});
      for (const Touch touch : units_.touches(unit)) {
        if (!is_early(touch, group)) outline_.touches.add(touch);
      }
      outline_.add_move({units_.options(unit), 1});
    }
    if (!network_.is_optional[group]) return;
    outline_.touches.add({notes_[group], ++color});
    outline_.add_move({});
  }

  Ticker tick_;
  const Units& units_;
  const Network& network_;
  std::span<const Id> order_;
  /// An extra vertex, above all those that have no other parent.
  Id root_;
  /// By vertex: its place in the order, its parent, and the vertices below it and itself.
  std::vector<Id> places_;
  std::vector<Id> parents_;
  std::vector<Id> sizes_;
  /// By group: the field of its note.
  std::vector<Id> notes_;
  /// By the vertex in whose bucket they are.
  Lists<Id> plain_groups_;
  Lists<EarlyTouch> early_;
  Outline outline_;
};

}  // namespace

Outline outline_tree(Context& context, const Units& units, const Network& network,
                     std::span<const std::uint32_t> order) {
  Outline outline = TreeOutliner(context, units, network, order).run();
  if (outline.fields.size() > units.fields().size()) context.note("note");
  return outline;
}

}  // namespace dlx::detail::tree_dp
