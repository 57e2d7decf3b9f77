#pragma once

#include <dlx/best.hpp>
#include <dlx/result.hpp>
#include <dlx/scoring/weights.hpp>
#include <dlx/settings.hpp>
#include <dlx/solver.hpp>
#include <dlx/sudoku/model.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace dlx::scoring {

enum class Method {
  automatic,  ///< As `bound`, but gives the count if visiting them all proved quickest.
  dlx,        ///< Visits every exact cover, on bit rows unless the settings say otherwise.
  bitmask,    ///< Visits every completion, filling the cell with the fewest candidates first.
  rows,       ///< Visits every completion, filling the rows with the fewest blanks first.
  bound,      ///< The engine's least-cost search.
  links,      ///< Visits every exact cover, on dancing links.
};

struct ScoreQuery {
  Method method = Method::automatic;
  Goal goal = Goal::maximize;
  /// How many completions to rank, from 1 to `max_top`.
  std::size_t top = 1;
  /// The rings, if empty.
  Weights weights{};
};

struct Completion {
  Score score = 0;
  sudoku::Grid grid;
};

struct Completions {
  /// Best first.
  std::vector<Completion> best;
  /// How many there are, or were seen before a stop, if the method visits them all.
  std::optional<std::uint64_t> count;
  /// A score that no completion beats, if the method proves one.
  std::optional<Score> bound;
};

/// Answers one query for any number of grids of one shape, from any number of threads.
class Scorer {
 public:
  /// Throws `Error` if the query does not suit the shape.
  explicit Scorer(ScoreQuery query = {}, sudoku::Shape shape = {});

  /// Clashing givens have no completion, and a full valid grid is its own. The methods `bitmask`
  /// and `rows` throw `Error` for a grid with regions or rules.
  [[nodiscard]] Result<Completions> best(const sudoku::Grid& grid,
                                         const Settings& settings = {}) const;

 private:
  ScoreQuery query_;
  sudoku::Shape shape_;
  /// With weight times digit as each option's cost. The plain searches need none.
  std::optional<sudoku::Model> model_;
  /// Of that model's problem. It keeps the tables and the memory that all plain grids share.
  std::optional<Solver> solver_;
};

}  // namespace dlx::scoring
