#include "engines/lns/thermostat.hpp"

#include <algorithm>
#include <cmath>

namespace dlx::detail {

void Thermostat::note_record(std::size_t cover_size) {
  sweeps_ = 0;
  sweeps_a_try_ = 1 / static_cast<double>(cover_size + 1);
}

Total Thermostat::allowance(Random& random) const {
  if (!is_stuck()) return 0;
  const double above_zero = static_cast<double>((random.word() >> 11) + 1) * 0x1p-53;
  return static_cast<Total>(-temperature_ * std::log(above_zero));
}

void Thermostat::note_try(bool went_uphill) {
  sweeps_ += sweeps_a_try_;
  if (!is_stuck()) return;
  const double left_of_cycle = 1 - std::fmod(sweeps_ / tuning_.cycle, 1.0);
  const double wanted = tuning_.uphill * left_of_cycle * left_of_cycle;
  temperature_ *= 1 + tuning_.steering * (wanted - (went_uphill ? 1 : 0));
  temperature_ = std::clamp(temperature_, 0.1, 1e17);  // An allowance must fit in 64 bits.
}

}  // namespace dlx::detail
