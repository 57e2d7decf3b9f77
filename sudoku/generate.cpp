#include "lanes/lane_search.hpp"
#include "seeded_search.hpp"

#include <dlx/random.hpp>
#include <dlx/sudoku/generate.hpp>
#include <dlx/sudoku/model.hpp>
#include <dlx/sudoku/solve.hpp>
#include <dlx/watchdog.hpp>

#include <fmt/format.h>

#include <numeric>

namespace dlx::sudoku {
namespace {

std::vector<int> shuffled(int count, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  return numbers;
}

/// Makes several puzzles in step, so that each question to the solver comes in a batch.
class Generator {
 public:
  Generator(const Settings& settings, const GenerateQuery& query)
      : query_(query),
        shape_(query.shape),
        watchdog_(settings),
        own_{.kernel = settings.kernel, .interrupt = settings.interrupt} {
    if (!detail::suits_lanes(shape_, query.rules, own_)) model_.emplace(shape_, query.rules);
  }

  Result<std::vector<Grid>> run() {
    constexpr std::size_t batch = 256;
    std::vector<Grid> all;
    while (all.size() < query_.puzzles) {
      const std::size_t wanted = model_ ? 1 : std::min(batch, query_.puzzles - all.size());
      if (!make(query_.first + all.size(), wanted))
        return {{},
                Status::stopped,
                {nodes_, watchdog_.seconds(), false, watchdog_.stop_reason(nodes_)}};
      all.insert(all.end(), puzzles_.begin(), puzzles_.end());
    }
    return {std::move(all), Status::complete, {nodes_, watchdog_.seconds()}};
  }

 private:
  bool make(std::uint64_t first, std::size_t count) {
    puzzles_.clear();
    orders_.clear();
    const int cells = shape_.cells();
    for (std::size_t i = 0; i < count; ++i) {
      Random random(Random(query_.seed).word() + first + i);
      const auto full = model_ ? fill_by_engine(random) : fill_standard(random);
      if (!full) return false;
      puzzles_.push_back(*full);
      orders_.push_back(shuffled(query_.symmetric ? (cells + 1) / 2 : cells, random));
      if (query_.clues) keep_clues(puzzles_.back(), orders_.back());
    }
    for (std::size_t turn = 0; turn < orders_.front().size() && !query_.clues; ++turn) {
      if (watchdog_.should_stop(nodes_)) return false;
      remove_spare_clues(turn);
    }
    return !watchdog_.should_stop(nodes_);
  }

  /// The boxes on the diagonal share no row or column, so any digits in them can be completed.
  std::optional<Grid> fill_standard(Random& random) {
    Grid start;
    for (int box = 0; box < 3; ++box) {
      const std::vector<int> digits = shuffled(9, random);
      for (int i = 0; i < 9; ++i) start.set_digit(30 * box + i / 3 * 9 + i % 3, digits[i] + 1);
    }
    const auto solved = solve(start, own_).value;
    if (!solved) return std::nullopt;
    // The solver tries low digits first; new names for them undo that bias.
    const std::vector<int> names = shuffled(9, random);
    for (int cell = 0; cell < 81; ++cell) start.set_digit(cell, names[solved->digit(cell) - 1] + 1);
    return start;
  }

  std::optional<Grid> fill_by_engine(Random& random) {
    const Problem& ordered = model_->problem();
    const std::vector<int> order = shuffled(static_cast<int>(ordered.option_count()), random);
    Problem mixed;
    for (ItemId item = 0; item < ordered.item_count(); ++item)
      mixed.add_primary(ordered.name(item));
    for (const int option : order) mixed.add_option(ordered.uses(option));
    Settings settings = watchdog_.remaining(nodes_);
    settings.force = settings.forbid = {};
    auto found = detail::solve_repeatably(mixed, settings);
    nodes_ += found.statistics.nodes;
    if (found.status == Status::stopped) return std::nullopt;
    if (!found.value)
      throw Error("no grid of this shape keeps these rules; choose another size or box");
    for (OptionId& option : *found.value) option = order[option];
    return model_->decode(*found.value);
  }

  [[nodiscard]] int partner(int cell) const {
    return query_.symmetric ? shape_.cells() - 1 - cell : cell;
  }

  void keep_clues(Grid& grid, const std::vector<int>& order) const {
    int left = *query_.clues;
    for (const int cell : order) {
      // A symmetric grid keeps its middle cell exactly when the number of clues is odd.
      const int clues = partner(cell) == cell ? 1 : 2;
      if (query_.symmetric && clues == 1 ? left % 2 == 1 : left >= clues) {
        left -= clues;
      } else {
        grid.set_digit(cell, 0);
        grid.set_digit(partner(cell), 0);
      }
    }
  }

  /// A puzzle with one solution can spare a clue if no solution has another digit there.
  void remove_spare_clues(std::size_t turn) {
    const std::size_t trials_each = query_.symmetric ? 2 : 1;
    std::vector<Grid> trials;
    for (std::size_t i = 0; i < puzzles_.size(); ++i) {
      const int cell = orders_[i][turn];
      Grid& first = trials.emplace_back(puzzles_[i]);
      first.set_digit(partner(cell), 0);
      first.set_candidates(cell, ~puzzles_[i].candidates(cell));
      if (query_.symmetric)
        trials.emplace_back(puzzles_[i])
            .set_candidates(partner(cell), ~puzzles_[i].candidates(partner(cell)));
    }
    const std::vector<bool> refuted = refute(trials);
    for (std::size_t i = 0; i < puzzles_.size(); ++i) {
      if (!refuted[i * trials_each] || !refuted[(i + 1) * trials_each - 1]) continue;
      puzzles_[i].set_digit(orders_[i][turn], 0);
      puzzles_[i].set_digit(partner(orders_[i][turn]), 0);
    }
  }

  /// For each grid, whether it is proved to have no solution.
  std::vector<bool> refute(const std::vector<Grid>& grids) {
    std::vector<bool> refuted;
    const auto note = [&](const auto& result) {
      nodes_ += result.statistics.nodes;
      refuted.push_back(!result.value && result.status == Status::complete);
    };
    if (!model_) {
      for (const auto& result : solve(grids, own_)) note(result);
      return refuted;
    }
    Settings settings = own_;
    if (shape_.size() > 9) settings.node_limit = 2000;
    for (const Grid& grid : grids)
      note(detail::solve_repeatably(model_->problem(), model_->settings_for(grid, settings)));
    return refuted;
  }

  const GenerateQuery& query_;
  Shape shape_;
  Watchdog watchdog_;
  Settings own_;
  std::optional<Model> model_;
  std::vector<Grid> puzzles_;
  /// For each puzzle, the order in which its cells are tried.
  std::vector<std::vector<int>> orders_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Result<std::vector<Grid>> generate(const Settings& settings, const GenerateQuery& query) {
  const int cells = query.shape.cells();
  if (query.puzzles > max_puzzles) {
    throw Error(fmt::format("cannot make {} puzzles in one call; ask for at most {} at a time",
                            query.puzzles, max_puzzles));
  }
  if (query.clues && (*query.clues < 0 || *query.clues > cells)) {
    throw Error(fmt::format("a grid of {} cells cannot keep {} clues; give 0 to {}", cells,
                            *query.clues, cells));
  }
  if (query.clues && query.symmetric && *query.clues % 2 == 1 && cells % 2 == 0) {
    throw Error("a symmetric grid of even size has an even number of clues; ask for one");
  }
  return Generator(settings, query).run();
}

}  // namespace dlx::sudoku
