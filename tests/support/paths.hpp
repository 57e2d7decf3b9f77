#pragma once

#include "solver/queries.hpp"

#include <mutex>
#include <set>
#include <string>

namespace dlx::test {

/// Notes which paths the library takes, so that a test of one can show that it ran.
class Paths {
 public:
  detail::Setup setup(const Problem& problem, const detail::Tuning& tuning = {}) {
    return {problem, tuning, [this](std::string_view path) {
              const std::scoped_lock lock(mutex_);
              if (!seen_.contains(path)) seen_.emplace(path);
            }};
  }

  /// Those of `paths` that have not run.
  [[nodiscard]] std::string missing(std::initializer_list<std::string_view> paths) const {
    std::string names;
    for (const std::string_view path : paths) {
      if (!seen_.contains(path)) names.append(path).append("; ");
    }
    return names;
  }

 private:
  std::mutex mutex_;
  std::set<std::string, std::less<>> seen_;
};

/// A context, for a test of something below the scheduler.
struct Run {
  Settings settings{};
  detail::Tuning tuning{};
  detail::Trace trace{};
  detail::Context context{settings, tuning, trace};
};

/// Makes every hand-over happen on tiny problems. The seed decides which engines get ahead.
inline detail::Tuning eager_tuning(std::uint64_t seed) {
  Random random(seed);
  const auto either = [&](auto low, auto high) { return random.below(2) == 0 ? low : high; };
  return {.scheduler = {.least_weight = either(1.0, 0.1), .shortest_turn = 1},
          .threads = {.slice = 50, .before_starting = 0, .most_forks_to_split = either(0U, 64U)},
          .search = {.options_always_packed = either(0U, 6U),
                     .packed_items_a_use = 0,
                     .limited_depth_first = 3,
                     .cautious_depth_first = 2,
                     .options_to_finish = 0,
                     .widest_fork_written_out = either(0U, 64U)},
          .backtracking = {.opening_a_use = 0,
                           .opening_nodes_an_item = 0,
                           .opening_of_count = 0,
                           .few_covers = 3,
                           .covers_shown_together = 2,
                           .covers_ranked_together = 2},
          .restarts = {.shortest_run = either(1U, 20U),
                       .items_a_node = 100,
                       .stake = 100,
                       .covers_in_flow = either(3U, 256U)},
          .memo = {.stake = 100,
                   .planning_a_use = either(0U, 30U),
                   .moves_a_step = either(1U, 1000U),
                   .words_a_shared_step = 200,
                   .keys_worth_threads = 6,
                   .draws_together = 7},
          .factors = {.stake = 100, .splitting_a_use = either(0U, 30U), .small_component = 0},
          .prices = {.stake = 1e6,
                     .need_a_use = 0,
                     .root_rounds = 1,
                     .nodes_a_round = 0,
                     .items_for_dive = either(0U, 2000U)}};
}

}  // namespace dlx::test
