#pragma once

#include "core/objective.hpp"
#include "engines/lns/tuning.hpp"

#include <dlx/random.hpp>

namespace dlx::detail {

/// Says how much worse a try may make the cover. After a new record that is nothing, and once the
/// walk is stuck it anneals, again and again. Costs have no scale of their own, so the temperature
/// is steered by how many tries go uphill.
class Thermostat {
 public:
  explicit Thermostat(const LnsTuning& tuning) : tuning_(tuning) {}

  void note_record(std::size_t cover_size);
  [[nodiscard]] Total allowance(Random& random) const;
  void note_try(bool went_uphill);

 private:
  [[nodiscard]] bool is_stuck() const { return sweeps_ >= tuning_.patience; }

  const LnsTuning& tuning_;
  /// Since the record. A sweep is a try for each option of the cover.
  double sweeps_ = 0;
  double sweeps_a_try_ = 1;
  double temperature_ = 1;
};

}  // namespace dlx::detail
