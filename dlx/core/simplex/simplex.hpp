#pragma once

#include "core/simplex/factorization.hpp"
#include "core/simplex/ratio_test.hpp"

namespace dlx::detail {

/// The dual simplex method, for least `costs * x` where `columns * x = 0`. Every variable has two
/// bounds, so any basis is a start: each other variable goes to the bound that its reduced cost
/// favors. Nothing that it finds is trusted, so its errors can only cost time.
class Simplex {
 public:
  struct Matrix {
    /// Ends with the unit matrix.
    Lists<Coefficient> columns;
    Lists<Coefficient> rows;
    /// How far a reduced cost may have the wrong sign.
    double tolerance = 0;
  };
  struct Variable {
    double cost = 0;
    double lower = 0;
    double upper = 0;
    double value = 0;
  };
  /// One thread's. Copies of a simplex share it.
  struct Scratch : Factorization::Scratch {
    RatioTest ratio_test{};
    Scatter<double> by_variable{};
    Sparse row{};
    Triples solved{};
  };
  enum class Outcome { paused, optimal, past_cutoff, infeasible };

  explicit Simplex(Scratch& scratch) : scratch_(&scratch), factorization_(scratch) {}

  /// `basis` has a variable for each row, with a guess at its weight.
  void load(std::shared_ptr<const Matrix> matrix, std::vector<Variable> variables,
            std::span<const Entry> basis);
  void fix(Index variable, double value);
  /// Pauses when the scratch's work or `steps()` reaches its end.
  Outcome solve(double cutoff, Work end_of_work, std::uint64_t end_of_steps);

  /// It only rises, and no solution costs less.
  [[nodiscard]] double objective() const { return objective_; }
  [[nodiscard]] const Variable& variable(Index variable) const { return variables_[variable]; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  /// With the weights.
  [[nodiscard]] Sparse basis() const;
  /// By row.
  Sparse prices();
  /// Straight after `infeasible`: a direction in which the prices can go for ever.
  [[nodiscard]] const Sparse& ray() const { return scratch_->row; }

 private:
  void refresh();
  void place(Index variable);
  void move(Index variable, double value);
  void solve_with_moves();
  void follow_moves();
  void review(Index slot);
  std::optional<Index> choose_leaving();
  std::span<const Entry> tableau_row();
  std::optional<Index> choose_entering(std::span<const Entry> rates, double excess);
  bool exchange(Index slot);
  void flip_passed();
  void update_basics(Index slot, const Triple& pivot, double distance);

  Scratch* scratch_;
  std::shared_ptr<const Matrix> matrix_;
  Factorization factorization_;

  std::vector<Variable> variables_;
  /// 1 at the lower bound, -1 at the upper, and 0 if it is basic or fixed.
  std::vector<std::int8_t> directions_;
  /// Up to date only where there is a direction.
  std::vector<double> reduced_costs_;
  std::vector<Index> slots_;

  /// By slot. A weight is the square of the length of its row of the inverse, so the greatest
  /// excess for its weight is the steepest edge (Forrest and Goldfarb, 1992).
  std::vector<Index> basis_;
  std::vector<double> weights_;
  /// The square of how far it is out of bounds. It is -1 unless the slot is among the suspects.
  std::vector<double> excesses_;
  std::vector<Index> suspects_;

  /// Of variables outside the basis, which those in it have yet to follow.
  Sparse moves_;
  double objective_ = 0;
  std::uint64_t steps_ = 0;
  /// What the changes of the factorization may yet add to the solves, until a new one would pay.
  std::int64_t patience_ = 0;
};

}  // namespace dlx::detail
