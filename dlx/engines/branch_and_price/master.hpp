#pragma once

#include "core/simplex/simplex.hpp"
#include "engines/branch_and_price/ascent.hpp"
#include "engines/branch_and_price/pricer.hpp"
#include "engines/branch_and_price/tuning.hpp"

#include <map>

namespace dlx::detail::branch_and_price {

/// Column generation. The *master* is a linear program that mixes known patterns of each block, so
/// that the links are met. Its prices ask the blocks for better patterns, until they have none.
///
/// A link may be broken at a penalty, which holds its price in a *box*. If the best mix still
/// breaks one, the box grows. Nothing here is trusted: the pricer proves what the prices show.
class Master {
 public:
  struct Column {
    /// A place among the pricer's groups.
    std::size_t group = 0;
    Pattern pattern;
    /// How many blocks of the group have it.
    double value = 0;

    double cost = 0;
    std::vector<Coefficient> terms{};
    bool is_basic = false;
  };

  Master(Context& context, const Decomposition& whole, Domain& domain, Pricer& pricer);

  /// Takes up the domain as it is now, which must be settled, from prices by row. False if some
  /// block has no pattern.
  bool load(std::vector<double> prices);
  /// One round. False once there is no more to gain.
  bool improve();

  /// Those with the best bound so far, and about that bound.
  [[nodiscard]] const std::vector<double>& prices() const { return best_prices_; }
  [[nodiscard]] double estimate() const { return best_bound_; }
  [[nodiscard]] std::span<const Column> columns() const { return columns_; }

 private:
  [[nodiscard]] std::size_t row_count() const { return links_.size() + pricer_.groups().size(); }
  [[nodiscard]] Column column_for(std::size_t group, Pattern pattern) const;
  [[nodiscard]] double reduced_cost(const Column& column) const;
  void solve();
  void ascend();
  bool add_patterns(const std::vector<double>& prices);
  void drop_columns();
  void remember_patterns();

  const BranchAndPriceTuning& tuning_;
  const Decomposition& whole_;
  Domain& domain_;
  Pricer& pricer_;
  Simplex::Scratch scratch_;
  double typical_cost_ = 1;
  /// By kind: the patterns that were in a good mix, each with the last load in which it was.
  std::vector<std::map<Pattern, std::uint64_t>> remembered_;
  std::uint64_t loads_ = 0;

  /// The master's rows are the links that bind, and then one for each group.
  std::vector<Index> links_;
  std::vector<Index> places_of_links_;
  std::vector<Column> columns_;
  /// Which of the simplex's other variables are basic: two penalties for each link, and a slack for
  /// each row.
  std::vector<bool> is_basic_;
  /// The last solution: by row of the master, its total, and whether it breaks a link.
  std::vector<double> duals_;
  double objective_ = 0;
  bool breaks_link_ = false;
  double objective_at_drop_ = std::numeric_limits<double>::infinity();

  /// Both by row of the program.
  std::vector<double> box_center_;
  std::vector<double> best_prices_;
  double box_ = 0;
  double best_bound_ = 0;
  Ascent ascent_;
  std::size_t steps_of_ascent_ = 0;
  bool has_empty_block_ = false;
  std::size_t rounds_ = 0;
};

}  // namespace dlx::detail::branch_and_price
