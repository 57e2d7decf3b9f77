#include "support/paths.hpp"

#include "core/search/tuning.hpp"
#include "engines/backtracking/tuning.hpp"
#include "engines/branch_and_cut/tuning.hpp"
#include "engines/branch_and_price/tuning.hpp"
#include "engines/cdcl/tuning.hpp"
#include "engines/components/tuning.hpp"
#include "engines/consistency/tuning.hpp"
#include "engines/knapsack/tuning.hpp"
#include "engines/lagrangian/tuning.hpp"
#include "engines/lns/tuning.hpp"
#include "engines/local_search/tuning.hpp"
#include "engines/row_weighting/tuning.hpp"
#include "engines/tree_dp/tuning.hpp"
#include "solver/presolve/tuning.hpp"
#include "solver/tuning.hpp"
#include "solver/why/tuning.hpp"

#include <dlx/random.hpp>

#include <algorithm>
#include <array>

namespace dlx::test {

detail::Tuning only(std::initializer_list<std::string_view> names, detail::Tuning tuning) {
  std::vector<detail::EngineSpec> rows = detail::all_engines();
  std::erase_if(rows, [&](const auto& row) { return std::ranges::count(names, row.name) == 0; });
  if (rows.size() != names.size()) throw Error("a test names an engine that is not in the table");
  tuning.change<detail::EngineTable>().rows = rows;
  return tuning;
}

detail::Tuning eager_tuning(std::uint64_t seed) {
  using namespace detail;
  Random random(seed);
  const auto either = [&](auto low, auto high) { return random.below(2) == 0 ? low : high; };
  Tuning tuning;
  // The later engines would seldom get to an answer before the earlier.
  static constexpr auto early = std::to_array<std::string_view>(
      {"consistency", "presolve", "cdcl", "local-search", "cdcl-bp", "modular"});
  const auto left_out = std::span(early).first(
      either(std::size_t{0}, static_cast<std::size_t>(random.below(early.size() + 1))));
  std::erase_if(tuning.change<EngineTable>().rows,
                [&](const EngineSpec& row) { return std::ranges::count(left_out, row.name) > 0; });
  tuning.change<SchedulerTuning>() = {.least_priority = either(1.0, 0.1),
                                      .shortest_turn = 1,
                                      .winning_share = seed % 8 == 0 ? 0.1 : 0.55,
                                      .work_to_judge_winner = seed % 3 * 2000};
  tuning.change<CommonTuning>() = {.loading_a_use = either(0U, 15U),
                                   .few_covers = 3,
                                   .budget_for_first_cover = 100,
                                   .covers_in_flow = either(3U, 256U),
                                   .covers_between_reports = 2};
  tuning.change<ThreadTuning>() = {
      .slice = 50, .before_starting = 0, .most_forks_to_split = either(0U, 64U)};
  tuning.change<SearchTuning>() = {.options_always_packed = either(0U, 6U),
                                   .packed_items_a_use = 0,
                                   .limited_depth_first = 3,
                                   .cautious_depth_first = 2,
                                   .options_to_finish = 0,
                                   .widest_fork_written_out = either(0U, 64U)};
  tuning.change<BacktrackingTuning>() = {.opening_a_use = 0,
                                         .opening_nodes_an_item = 0,
                                         .opening_of_count = 0,
                                         .covers_shown_together = 2,
                                         .covers_ranked_together = 2};
  tuning.change<CdclTuning>() = {.run_by_conflicts = either(1U, 20U),
                                 .run_by_beliefs = either(1U, 20U),
                                 .conflicts_before_forgetting = either(2U, 50U),
                                 .rows_compared = either(2U, 1000U),
                                 .rows_a_decision = either(1U, 200U)};
  tuning.change<ConsistencyTuning>() = {.least_edge = 0,
                                        .priority_of_probing = 1,
                                        .most_priority = 1,
                                        .options_to_go_first = seed % 8 == 4 ? 3000U : 0U};
  tuning.change<LocalSearchTuning>() = {.urges_a_row = 1, .kick = 2};
  tuning.change<PresolveTuning>() = {
      .wait = either(0U, 2000U), .most_done = 1, .least_gain = either(0.0, 2.0)};
  tuning.change<TreeDpTuning>() = {.budget_share = 100,
                                   .budget_share_without_plan = 100,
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
                                   .first_covers_together = 3};
  tuning.change<ComponentsTuning>() = {.budget_share = 100,
                                       .splitting_a_use = either(0U, 30U),
                                       .shortest_turn = 1,
                                       .small_component = 0};
  tuning.change<LagrangianTuning>() = {.budget_share = 1e6,
                                       .set_up_a_use = 0,
                                       .root_rounds = 1,
                                       .nodes_a_round = 0,
                                       .items_for_dive = either(0U, 2000U),
                                       .dive_a_use = 0};
  tuning.change<BranchAndCutTuning>() = {
      .budget_share = 1e6,
      .set_up_a_use = either(0U, 60U),
      .longest_wait = 0,
      .steps_a_variable = either(std::uint64_t{20}, random.below(2)),
      .most_rounds = either(0U, 100U),
      .steps_a_probe = either(1U, 25U),
      .bytes_of_frontier = either(0U, 1U << 20)};
  tuning.change<BranchAndPriceTuning>() = {.budget_share = 1e6,
                                           .wait = 0,
                                           .wait_a_use = 0,
                                           .first_nodes = 4,
                                           .most_rounds = seed % 5 == 0 ? 1U : 3000U,
                                           .columns_a_row = 2,
                                           .patterns_a_row = 1,
                                           .diving_share = seed % 3 == 0 ? 0.0 : 0.6};
  tuning.change<KnapsackTuning>().alone_a_use = seed % 2 * 5000;
  tuning.change<LnsTuning>() = {.budget_share = 1e6,
                                .wait = 0,
                                .wait_a_use = 0,
                                .priority = 5,
                                .least_effort = 2000,
                                .patience = either(0.0, 3.0)};
  tuning.change<RowWeightingTuning>().wait = 0;
  tuning.change<WhyTuning>() = {.first_try = either(0U, 100'000U)};
  return tuning;
}

}  // namespace dlx::test
