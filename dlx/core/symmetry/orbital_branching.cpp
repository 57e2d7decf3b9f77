#include "core/symmetry/orbital_branching.hpp"

#include "core/sparse.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace dlx::detail {
namespace {

/// To base 2, in 256ths, of a ratio from 1 to 2^32. Each squaring brings out one more bit.
std::int64_t logarithm(std::uint64_t numerator, std::uint64_t denominator) {
  constexpr int point = 30;
  auto bits = static_cast<std::int64_t>(std::bit_width(numerator / denominator)) - 1;
  std::uint64_t mantissa = (numerator << point) / denominator >> bits;
  for (int place = 0; place < 8; ++place) {
    mantissa = mantissa * mantissa >> point;
    const std::uint64_t carry = mantissa >> (point + 1);
    bits = 2 * bits + static_cast<std::int64_t>(carry);
    mantissa >>= carry;
  }
  return bits;
}

/// The options of one item, by orbit.
struct Fan {
  struct Blade {
    /// The first of the item's columns in this orbit, and how many they are.
    Index leader = 0;
    std::uint64_t members = 0;
    /// Over all items.
    std::uint64_t orbit_size = 0;
  };

  Index row = 0;
  /// The largest orbit first.
  std::vector<Blade> blades;
};

class Brancher {
 public:
  Brancher(OrbitalBranching style, const Incidence& rest, std::span<const Index> orbits)
      : style_(style), rest_(rest), orbits_(orbits), orbit_sizes_(orbits.size()) {
    for (const Index orbit : orbits) ++orbit_sizes_[orbit];
    for (Index row = 0; rest.is_primary(row); ++row)
      widest_ = std::min<std::uint64_t>(widest_, 2 * rest.columns(row).size() + 2);
  }

  [[nodiscard]] std::vector<OrbitalBranch> run(Context& context) const {
    std::optional<std::pair<Rank, Fan>> best;
    for (Index row = 0; rest_.is_primary(row); ++row) {
      Fan fan = fan_of(row);
      const std::optional<Rank> rank = rank_of(fan);
      if (rank && (!best || *rank < best->first)) best.emplace(*rank, std::move(fan));
    }
    if (!best) return {};
    const Fan& fan = best->second;
    if (fan.blades.size() > widest_) {
      context.note("item thinned out");
      return thin_out(fan);
    }
    context.note(style_.keeps_symmetry ? "symmetry kept" : "symmetry spent");
    if (!style_.counts) return take_or_forbid_orbits(fan);
    return rest_.demand(fan.row).most == 1 ? take_leaders(fan) : take_or_forbid_one(fan);
  }

 private:
  using Rank = std::pair<std::int64_t, std::int64_t>;

  [[nodiscard]] Fan fan_of(Index row) const {
    std::map<Index, Fan::Blade> blades;
    for (const Index column : rest_.columns(row)) {
      const Index orbit = orbits_[column];
      ++blades.try_emplace(orbit, Fan::Blade{column, 0, orbit_sizes_[orbit]}).first->second.members;
    }
    Fan fan{row, {}};
    for (const auto& [orbit, blade] : blades) fan.blades.push_back(blade);
    std::ranges::stable_sort(fan.blades, std::greater<>(), &Fan::Blade::orbit_size);
    return fan;
  }

  /// The least is the best. Branching singles the item out from those that are like it, and that
  /// much of the symmetry is lost for nothing. Between equals, longer options settle more.
  [[nodiscard]] std::optional<Rank> rank_of(const Fan& fan) const {
    const std::uint64_t options = rest_.columns(fan.row).size();
    const std::uint64_t blades = fan.blades.size();
    const Demand& demand = rest_.demand(fan.row);
    const bool gains = blades < options && (demand.most == 1 || !style_.counts);
    if (!gains && !style_.keeps_symmetry) return std::nullopt;
    if (blades > widest_ && (!demand.is_plain() || 3 * blades > 2 * options)) return std::nullopt;
    std::uint64_t reach = 0;
    for (const Fan::Blade& blade : fan.blades) reach += blade.orbit_size;
    const auto [of_likes, of_members, of_branches] = style_.powers;
    const std::int64_t score = of_likes * logarithm(reach, options) +
                               of_members * logarithm(options, blades) +
                               of_branches * logarithm(blades + (demand.least == 0 ? 1 : 0), 1);
    return Rank{score, -std::ssize(rest_.entries(fan.blades.front().leader))};
  }

  [[nodiscard]] Step take(Index column) const { return {rest_.option(column)}; }
  [[nodiscard]] Step forbid(Index column) const {
    return {rest_.option(column), Step::Kind::forbidden};
  }

  [[nodiscard]] std::vector<OrbitalBranch> take_leaders(const Fan& fan) const {
    std::vector<OrbitalBranch> branches;
    for (const Fan::Blade& blade : fan.blades)
      branches.push_back({{take(blade.leader)}, blade.members});
    if (rest_.demand(fan.row).least > 0) return branches;
    Task& none = branches.emplace_back().steps;
    for (const Index column : rest_.columns(fan.row)) none.push_back(forbid(column));
    return branches;
  }

  /// It gains only once its branches meet again.
  [[nodiscard]] std::vector<OrbitalBranch> take_or_forbid_one(const Fan& fan) const {
    return {{{take(fan.blades.back().leader)}}, {{forbid(fan.blades.back().leader)}}};
  }

  /// A cover that has any option of an orbit is like one that has its leader.
  [[nodiscard]] std::vector<OrbitalBranch> take_or_forbid_orbits(const Fan& fan) const {
    std::vector<OrbitalBranch> branches;
    Task forbidden;
    for (const Fan::Blade& blade : fan.blades) {
      branches.push_back({forbidden});
      branches.back().steps.push_back(take(blade.leader));
      for (Index column = 0; column < orbits_.size(); ++column) {
        if (orbits_[column] == orbits_[blade.leader]) forbidden.push_back(forbid(column));
      }
    }
    if (rest_.demand(fan.row).least == 0) branches.push_back({std::move(forbidden)});
    return branches;
  }

  /// A wide item is a poor one to branch on, so it only loses all options but its leaders. For a
  /// count, those with equally many members go together.
  [[nodiscard]] std::vector<OrbitalBranch> thin_out(const Fan& fan) const {
    std::map<std::uint64_t, std::set<Index>> leaders;
    for (const Fan::Blade& blade : fan.blades)
      leaders[style_.counts ? blade.members : 1].insert(blade.leader);
    std::vector<OrbitalBranch> branches;
    for (const auto& [copies, kept] : leaders) {
      branches.push_back({{}, copies});
      for (const Index column : rest_.columns(fan.row)) {
        if (!kept.contains(column)) branches.back().steps.push_back(forbid(column));
      }
    }
    return branches;
  }

  OrbitalBranching style_;
  const Incidence& rest_;
  std::span<const Index> orbits_;
  std::vector<std::uint64_t> orbit_sizes_;
  /// The most branches: about twice as many as backtracking would make.
  std::uint64_t widest_ = unlimited;
};

}  // namespace

std::vector<OrbitalBranch> OrbitalBranching::branches(
    Context& context, const Incidence& rest, std::span<const Incidence::Index> orbits) const {
  return Brancher(*this, rest, orbits).run(context);
}

}  // namespace dlx::detail
