#pragma once

#include "solver/engines.hpp"
#include "solver/queries.hpp"

#include <dlx/random.hpp>

#include <array>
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
  // The later engines would seldom get to an answer before the earlier.
  static constexpr auto early = std::to_array<std::string_view>(
      {"consistency", "simplifying", "learning", "walk", "beliefs", "residues"});
  const std::size_t left_out = either(std::size_t{0}, random.below(early.size() + 1));
  return {
      .scheduler = {.least_weight = either(1.0, 0.1),
                    .shortest_turn = 1,
                    .loading_a_use = either(0U, 15U),
                    .left_out = std::span(early).first(left_out)},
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
      .scouts = {.stake = 100, .covers_in_flow = either(3U, 256U)},
      .learning = {.run_by_conflicts = either(1U, 20U),
                   .run_by_beliefs = either(1U, 20U),
                   .conflicts_before_forgetting = either(2U, 50U),
                   .rows_compared = either(2U, 1000U),
                   .rows_a_decision = either(1U, 200U)},
      .consistency = {.least_edge = 0,
                      .weight_of_probing = 1,
                      .most_weight = 1,
                      .options_to_go_first = seed % 8 == 4 ? 3000U : 0U},
      .walk = {.urges_a_row = 1, .kick = 2},
      .simplifying = {.wait = either(0U, 2000U), .most_done = 1, .least_gain = either(0.0, 2.0)},
      .memo = {.stake = 100,
               .stake_without_plan = 100,
               .start_a_use = either(0U, 30U),
               .quota_to_bundle = 2,
               .path_a_use = either(0U, 300U),
               .widest_path = either(2, 1024),
               .most_neighbors = either(2U, 64U),
               .moves_a_step = either(1U, 1000U),
               .moves_a_shared_step = 50,
               .keys_worth_threads = 6,
               .bytes_of_records = either(2000U, 1U << 20),
               .search_a_step = 500,
               .shared_search_a_step = 500,
               .first_covers_together = 3},
      .factors = {.stake = 100, .splitting_a_use = either(0U, 30U), .small_component = 0},
      .prices = {.stake = 1e6,
                 .need_a_use = 0,
                 .root_rounds = 1,
                 .nodes_a_round = 0,
                 .items_for_dive = either(0U, 2000U)},
      .cuts = {.stake = 1e6,
               .set_up_a_use = either(0U, 60U),
               .longest_wait = 0,
               .steps_a_variable = either(20U, random.below(2)),
               .most_rounds = either(0U, 100U),
               .steps_a_probe = either(1U, 25U),
               .bytes_of_frontier = either(0U, 1U << 20)},
      .neighborhoods = {.stake = 1e6,
                        .wait = 0,
                        .wait_a_use = 0,
                        .weight = 5,
                        .least_effort = 2000,
                        .patience = either(0.0, 3.0)},
      .why = {.first_try = either(0U, 100'000U)}};
}

/// Every engine but one, for `left_out`.
inline std::vector<std::string_view> all_engines_but(std::string_view kept) {
  std::vector<std::string_view> names{"simplifying"};
  for (const detail::EngineEntry& entry : detail::all_engines()) names.push_back(entry.name);
  std::erase(names, kept);
  return names;
}

}  // namespace dlx::test
