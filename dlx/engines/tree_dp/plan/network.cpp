#include "engines/tree_dp/plan/network.hpp"

namespace dlx::detail::tree_dp {
namespace {

/// The one field of the unit that needs exactly one option, if there is just one.
std::optional<std::uint32_t> owner_of(const Units& units, std::uint32_t unit) {
  std::optional<std::uint32_t> owner;
  for (const Touch touch : units.touches(unit)) {
    const Field& field = units.fields()[touch.field];
    if (field.least != 1 || field.most != 1) continue;
    if (owner) return std::nullopt;
    owner = touch.field;
  }
  return owner;
}

void form_groups(Ticker& tick, Network& network, const Units& units, bool by_owner) {
  const auto owned = Lists<std::uint32_t>::gather(units.fields().size() + 1, [&](auto add) {
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
      tick(units.touches(unit).size());
      add((by_owner ? owner_of(units, unit) : std::nullopt).value_or(units.fields().size()), unit);
    }
  });
  for (std::size_t field = 0; field < owned.size(); ++field) {
    const bool is_owner = field < units.fields().size();
    for (const std::uint32_t unit : owned[field]) {
      network.groups.add(unit);
      if (is_owner && unit != owned[field].back()) continue;
      network.groups.end_list();
      network.is_optional.push_back(!is_owner ||
                                    units.fields()[field].holders > owned[field].size());
    }
  }
}

/// By field, ascending.
Lists<std::uint32_t> groups_touching(Ticker& tick, const Network& network, const Units& units) {
  return Lists<std::uint32_t>::gather(units.fields().size(), [&](auto add) {
    std::vector<std::uint32_t> latest(units.fields().size(), Network::nowhere);
    for (std::uint32_t group = 0; group < network.groups.size(); ++group) {
      for (const std::uint32_t unit : network.groups[group]) {
        tick(units.touches(unit).size());
        for (const Touch touch : units.touches(unit)) {
          if (std::exchange(latest[touch.field], group) != group) add(touch.field, group);
        }
      }
    }
  });
}

}  // namespace

Network::Network(Context& context, const Units& units, bool by_owner)
    : vertices(units.fields().size(), nowhere) {
  Ticker tick(context);
  form_groups(tick, *this, units, by_owner);
  for (std::uint32_t group = 0; group < groups.size(); ++group) {
    graph.widths.push_back(width_of(groups[group].size() + (is_optional[group] ? 1 : 0)));
    if (units.is_bundle(groups[group].front())) graph.going_first.push_back(group);
  }
  const Lists<std::uint32_t> touching = groups_touching(tick, *this, units);
  std::vector<std::uint32_t> shared;
  for (std::uint32_t field = 0; field < touching.size(); ++field) {
    if (touching[field].size() > 1) shared.push_back(field);
  }
  std::ranges::stable_sort(shared, [&](std::uint32_t a, std::uint32_t b) {
    tick();
    return std::ranges::lexicographical_compare(touching[a], touching[b]);
  });
  std::vector<std::uint32_t> firsts;
  for (const std::uint32_t field : shared) {
    if (firsts.empty() || !std::ranges::equal(touching[field], touching[firsts.back()])) {
      firsts.push_back(field);
      graph.widths.push_back(0);
    }
    vertices[field] = static_cast<std::uint32_t>(graph.widths.size() - 1);
    graph.widths.back() += units.fields()[field].width();
  }
  graph.neighbors = Lists<std::uint32_t>::gather(graph.widths.size(), [&](auto add) {
    for (const std::uint32_t field : firsts) {
      tick(touching[field].size());
      for (const std::uint32_t group : touching[field]) {
        add(group, vertices[field]);
        add(vertices[field], group);
      }
    }
  });
}

}  // namespace dlx::detail::tree_dp
