#include "engines/facility/locations.hpp"

#include <algorithm>

namespace dlx::detail::facility {
namespace {

class Reading {
 public:
  Reading(const Incidence& root, const Objective& objective)
      : root_(root),
        objective_(objective),
        sites_of_rows_(root.row_count(), no_index),
        is_read_(root.column_count()) {}

  std::optional<Locations> run() {
    for (Index row = 0; row < root_.row_count(); ++row) read_site(row);
    if (found_.sites.empty() || !read_quota()) return std::nullopt;
    for (Index row = 0; row < root_.row_count() && root_.is_primary(row); ++row) {
      if (sites_of_rows_[row] == no_index && row != quota_ && !read_client(row))
        return std::nullopt;
    }
    for (const Locations::Site& site : found_.sites) found_.base += cost(site.closed);
    found_.base += objective_.total(root_.cover({}));
    return scale() ? std::optional(std::move(found_)) : std::nullopt;
  }

 private:
  [[nodiscard]] Cost cost(Index column) const { return objective_.cost(root_.option(column)); }
  /// It has no color if the column has none.
  [[nodiscard]] Incidence::Entry colored_entry(Index column) const {
    const auto entries = root_.entries(column);
    const auto entry = std::ranges::max_element(entries, {}, &Incidence::Entry::color);
    return *entry;
  }
  [[nodiscard]] std::size_t holders(Incidence::Entry entry) const {
    std::size_t count = 0;
    for (std::size_t place = 0; place < root_.columns(entry.row).size(); ++place)
      count += root_.color(entry.row, place) == entry.color ? 1 : 0;
    return count;
  }

  /// It is closed in the color that no client wants.
  void read_site(Index row) {
    if (!root_.is_primary(row) || !root_.demand(row).is_plain() || root_.columns(row).size() != 2)
      return;
    Index open = root_.columns(row)[0];
    Index closed = root_.columns(row)[1];
    const auto is_bare = [&](Index column) {
      return root_.entries(column).size() == 2 && colored_entry(column).color != 0 &&
             holders(colored_entry(column)) == 1;
    };
    if (!is_bare(closed)) std::swap(open, closed);
    const auto [state, color] = colored_entry(open);
    if (!is_bare(closed) || color == 0 || state != colored_entry(closed).row ||
        sites_of_rows_[state] != no_index || is_read_[open])
      return;
    sites_of_rows_[row] = sites_of_rows_[state] = found_.fallback();
    is_read_[open] = is_read_[closed] = true;
    found_.sites.push_back({open, closed});
  }

  bool read_quota() {
    const Index first = found_.sites.front().open;
    for (const auto [row, color] : root_.entries(first))
      quota_ = sites_of_rows_[row] == 0 ? quota_ : row;
    found_.most = found_.sites.size();
    const auto fits = [&](const Locations::Site& site) {
      const auto entries = root_.entries(site.open);
      return quota_ == no_index
                 ? entries.size() == 2
                 : entries.size() == 3 &&
                       std::ranges::count(entries, quota_, &Incidence::Entry::row) == 1;
    };
    if (!std::ranges::all_of(found_.sites, fits)) return false;
    if (quota_ == no_index) return true;
    const Demand& demand = root_.demand(quota_);
    if (!root_.is_primary(quota_) || root_.columns(quota_).size() != found_.most ||
        demand.least > found_.most)
      return false;
    found_.fewest = static_cast<std::size_t>(demand.least);
    found_.most = static_cast<std::size_t>(std::min<Weight>(demand.most, found_.most));
    return true;
  }

  /// A color that no site decides is that of a site which is open already, if all agree on it.
  [[nodiscard]] std::optional<Index> site_of(Index column) {
    const auto [row, color] = colored_entry(column);
    if (is_read_[column] || root_.entries(column).size() != (color == 0 ? 1U : 2U))
      return std::nullopt;
    if (color == 0) return found_.fallback();
    if (sites_of_rows_[row] == no_index)
      return color == root_.color(row, 0) ? std::optional(found_.fallback()) : std::nullopt;
    return color == colored_entry(found_.sites[sites_of_rows_[row]].open).color
               ? std::optional(sites_of_rows_[row])
               : std::nullopt;
  }

  bool read_client(Index row) {
    if (!root_.demand(row).is_plain()) return false;
    std::vector<Locations::Service> services;
    for (const Index column : root_.columns(row)) {
      const std::optional<Index> site = site_of(column);
      if (!site) return false;
      services.push_back({cost(column), *site, column});
    }
    std::ranges::stable_sort(services, {}, &Locations::Service::cost);
    services.push_back({0, found_.fallback(), no_index});
    is_offered_.assign(found_.fallback() + std::size_t{1}, false);
    Total largest = 0;
    for (const Locations::Service& service : services) {
      if (!is_offered_[service.site]) found_.services.add(service);
      is_offered_[service.site] = true;
      largest = std::max({largest, Total{service.cost}, -Total{service.cost}});
      if (service.site == found_.fallback()) break;
    }
    found_.services.end_list();
    span_ += 2 * largest;
    return true;
  }

  /// No price is above the dearest fallback, and a bound adds up at most one for each service.
  bool scale() {
    const auto extra = [&](const Locations::Site& site) {
      return Total{cost(site.open)} - cost(site.closed);
    };
    for (const Locations::Site& site : found_.sites) span_ += std::max(extra(site), -extra(site));
    const Total room = (Total{1} << 60) / span_ / (found_.services.size() + 1);
    if (room == 0) return false;
    found_.one = static_cast<Cost>(std::min<Total>(room, 1 << 16));
    for (Locations::Site& site : found_.sites)
      site.cost = static_cast<Cost>(extra(site)) * found_.one;
    for (Locations::Service& service : found_.services.entries)
      service.cost =
          (service.column == no_index ? static_cast<Cost>(span_) : service.cost) * found_.one;
    return true;
  }

  const Incidence& root_;
  const Objective& objective_;
  Locations found_;
  /// For a site's primary item and its secondary one.
  std::vector<Index> sites_of_rows_;
  std::vector<bool> is_read_;
  std::vector<bool> is_offered_;
  Index quota_ = no_index;
  /// More than any two covers differ by.
  Total span_ = 1;
};

}  // namespace

std::optional<Locations> Locations::of(const Incidence& root, const Objective& objective) {
  return Reading(root, objective).run();
}

}  // namespace dlx::detail::facility
