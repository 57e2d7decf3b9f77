#pragma once

#include "core/search/luby.hpp"
#include "engines/lns/open_cover.hpp"
#include "engines/lns/thermostat.hpp"
#include "engines/lns/tuning.hpp"
#include "engines/piece.hpp"

namespace dlx::detail {

/// One thread's walk from cover to cover. A *try* frees a part of the cover, and fills it with the
/// cheapest other options, unless those cost too much more.
class Improver {
 public:
  /// The findings must have a cover.
  Improver(const EngineContext& env, const Incidence& root, std::uint64_t seed);

  /// Goes on with a try for at most about `budget`, and returns the work done.
  Work advance(Work budget);
  /// From 0 to 1, by how lately it has found the best cover of all.
  [[nodiscard]] double promise() const;

 private:
  static constexpr double least_size = 2;

  void begin_try();
  void end_try();
  void adapt_size(bool was_finished);
  void offer_cover();
  [[nodiscard]] std::size_t level() const;

  EngineContext env_;
  const LnsTuning& tuning_;
  Random random_;
  Work work_ = 0;
  OpenCover cover_;
  /// The least total of the findings that it knows of.
  std::optional<Total> record_;
  Work last_success_ = 0;

  /// Each level of effort has twice the work for a try, and half as many tries. It frees as many
  /// options as can mostly be filled with that.
  Luby efforts_;
  std::vector<double> sizes_;
  /// Of the lowest level. It is raised if that is too little for any try.
  Work least_effort_;

  Thermostat thermostat_;

  std::optional<Piece> piece_;
  Total total_before_ = 0;
  Work end_of_try_ = 0;
};

}  // namespace dlx::detail
