#pragma once

#include "core/incidence.hpp"
#include "core/objective.hpp"
#include "core/sparse.hpp"

#include <optional>

namespace dlx::detail::facility {

/// A problem as sites and clients. A *site* is an item with two options, which give one secondary
/// item two colors. Any other item is a client, whose options each want at most one site open. One
/// more item may count the open sites. Costs are in a fixed point, in which no sum overflows.
struct Locations {
  struct Site {
    /// Columns.
    Index open = 0;
    Index closed = 0;
    /// Beyond the cost of being closed.
    Cost cost = 0;
  };
  struct Service {
    Cost cost = 0;
    Index site = 0;
    Index column = 0;
  };

  /// Nothing if the problem has another shape.
  static std::optional<Locations> of(const Incidence& root, const Objective& objective);

  /// No total is less than this cost in fixed point.
  [[nodiscard]] Total at_least(Cost cost) const {
    return base + cost / one + (cost % one > 0 ? 1 : 0);
  }
  /// The site of a client's last service. It is always open, and has no entry in `sites`.
  [[nodiscard]] Index fallback() const { return static_cast<Index>(sites.size()); }

  std::vector<Site> sites;
  /// By client, the cheapest first. If it cannot do without a site, its fallback has no column, and
  /// costs more than any cover.
  Lists<Service> services;
  /// Of the open sites.
  std::size_t fewest = 0;
  std::size_t most = 0;
  /// The total of the options that are forced, and of closing every site.
  Total base = 0;
  Cost one = 1;
};

}  // namespace dlx::detail::facility
