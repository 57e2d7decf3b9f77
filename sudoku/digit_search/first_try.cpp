#include "digit_search/first_try.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {
namespace {

/// On cages and pairs the engines start slowly, but are several times as quick in a long search.
constexpr std::uint64_t most_work_on_cages = 120'000'000;
constexpr std::uint64_t most_work_on_pairs = 3'000'000;
/// So are they at counting very many solutions, if those lie close together.
constexpr std::uint64_t many_solutions = 200'000;
constexpr std::uint64_t nodes_a_close_solution = 4;
/// The solutions that wait to be shown, for as long as it may give up.
constexpr std::size_t most_held = 2000;
constexpr std::uint64_t nodes_between_looks = 256;

}  // namespace

bool FirstTry::prepare(const Grid& grid, const Settings& settings) {
  if (grid.rules().empty() || settings.on_step || settings.engine != Engine::automatic ||
      !settings.force.empty() || !settings.forbid.empty() ||
      std::ranges::count(settings.without, name) != 0)
    return false;
  if (!ruled_ || !ruled_->shares_rules_of(grid)) {
    search_.reset();
    ruled_.reset();
    Constraints constraints(grid);
    most_work_.reset();
    const bool has_cages = std::ranges::any_of(
        constraints.groups, [](const Constraints::Group& group) { return group.sum.has_value(); });
    if (constraints.sums.empty() && constraints.lines.empty())
      most_work_ = has_cages ? most_work_on_cages : most_work_on_pairs;
    // Cells that only have to differ are exact cover's own ground.
    if (!constraints.treats_digits_alike() && constraints.extension.item_count() == 0)
      search_.emplace(std::move(constraints));
    ruled_ = grid;
  }
  return search_.has_value();
}

bool FirstTry::should_give_up(std::uint64_t solutions, bool only_counts) const {
  const DigitSearch& search = search_.value();
  if (most_work_) return search.work() > *most_work_ || (!only_counts && solutions > most_held);
  return only_counts && solutions > many_solutions &&
         search.nodes() < nodes_a_close_solution * solutions;
}

FirstTry::Outcome FirstTry::run(const Grid& grid, const Settings& settings, std::uint64_t limit,
                                const SolutionVisitor& visit) {
  using Stage = DigitSearch::Stage;
  Watchdog watchdog(settings);
  if (!prepare(grid, settings)) return {};
  DigitSearch& search = search_.value();
  search.start(grid);
  Outcome outcome{{0, Status::limit_reached}, false};
  auto& [count, status, statistics] = outcome.solutions;
  Grid solution(grid.shape());
  std::vector<Grid> held;
  for (std::uint64_t look = 0; count < limit;) {
    const Stage stage = search.advance(look);
    if (stage == Stage::at_solution) {
      ++count;
      if (!visit) continue;
      search.fill(solution);
      if (most_work_) held.push_back(solution);
      if (most_work_ || visit(solution)) continue;
    } else if (stage == Stage::done) {
      status = Status::complete;
    } else if (statistics.stop_reason = watchdog.stop_reason(search.nodes());
               statistics.stop_reason != StopReason::none) {
      status = Status::stopped;
    } else if (outcome.gave_up = should_give_up(count, !visit); !outcome.gave_up) {
      watchdog.report(search.fraction(), search.nodes());
      look = search.nodes() + watchdog.allowance(search.nodes(), nodes_between_looks);
      continue;
    }
    break;
  }
  statistics.nodes = search.nodes();
  statistics.seconds = watchdog.seconds();
  statistics.engine = name;
  if (outcome.gave_up) return outcome;
  if (const auto last = std::ranges::find_if_not(held, std::cref(visit)); last != held.end()) {
    count = static_cast<std::uint64_t>(last - held.begin()) + 1;
    status = Status::limit_reached;
    statistics.stop_reason = StopReason::none;
  }
  return outcome;
}

}  // namespace dlx::sudoku::detail
