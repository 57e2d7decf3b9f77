#include "core/symmetry/diagram.hpp"

#include <map>
#include <numeric>

namespace dlx::detail {
namespace {

using Vertex = Diagram::Vertex;
using Role = Diagram::Kind::Role;

class Drawing {
 public:
  Drawing(Context& context, const Problem& problem, std::span<const OptionId> options)
      : tick_(context),
        problem_(problem),
        options_(options),
        items_(problem.item_count(), absent),
        colors_(problem.color_count() + 1, absent) {
    diagram_.kinds.resize(options.size());
  }

  void add_primary(ItemId item, Weight least, Weight most) {
    items_[item] = add(item, {Role::primary, static_cast<std::int64_t>(least), most});
  }
  void add_secondary(ItemId item) { items_[item] = add(item, {Role::secondary}); }

  /// The items that were not added are left out.
  Diagram finish() {
    for_each_use([&](Vertex /*option*/, Use use, Weight weight) {
      if (use.color != 0 && colors_[use.color] == absent)
        colors_[use.color] = add(use, {Role::color});
      if (weight > 1 && !weights_.contains({use.item, weight}))
        weights_[{use.item, weight}] = add(use, {Role::weight, static_cast<std::int64_t>(weight)});
    });
    diagram_.neighbors = Lists<Vertex>::gather(diagram_.kinds.size(), [&](auto add_neighbor) {
      const auto join = [&](Vertex a, Vertex b) {
        add_neighbor(a, b);
        add_neighbor(b, a);
      };
      for_each_use([&](Vertex option, Use use, Weight weight) {
        join(option, use.color != 0 ? colors_[use.color]
                     : weight > 1   ? weights_[{use.item, weight}]
                                    : items_[use.item]);
      });
      for (const auto& [use, vertex] : weights_) join(vertex, items_[use.first]);
      for (const Use use : diagram_.uses) {
        if (use.color != 0) join(colors_[use.color], items_[use.item]);
      }
    });
    return std::move(diagram_);
  }

 private:
  static constexpr Vertex absent = -1;

  Vertex add(Use use, Diagram::Kind kind) {
    tick_();
    diagram_.uses.push_back(use);
    diagram_.kinds.push_back(kind);
    return static_cast<Vertex>(diagram_.kinds.size() - 1);
  }

  template <class Visit>
  void for_each_use(Visit visit) {
    for (std::size_t place = 0; place < options_.size(); ++place) {
      const auto weights = problem_.weights(options_[place]);
      for (std::size_t i = 0; const Use use : problem_.uses(options_[place])) {
        tick_();
        const Weight weight = weights.empty() ? 1 : weights[i++];
        if (items_[use.item] != absent) visit(static_cast<Vertex>(place), use, weight);
      }
    }
  }

  Ticker tick_;
  const Problem& problem_;
  std::span<const OptionId> options_;
  std::vector<Vertex> items_;
  std::vector<Vertex> colors_;
  std::map<std::pair<ItemId, Weight>, Vertex> weights_;
  Diagram diagram_;
};

}  // namespace

Diagram Diagram::of_whole(Context& context, const Problem& problem, const Task& root) {
  std::vector<OptionId> options(problem.option_count());
  std::iota(options.begin(), options.end(), 0);
  Drawing drawing(context, problem, options);
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    const auto [least, most] = problem.multiplicity(item);
    problem.is_primary(item) ? drawing.add_primary(item, least, most) : drawing.add_secondary(item);
  }
  Diagram diagram = drawing.finish();
  for (const Step& step : root) {
    Kind& kind = diagram.kinds[step.option];
    kind = step.takes() ? Kind{Role::taken_option, kind.mark} : Kind{kind.role, -1};
  }
  return diagram;
}

Diagram Diagram::of_rest(Context& context, const Problem& problem, const Subproblem& rest) {
  Drawing drawing(context, problem, rest.options);
  for (const auto [item, least, most] : rest.demands) drawing.add_primary(item, least, most);
  struct Holders {
    std::optional<std::uint32_t> last_color;
    bool can_clash = false;
  };
  std::vector<Holders> holders(problem.item_count());
  for (const OptionId option : rest.options) {
    for (const auto [item, color] : problem.uses(option)) {
      auto& [last_color, can_clash] = holders[item];
      if (can_clash || problem.is_primary(item)) continue;
      can_clash = last_color && (color == 0 || color != *last_color);
      last_color = color;
      if (can_clash) drawing.add_secondary(item);
    }
  }
  return drawing.finish();
}

}  // namespace dlx::detail
