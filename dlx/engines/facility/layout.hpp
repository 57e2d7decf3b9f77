#pragma once

#include "engines/facility/locations.hpp"
#include "run/work.hpp"

namespace dlx::detail::facility {

/// A set of open sites, at which each client takes its cheapest service.
class Layout {
 public:
  Layout(const Locations& locations, Work& work) : locations_(locations), work_(work) {}

  /// Returns its cost. The number of sites must be allowed.
  Cost open(std::span<const Index> sites);
  /// Opens a site, closes one or swaps two, whichever saves most. False if none does. Resende and
  /// Werneck, "A Fast Swap-Based Local Search Procedure for Location Problems" (2007).
  bool improve();

  [[nodiscard]] Cost cost() const { return cost_; }
  /// Nothing if some client is left without a service.
  [[nodiscard]] std::optional<std::vector<Index>> columns() const;

 private:
  [[nodiscard]] const Locations::Service* first_open(const Locations::Service* service) const {
    while (places_[service->site] == no_index) ++service;
    return service;
  }

  const Locations& locations_;
  Work& work_;
  std::vector<Index> open_;
  /// By site: its place among the open ones. The fallback comes after them.
  std::vector<Index> places_;
  Cost cost_ = 0;
};

}  // namespace dlx::detail::facility
