#include "engines/branch_and_price/pricer.hpp"

#include <map>

namespace dlx::detail::branch_and_price {

void Pricer::load() {
  domain_.work +=
      residual_.load(whole_.program, domain_.trail()) + 4 * whole_.program.column_count();
  groups_.clear();
  std::map<std::pair<std::size_t, std::string>, std::size_t> places;
  for (std::size_t block = 0; block < whole_.blocks.kinds.size(); ++block) {
    const std::span<const Index> columns = whole_.blocks.columns[block];
    std::string states;
    for (const Index column : columns)
      states += domain_.is_free(column) ? '?' : domain_.is_one(column) ? '1' : '0';
    if (states.find('?') == std::string::npos) continue;
    const std::size_t kind = whole_.blocks.kinds[block];
    const auto [place, is_new] = places.try_emplace({kind, std::move(states)}, groups_.size());
    if (is_new) groups_.push_back({kind, {}, columns});
    groups_[place->second].blocks.push_back(block);
  }
}

bool Pricer::admits(const Group& group, const Pattern& pattern) const {
  domain_.work += 5 + pattern.size();
  const auto is_out = [&](Index option) {
    return domain_.trail().is_false(affirmed(group.columns[option]));
  };
  if (std::ranges::any_of(pattern, is_out)) return false;
  domain_.work += group.columns.size();
  return std::ranges::count_if(
             pattern, [&](Index option) { return domain_.is_one(group.columns[option]); }) ==
         std::ranges::count_if(group.columns, [&](Index column) { return domain_.is_one(column); });
}

/// An option that is fixed to be in costs nothing more, and bars the other moves of its layer.
template <class Value, class CostOf>
void Pricer::set_costs(const Group& group, Value barred, CostOf cost_of,
                       std::vector<Value>& costs) const {
  const Lists<Index>& layers = whole_.diagrams[group.kind].moves();
  const auto is_in = [&](Index option) {
    return option != Diagram::no_option && domain_.is_one(group.columns[option]);
  };
  costs.clear();
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    const bool is_settled = std::ranges::any_of(layers[layer], is_in);
    for (const Index option : layers[layer]) {
      if (is_settled || option == Diagram::no_option) {
        costs.push_back(is_settled && !is_in(option) ? barred : Value{0});
      } else {
        costs.push_back(domain_.is_free(group.columns[option]) ? cost_of(group.columns[option])
                                                               : barred);
      }
    }
  }
  domain_.work += 15 * costs.size();
}

std::optional<double> Pricer::price(const Group& group, std::span<const double> prices,
                                    std::size_t most, std::vector<Pattern>& patterns) {
  constexpr double barred = std::numeric_limits<double>::infinity();
  const Diagram& diagram = whole_.diagrams[group.kind];
  set_costs(
      group, barred,
      [&](Index column) {
        auto cost = static_cast<double>(whole_.program.cost(column));
        for (const auto [row, factor] : whole_.program.column(column)) cost -= prices[row] * factor;
        return cost;
      },
      costs_);

  std::optional<double> cheapest;
  for (; most > 0; --most) {
    domain_.work += 100 + diagram.arc_count();
    const auto cost = diagram.price<double>(costs_, barred, to_end_);
    if (cost == barred) break;
    if (!cheapest) cheapest = cost;
    Pattern& pattern = patterns.emplace_back();
    for (const std::size_t move : diagram.cheapest_path(costs_, to_end_)) {
      const Index option = diagram.moves().entries[move];
      if (option == Diagram::no_option) continue;
      pattern.push_back(option);
      const auto is_link = [&](Term term) { return whole_.blocks.is_link[term.index]; };
      if (std::ranges::any_of(whole_.program.column(group.columns[option]), is_link))
        costs_[move] = barred;
    }
    std::ranges::sort(pattern);
  }
  return cheapest;
}

// The plain dual bound lets a block take all its options of negative reduced cost. Its cheapest
// path takes their place.
Total Pricer::prove(std::span<const double> prices) {
  constexpr Total barred = Total{1} << 124;
  Sparse on_links;
  for (Index row = 0; row < prices.size(); ++row) {
    if (prices[row] != 0) on_links.push_back({row, prices[row]});
  }
  bound_.compute(residual_, on_links);

  std::vector<std::pair<Total, std::vector<Total>>> least_through;
  std::vector<Total> costs;
  std::vector<Total> to_end;
  for (const Group& group : groups_) {
    Total unruled = 0;
    set_costs(
        group, barred,
        [&](Index column) {
          unruled += std::min<Total>(bound_.reduced_cost(column), 0);
          return bound_.reduced_cost(column);
        },
        costs);
    const Diagram& diagram = whole_.diagrams[group.kind];
    const auto cheapest = diagram.price<Total>(costs, barred, to_end);
    bound_.raise((cheapest - unruled) * group.blocks.size());
    least_through.emplace_back(cheapest, diagram.least_through<Total>(costs, barred, to_end));
    domain_.work += 8 * diagram.arc_count();
  }
  const Total room = bound_.room_within(domain_.limit());
  for (std::size_t place = 0; room >= 0 && place < groups_.size(); ++place)
    fix_by_moves(groups_[place], least_through[place].second, least_through[place].first + room);
  return bound_.least();
}

/// Rules out the moves that are on no path that costs `most` at most.
void Pricer::fix_by_moves(const Group& group, std::span<const Total> through, Total most) {
  const std::vector<Index>& options = whole_.diagrams[group.kind].moves().entries;
  for (std::size_t move = 0; move < options.size(); ++move) {
    if (through[move] <= most) continue;
    // The move that takes nothing comes after the only option of its layer.
    const bool takes_nothing = options[move] == Diagram::no_option;
    for (const std::size_t block : group.blocks) {
      const Index column = whole_.blocks.columns[block][options[move - (takes_nothing ? 1 : 0)]];
      domain_.fix(takes_nothing ? affirmed(column) : denied(column));
    }
  }
}

}  // namespace dlx::detail::branch_and_price
