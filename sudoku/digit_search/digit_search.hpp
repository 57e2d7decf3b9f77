#pragma once

#include "digit_search/propagator.hpp"

#include <optional>

namespace dlx::sudoku::detail {

/// Backtracking on the candidates of a variant's cells, with its constraints applied directly. It
/// guesses in the cell with the fewest candidates for its share of the recent dead ends.
/// Boussemart, Hemery, Lecoutre and Sais, "Boosting Systematic Search by Weighting Constraints"
/// (2004).
class DigitSearch {
 public:
  enum class Stage { paused, at_solution, done };

  /// For all grids that share these constraints, whose rules must outlive it.
  explicit DigitSearch(Constraints constraints);

  void start(const Grid& puzzle);
  /// Goes on to the next solution, unless `nodes()` reaches the limit first.
  Stage advance(std::uint64_t most_nodes);
  /// Gives the grid the digits of the solution at hand.
  void fill(Grid& grid) const;

  /// These count from the start. Work is about a nanosecond.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t work() const {
    return propagator_.work() - work_before_ + 3 * cells_ * nodes_;
  }
  /// A rough guess at the share of the tree that is done.
  [[nodiscard]] double fraction() const;

 private:
  struct Guess {
    Candidate candidate;
    /// The share of the tree that is left if it is wrong.
    double other_share = 0;
  };

  [[nodiscard]] std::span<Digits> level(std::size_t depth) {
    return {&levels_[depth * cells_], cells_};
  }
  void guess(Candidate candidate);
  void take_back();
  std::optional<Candidate> choose();
  bool narrow(int cell, Digits kept);

  Propagator propagator_;
  std::size_t cells_;
  /// The candidates before each guess, and then those at hand.
  std::vector<Digits> levels_;
  std::vector<Guess> guesses_;
  double share_ = 1;
  bool is_alive_ = false;
  /// Nothing once a solution is found, which a restart would find again.
  std::optional<std::uint64_t> next_restart_;
  /// By cell. Each dead end adds `bump_`, which grows so that old ones fade.
  std::vector<float> first_weights_;
  std::vector<float> weights_;
  float bump_ = 1;
  std::uint64_t nodes_ = 0;
  std::uint64_t work_before_ = 0;
};

}  // namespace dlx::sudoku::detail
