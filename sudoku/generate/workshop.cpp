#include "generate/workshop.hpp"

#include "generate/seeded_search.hpp"

#include <algorithm>
#include <numeric>

namespace dlx::sudoku::detail {
namespace {

constexpr std::string_view unsolvable =
    "no grid of this shape keeps these rules; choose another size or box";

/// The same items and options, but the options in this order.
Problem reordered(const Problem& problem, const std::vector<int>& order) {
  Problem mixed = problem.without_options();
  for (const int option : order) mixed.add_option(problem.uses(option));
  return mixed;
}

}  // namespace

std::vector<int> shuffled(int count, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

Workshop::Workshop(const Settings& settings)
    : watchdog_(settings), own_{.kernel = settings.kernel, .interrupt = settings.interrupt} {}

Settings Workshop::within_limits() const {
  Settings settings = watchdog_.remaining(nodes_);
  settings.threads = 1;
  settings.force = settings.forbid = {};
  settings.on_step = nullptr;
  return settings;
}

/// The boxes on the diagonal share no row or column, so any digits in them can be completed.
std::optional<Grid> Workshop::fill_standard(Random& random) {
  Grid start;
  for (int box = 0; box < 3; ++box) {
    const std::vector<int> digits = shuffled(9, random);
    for (int i = 0; i < 9; ++i) start.set_digit(30 * box + i / 3 * 9 + i % 3, digits[i] + 1);
  }
  const auto solved = searcher_.solve({&start, 1}, own_).front().value;
  if (!solved) return std::nullopt;
  // The solver tries low digits first; new names for them undo that bias.
  const std::vector<int> names = shuffled(9, random);
  for (int cell = 0; cell < 81; ++cell) start.set_digit(cell, names[solved->digit(cell) - 1] + 1);
  return start;
}

std::optional<Grid> Workshop::fill(const Grid& blank, Random& random,
                                   std::optional<std::uint64_t> most_nodes) {
  if (gains_by_batches(blank)) return fill_standard(random);
  const Model& model = searcher_.model_for(blank);
  const std::vector<int> order = shuffled(static_cast<int>(model.problem().option_count()), random);
  Settings settings = within_limits();
  if (most_nodes)
    settings.node_limit = std::min(*most_nodes, settings.node_limit.value_or(*most_nodes));
  auto found = solve_repeatably(reordered(model.problem(), order), settings);
  nodes_ += found.statistics.nodes;
  if (found.status == Status::stopped || (!found.value && most_nodes)) return std::nullopt;
  if (!found.value) throw Error(std::string(unsolvable));
  for (OptionId& option : *found.value) option = order[option];
  Grid full = model.decode(*found.value);
  full.share_rules_of(blank);
  return full;
}

std::vector<bool> Workshop::refute(const std::vector<Grid>& grids) {
  std::vector<bool> refuted;
  const auto note = [&](const auto& result) {
    nodes_ += result.statistics.nodes;
    refuted.push_back(!result.value && result.status == Status::complete);
  };
  if (grids.empty() || grids.front().shape().size() <= 9) {
    const bool is_quick = grids.empty() || gains_by_batches(grids.front());
    for (const auto& result : searcher_.solve(grids, is_quick ? own_ : within_limits()))
      note(result);
    return refuted;
  }
  Settings settings = own_;
  settings.node_limit = 2000;
  for (const Grid& grid : grids) {
    const Model& model = searcher_.model_for(grid);
    note(solve_repeatably(model.problem(), model.settings_for(grid, settings)));
  }
  return refuted;
}

bool Workshop::is_unique(const Grid& grid) {
  const auto counted = searcher_.count({&grid, 1}, within_limits(), 2).front();
  nodes_ += counted.statistics.nodes;
  return counted.status == Status::complete;
}

void Workshop::check_solvable(const Grid& blank) {
  const auto solved = searcher_.solve({&blank, 1}, within_limits()).front();
  nodes_ += solved.statistics.nodes;
  if (!solved.value && solved.status == Status::complete) throw Error(std::string(unsolvable));
}

}  // namespace dlx::sudoku::detail
