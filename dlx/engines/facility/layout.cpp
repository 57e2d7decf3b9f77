#include "engines/facility/layout.hpp"

#include <algorithm>

namespace dlx::detail::facility {

Cost Layout::open(std::span<const Index> sites) {
  open_.assign(sites.begin(), sites.end());
  places_.assign(locations_.sites.size(), no_index);
  places_.push_back(static_cast<Index>(open_.size()));
  cost_ = 0;
  for (Index place = 0; place < open_.size(); ++place) {
    places_[open_[place]] = place;
    cost_ += locations_.sites[open_[place]].cost;
  }
  for (std::size_t client = 0; client < locations_.services.size(); ++client) {
    const Locations::Service* const first = locations_.services[client].data();
    const Locations::Service* const taken = first_open(first);
    cost_ += taken->cost;
    work_ += 10 + static_cast<Work>(taken - first);
  }
  return cost_;
}

// The last place stands for closing no site, and the fallback for opening none.
bool Layout::improve() {
  const std::size_t places = open_.size() + 1;
  std::vector<Cost> gains(places_.size());
  std::vector<Cost> losses(places);
  // By site and place: what a swap saves beyond the gain less the loss.
  std::vector<Cost> extras(gains.size() * places);
  for (Index site = 0; site < locations_.fallback(); ++site)
    (places_[site] == no_index ? gains[site] : losses[places_[site]]) =
        -locations_.sites[site].cost;
  for (std::size_t client = 0; client < locations_.services.size(); ++client) {
    const Locations::Service* const first = locations_.services[client].data();
    const Locations::Service* const taken = first_open(first);
    const Locations::Service* const second =
        taken->site == locations_.fallback() ? taken : first_open(taken + 1);
    const Index place = places_[taken->site];
    losses[place] += second->cost - taken->cost;
    for (const Locations::Service& other : std::span(first, second)) {
      gains[other.site] += std::max<Cost>(taken->cost - other.cost, 0);
      extras[other.site * places + place] += second->cost - std::max(other.cost, taken->cost);
    }
    work_ += 10 + 3 * static_cast<Work>(second - first);
  }

  Cost most = 0;
  std::pair<Index, std::size_t> move;
  for (Index site = 0; site < gains.size(); ++site) {
    const bool opens = site != locations_.fallback();
    for (std::size_t place = 0; place < places && (!opens || places_[site] == no_index); ++place) {
      const std::size_t count = open_.size() + (opens ? 1 : 0) - (place < open_.size() ? 1 : 0);
      const Cost saving = gains[site] - losses[place] + extras[site * places + place];
      if (saving > most && count >= locations_.fewest && count <= locations_.most)
        std::tie(most, move) = std::pair(saving, std::pair(site, place));
    }
  }
  work_ += 2 * extras.size();
  if (most == 0) return false;
  std::vector<Index> sites = open_;
  if (move.second < open_.size()) std::erase(sites, open_[move.second]);
  if (move.first != locations_.fallback()) sites.push_back(move.first);
  open(sites);
  return true;
}

std::optional<std::vector<Index>> Layout::columns() const {
  std::vector<Index> columns;
  for (Index site = 0; site < locations_.fallback(); ++site)
    columns.push_back(places_[site] == no_index ? locations_.sites[site].closed
                                                : locations_.sites[site].open);
  for (std::size_t client = 0; client < locations_.services.size(); ++client) {
    columns.push_back(first_open(locations_.services[client].data())->column);
    if (columns.back() == no_index) return std::nullopt;
  }
  return columns;
}

}  // namespace dlx::detail::facility
