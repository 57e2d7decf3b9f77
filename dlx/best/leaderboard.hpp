#pragma once

#include "best/objective.hpp"

#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace dlx::detail {

/// The best covers so far, shared by all threads. A cover may be offered more than once.
class Leaderboard {
 public:
  Leaderboard(const Objective& objective, std::size_t places)
      : objective_(objective), places_(places), limit_(objective.ceiling()) {}

  void offer(std::span<const OptionId> cover);
  /// The greatest total that could still win a place.
  [[nodiscard]] Total limit() const;
  /// `floor` is a total below which every cover has been offered.
  [[nodiscard]] Ranking ranking(std::optional<Total> floor) const;

 private:
  const Objective& objective_;
  std::size_t places_;
  mutable std::mutex mutex_;
  std::set<std::pair<Total, Cover>> entries_;
  Total limit_;
};

}  // namespace dlx::detail
