#include "generate/workshop.hpp"

#include <dlx/search.hpp>

#include <algorithm>
#include <numeric>

namespace dlx::sudoku::detail {
namespace {

/// The same items and options, but the options in this order.
Problem reordered(const Problem& problem, const std::vector<int>& order) {
  Problem mixed = problem.without_options();
  for (const int option : order) mixed.add_weighted_option(problem.weighted_uses(option));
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

Result<std::optional<Cover>> Workshop::backtrack(const Problem& problem, Settings settings,
                                                 std::uint64_t most_nodes) {
  settings.engine = Engine::links;
  settings.on_step = [](const SearchStep& /*step*/) {};  // This keeps the other engines out.
  settings.node_limit = std::min(most_nodes, settings.node_limit.value_or(most_nodes));
  auto found = dlx::solve(problem, settings);
  nodes_ += found.statistics.nodes;
  return found;
}

std::optional<Grid> Workshop::solve(const Grid& grid) {
  auto solved = searcher_.solve({&grid, 1}, within_limits()).front();
  nodes_ += solved.statistics.nodes;
  if (!solved.value && solved.status == Status::complete && grid == Grid(grid.shape()))
    throw Error("no grid of this shape keeps these rules; choose another size or box");
  return std::move(solved.value);
}

/// Gives each cell the first digit, in a random order, that leaves a solution. Each question has
/// one answer, so any engine may give it.
std::optional<Grid> Workshop::fill_cell_by_cell(const Grid& blank, Random& random) {
  Grid grid = blank;
  std::optional<Grid> witness = solve(grid);
  for (int cell = 0; witness && cell < grid.shape().cells(); ++cell) {
    for (const int place : shuffled(grid.shape().size(), random)) {
      grid.set_digit(cell, place + 1);
      if (witness->digit(cell) == place + 1) break;
      if (find_clash(grid)) continue;
      if (auto other = solve(grid)) {
        witness = std::move(other);
        break;
      }
      if (should_stop()) return std::nullopt;
    }
  }
  return witness ? std::optional(grid) : std::nullopt;
}

// A search in a random order mostly ends at once or takes very long, so it is restarted often.
std::optional<Grid> Workshop::fill(const Grid& blank, Random& random, Effort effort) {
  if (gains_by_batches(blank)) return fill_standard(random);
  const int size = blank.shape().size();
  const int restarts = effort == Effort::brief ? 4 : size > 9 ? 200 : 20;
  const Model& model = searcher_.model_for(blank);
  for (int restart = 0; restart < restarts && !should_stop(); ++restart) {
    const std::vector<int> order =
        shuffled(static_cast<int>(model.problem().option_count()), random);
    auto found = backtrack(reordered(model.problem(), order), within_limits(), 16 * size * size);
    if (found.status == Status::stopped) continue;
    if (!found.value) break;
    for (OptionId& option : *found.value) option = order[option];
    Grid full = model.decode(*found.value);
    full.share_rules_of(blank);
    return full;
  }
  if (effort == Effort::brief || should_stop()) return std::nullopt;
  return fill_cell_by_cell(blank, random);
}

std::vector<bool> Workshop::refute(const std::vector<Grid>& grids) {
  std::vector<bool> refuted;
  const auto note = [&](const auto& result) {
    refuted.push_back(!result.value && result.status == Status::complete);
  };
  if (grids.empty() || grids.front().shape().size() <= 9) {
    const bool is_quick = grids.empty() || gains_by_batches(grids.front());
    for (const auto& result : searcher_.solve(grids, is_quick ? own_ : within_limits())) {
      nodes_ += result.statistics.nodes;
      note(result);
    }
    return refuted;
  }
  constexpr std::uint64_t most_nodes = 2000;
  for (const Grid& grid : grids) {
    const Model& model = searcher_.model_for(grid);
    note(backtrack(model.problem(), model.settings_for(grid, own_), most_nodes));
  }
  return refuted;
}

bool Workshop::is_unique(const Grid& grid) {
  const auto counted = searcher_.count({&grid, 1}, within_limits(), 2).front();
  nodes_ += counted.statistics.nodes;
  return counted.status == Status::complete;
}

}  // namespace dlx::sudoku::detail
