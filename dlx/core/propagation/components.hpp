#pragma once

#include "core/propagation/trail.hpp"

#include <span>
#include <vector>

namespace dlx::detail {

/// Sorts free options into *components*: sets that no item still ties to any other. An item that
/// has room for all its free options, and needs none of them, ties nothing.
class Components {
 public:
  /// An item that needs an option adds `pull_of_need` to its `ties`, shared among its spare ones.
  Components(Context& context, const Trail& trail, float pull_of_need = 0);

  /// Splits those of `options` that are free. They must be ascending, and tied to no others. The
  /// trail must be propagated.
  Work split(std::span<const Variable> options);
  Work split_all();

  [[nodiscard]] std::size_t size() const { return quotas_.size(); }
  [[nodiscard]] std::size_t option_count() const { return options_.entries.size(); }
  /// Ascending.
  [[nodiscard]] std::span<const Variable> options(std::size_t part) const { return options_[part]; }
  /// Its items with room for several that still matter. The free options tell the state of the
  /// rest.
  [[nodiscard]] std::span<const Trail::Row> quotas(std::size_t part) const { return quotas_[part]; }
  /// How many items tie an option to others.
  [[nodiscard]] float ties(Variable option) const { return visits_[option].ties; }

 private:
  struct Visit {
    /// The number of the split that has last reached the option.
    std::uint64_t time = 0;
    std::uint32_t part = 0;
    float ties = 0;
  };

  Visit& reach(Variable option);
  void spread_from(Variable start);
  void spread_through(Trail::Row row);

  const Trail& trail_;
  const Incidence& incidence_;
  float pull_of_need_;
  /// By option: the others with which it shares an item that only keeps the two apart, as in most
  /// problems on graphs, and the rest of its rows.
  Lists<Variable> rivals_;
  Lists<Trail::Row> rows_;

  std::uint64_t time_ = 0;
  std::vector<Visit> visits_;
  std::vector<std::uint64_t> row_times_;
  Lists<Variable> options_;
  Lists<Trail::Row> quotas_;
  /// Of the component, and of the row, at hand.
  std::vector<Variable> reached_;
  std::vector<Variable> members_;
  Work work_ = 0;
};

}  // namespace dlx::detail
