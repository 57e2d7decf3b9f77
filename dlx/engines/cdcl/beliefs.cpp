#include "engines/cdcl/beliefs.hpp"

#include <cmath>
#include <numeric>
#include <utility>

namespace dlx::detail {

Work Beliefs::reset(Random& random, float noise) {
  rivalries_.assign(incidence_.entry_count(), 1);
  odds_.resize(incidence_.column_count());
  places_.resize(odds_.size());
  for (auto* each : {&others_, &old_, &new_}) each->resize(odds_.size());
  for (float& odds : odds_) odds = 1 + noise * static_cast<float>(random.word() % 1024) / 1024;
  return 5 * odds_.size();
}

Work Beliefs::update() {
  Work work = 2 * incidence_.row_count();
  float* next = rivalries_.data();
  for (Trail::Row row = 0; row < incidence_.row_count(); ++row) {
    const auto columns = incidence_.columns(row);
    float* const rivalries = std::exchange(next, next + columns.size());
    if (trail_.room(row) == 0 || trail_.is_sum(row)) continue;
    const std::size_t members = gather(row, rivalries);
    work += 12 + 2 * columns.size() + 2 * members;
    if (trail_.room(row) == 1) {
      share_one(members, trail_.need(row) > 0);
    } else {
      share_many(members, static_cast<float>(trail_.need(row)),
                 static_cast<float>(trail_.room(row)));
    }
    settle(members);
    for (std::size_t i = 0; i < members; ++i) {
      rivalries[places_[i]] = new_[i];
      odds_[columns[places_[i]]] = others_[i];
    }
  }
  return work;
}

// Without a branch, since which options are free is hard to predict.
inline std::size_t Beliefs::gather(Trail::Row row, const float* rivalries) {
  const auto columns = incidence_.columns(row);
  std::size_t members = 0;
  for (std::uint32_t place = 0; place < columns.size(); ++place) {
    places_[members] = place;
    members += std::size_t{trail_.is_free(columns[place])} &
               std::size_t{incidence_.color(row, place) == 0};
  }
  for (std::size_t i = 0; i < members; ++i) {
    old_[i] = rivalries[places_[i]];
    others_[i] = odds_[columns[places_[i]]] * old_[i];
  }
  return members;
}

inline void Beliefs::share_one(std::size_t members, bool is_needed) {
  const float total =
      std::accumulate(others_.data(), others_.data() + members, is_needed ? 0.F : 1.F);
  for (std::size_t i = 0; i < members; ++i) new_[i] = std::max(total - others_[i], total / 10'000);
}

/// The same change for all, which moves the number expected toward the row's bounds.
inline void Beliefs::share_many(std::size_t members, float need, float room) {
  float expected = 1e-6F;
  for (std::size_t i = 0; i < members; ++i) expected += others_[i] / (old_[i] + others_[i]);
  for (std::size_t i = 0; i < members; ++i) {
    const float each = 1 / (old_[i] * expected);
    new_[i] = 1 / std::clamp(1.0F, need * each, room * each);
  }
}

/// It goes only half way, or the beliefs would swing. The limits keep floats finite and normal.
inline void Beliefs::settle(std::size_t members) {
  for (std::size_t i = 0; i < members; ++i) {
    new_[i] = std::sqrt(std::min(std::max(new_[i], 1e-6F), 1e6F) * old_[i]);
    others_[i] = std::min(std::max(others_[i] / new_[i], 1e-20F), 1e20F);
  }
}

}  // namespace dlx::detail
