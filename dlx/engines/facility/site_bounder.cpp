#include "engines/facility/site_bounder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace dlx::detail::facility {

SiteBounder::SiteBounder(const EngineContext& env, const Incidence& root,
                         const Locations& locations)
    : env_(env),
      tuning_(env.tuning<FacilityTuning>()),
      root_(root),
      locations_(locations),
      domain_(env.context, root, env.findings),
      layout_(locations, domain_.work),
      margins_(locations.sites.size()),
      mean_openings_(locations.sites.size()) {}

void SiteBounder::begin(const Branch& branch, bool /*has_jumped*/) {
  origin_ = branch;
  prices_ = std::any_cast<const Prices&>(branch.split->start);
  direction_.assign(prices_.size(), 0);
  schedule_ = branch.side ? tuning_.node : tuning_.root;
  steps_in_vain_ = 0;
  best_bound_ = std::numeric_limits<Cost>::min();
  is_loaded_ = false;
}

/// False if that settles the node.
bool SiteBounder::load() {
  if (!domain_.settle()) return false;
  open_.clear();
  free_.clear();
  std::vector<bool> is_closed(locations_.sites.size() + 1);
  std::vector<bool> is_free(is_closed.size());
  for (Index site = 0; site < locations_.fallback(); ++site) {
    const Variable opens = locations_.sites[site].open;
    is_free[site] = domain_.is_free(opens);
    is_closed[site] = !is_free[site] && !domain_.is_one(opens);
    if (!is_closed[site]) (is_free[site] ? free_ : open_).push_back(site);
  }
  // The trail keeps the count of open sites within reach of its bounds.
  fewest_ = locations_.fewest - std::min(locations_.fewest, open_.size());
  most_ = std::min(locations_.most - open_.size(), free_.size());
  if (free_.empty()) {
    chosen_ = 0;
    try_layout(false);
    return false;
  }
  services_ = {};
  ceilings_.clear();
  for (std::size_t client = 0; client < prices_.size(); ++client) {
    for (const auto& [cost, site, column] : locations_.services[client]) {
      ++domain_.work;
      if (is_closed[site]) continue;
      if (!is_free[site]) {
        ceilings_.push_back(cost);
        break;
      }
      services_.add({site, cost});
    }
    services_.add({0, std::numeric_limits<Cost>::max()});  // It ends every scan.
    services_.end_list();
    prices_[client] = std::min(prices_[client], ceilings_.back());
  }
  domain_.work += 2 * services_.entries.size();
  is_loaded_ = true;
  return true;
}

Cost SiteBounder::evaluate(const Prices& prices) {
  Cost bound = 0;
  for (const Index site : open_) bound += locations_.sites[site].cost;
  for (const Index site : free_) margins_[site] = locations_.sites[site].cost;
  for (std::size_t client = 0; client < prices.size(); ++client) {
    const Cost price = prices[client];
    const Nonzero<Cost>* service = services_[client].data();
    for (; service->value < price; ++service) margins_[service->index] += service->value - price;
    bound += price;
    domain_.work += 20 + 2 * static_cast<Work>(service - services_[client].data());
  }
  const auto gainers =
      std::ranges::count_if(free_, [this](Index site) { return margins_[site] < 0; });
  chosen_ = std::clamp(static_cast<std::size_t>(gainers), fewest_, most_);
  std::ranges::nth_element(free_, free_.begin() + static_cast<std::ptrdiff_t>(chosen_), {},
                           [this](Index site) { return std::pair(margins_[site], site); });
  for (const Index site : std::span(free_).first(chosen_)) bound += margins_[site];
  domain_.work += 15 * free_.size();
  return bound;
}

/// Raises the price of a client that takes no service, and lowers that of one that takes several.
void SiteBounder::step(Cost bound) {
  constexpr double lately = 0.1;
  std::vector<std::uint8_t> is_chosen(margins_.size());
  for (const Index site : std::span(free_).first(chosen_)) is_chosen[site] = 1;
  for (const Index site : free_)
    mean_openings_[site] += lately * (is_chosen[site] - mean_openings_[site]);
  double square = 0;
  for (std::size_t client = 0; client < prices_.size(); ++client) {
    int lack = 1;
    for (const Nonzero<Cost>* service = services_[client].data(); service->value < prices_[client];
         ++service)
      lack -= is_chosen[service->index];
    double& direction = direction_[client] = lack + tuning_.inertia * direction_[client];
    if (prices_[client] == ceilings_[client]) direction = std::min(direction, 0.0);
    square += direction * direction;
  }
  const double gap = static_cast<double>(domain_.limit() + 1 - locations_.base) *
                         static_cast<double>(locations_.one) -
                     static_cast<double>(bound);
  const double length = schedule_.pace * gap / std::max(square, 1.0);
  for (std::size_t client = 0; client < prices_.size(); ++client) {
    const Cost lowest = std::min(services_[client].front().value, ceilings_[client]);
    const double moved = std::clamp(
        static_cast<double>(prices_[client]) + length * direction_[client], -0x1p62, 0x1p62);
    prices_[client] = std::clamp(static_cast<Cost>(moved), lowest, ceilings_[client]);
  }
}

/// That of the sites which the last prices open.
void SiteBounder::try_layout(bool improves) {
  std::vector<Index> sites = open_;
  sites.insert(sites.end(), free_.begin(), free_.begin() + static_cast<std::ptrdiff_t>(chosen_));
  layout_.open(sites);
  improves = improves && sites.size() * margins_.size() <= tuning_.most_swaps;
  while (improves && !env_.context.should_stop() && layout_.improve())
    env_.context.note("sites swapped");
  if (locations_.at_least(layout_.cost()) > domain_.limit()) return;
  if (const auto columns = layout_.columns()) env_.findings.offer(root_.cover(*columns));
}

/// A site that goes the other way makes room for the best of the rest, or pushes out the worst
/// chosen.
void SiteBounder::fix_sites() {
  const Cost bound = evaluate(best_prices_);
  const auto margin = [this](Index site) { return margins_[site]; };
  const auto chosen = std::span(free_).first(chosen_);
  const auto others = std::span(free_).subspan(chosen_);
  const auto fix_if_dear = [&](std::span<const Index> sites, bool are_open,
                               std::optional<Cost> swap, bool needs_swap) {
    if (!needs_swap) swap = std::min<Cost>(swap.value_or(0), 0);
    for (const Index site : sites) {
      const Cost flip = are_open ? -margins_[site] : margins_[site];
      if (swap && locations_.at_least(bound + flip + *swap) <= domain_.limit()) continue;
      env_.context.note("site fixed");
      domain_.fix(are_open ? affirmed(locations_.sites[site].open)
                           : denied(locations_.sites[site].open));
      is_loaded_ = false;
    }
  };
  fix_if_dear(chosen, true, others.empty() ? std::nullopt : std::optional(margin(others.front())),
              chosen_ == fewest_);
  fix_if_dear(
      others, false,
      chosen.empty() ? std::nullopt : std::optional(-margin(std::ranges::max(chosen, {}, margin))),
      chosen_ == most_);
}

Bounder::Verdict SiteBounder::advance(Work /*end_of_work*/) {
  if (!is_loaded_ && !load()) return Verdict::closed;
  const bool is_first = best_bound_ == std::numeric_limits<Cost>::min();
  const Cost bound = evaluate(prices_);
  if (is_first && !origin_.side) try_layout(true);
  if (bound > best_bound_) {
    best_bound_ = bound;
    best_prices_ = prices_;
    steps_in_vain_ = 0;
    if (!origin_.side)
      env_.findings.raise_dual_bound(std::min(locations_.at_least(bound), domain_.limit() + 1));
  }
  if (locations_.at_least(best_bound_) > domain_.limit()) return Verdict::closed;
  step(bound);
  if (++steps_in_vain_ <= schedule_.patience && --schedule_.most_steps > 0) return Verdict::paused;

  steps_in_vain_ = 0;
  schedule_.pace /= 2;
  const bool is_last = schedule_.pace < schedule_.least_pace || schedule_.most_steps <= 0;
  evaluate(best_prices_);
  try_layout(!origin_.side);
  fix_sites();
  if (!is_loaded_ && !load()) return Verdict::closed;
  for (std::size_t client = 0; client < prices_.size(); ++client)
    best_prices_[client] = std::min(best_prices_[client], ceilings_[client]);
  prices_ = best_prices_;
  return is_last ? Verdict::open : Verdict::paused;
}

Split SiteBounder::split() {
  const Index site = std::ranges::min(free_, {}, [this](Index each) {
    return std::pair(std::abs(mean_openings_[each] - 0.5), each);
  });
  return {.variable = locations_.sites[site].open,
          .bound = std::max(locations_.at_least(best_bound_), origin_.split->bound),
          .start = best_prices_};
}

}  // namespace dlx::detail::facility
