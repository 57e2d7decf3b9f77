#pragma once

#include "core/branch_and_bound/linear_program.hpp"
#include "engines/lagrangian/tuning.hpp"

#include <span>
#include <vector>

namespace dlx::detail {

/// Finds good prices by iterative scaling (Sinkhorn, 1964). An option's reduced cost is its cost
/// less the prices of its rows, and its likelihood is exp(-reduced cost / temperature). Row after
/// row, the price is moved until the likelihoods add up to what the row wants. As the temperature
/// falls, the likelihoods near an optimum of the linear program and the prices one of its dual.
///
/// A column that nothing else keeps from being taken twice gets a row of its own.
class Scaling {
 public:
  Scaling(Context& context, const LinearProgram& program);

  /// Takes the rows and columns that are left. Each row keeps the price that it had.
  Work load(const Residual& residual);
  [[nodiscard]] Sparse prices() const;
  void set_prices(std::span<const Entry> prices);
  /// Shares out each option's cost evenly, which is best if all cost the same for their length.
  void set_even_prices();

  /// By up to `rounds` passes through the rows.
  Work improve(double temperature, int rounds);
  /// For a bound: each price is moved by its row's least reduced cost, as far as that loses
  /// nothing.
  Sparse tight_prices();

  /// By place among the free columns, and from the last call of the one or the other. A likelihood
  /// is roughly the chance that a cheap cover takes the option.
  [[nodiscard]] std::span<const double> likelihoods() const { return likelihoods_; }
  [[nodiscard]] std::span<const double> reduced_costs() const { return reduced_costs_; }
  [[nodiscard]] std::size_t row_count() const { return rows_.size(); }

 private:
  struct Row {
    /// A row of the program, or the number of those plus a column.
    Index key = 0;
    double least = 0;
    double most = 0;
    Index begin = 0;
    Index end = 0;
  };

  [[nodiscard]] std::span<const Index> places(const Row& row) const {
    return {entries_.data() + row.begin, entries_.data() + row.end};
  }
  /// Short loops cost mostly mispredicted ends. So each row is filled up to whole groups, with one
  /// of some dummy columns that no price can make likely. One dummy would make rows wait for each
  /// other.
  static constexpr Index group = 4;
  static constexpr Index dummies = 16;
  template <class Visit>
  void in_groups(const Row& row, Visit visit) const {
    for (const Index* next = entries_.data() + row.begin; next < entries_.data() + row.end;
         next += group) {
      for (std::size_t lane = 0; lane < group; ++lane) visit(lane, next[lane]);
    }
  }
  void reduce_costs(std::span<const Row> rows, std::vector<double>& values) const;
  /// Returns the largest relative change that a row needed.
  double scale_rows();

  Ticker tick_;
  const LagrangianTuning& tuning_;
  const LinearProgram& program_;
  /// By key.
  std::vector<double> prices_;

  /// The rows of the program come first.
  std::vector<Row> rows_;
  std::size_t program_rows_ = 0;
  std::vector<Index> places_of_rows_;
  std::vector<Index> entries_;
  std::vector<double> costs_;
  std::vector<double> likelihoods_;
  std::vector<double> reduced_costs_;
  /// By row: what its likelihoods have been multiplied by, and the factor that would make its price
  /// 0.
  std::vector<double> factors_;
  std::vector<double> neutral_factors_;
};

}  // namespace dlx::detail
