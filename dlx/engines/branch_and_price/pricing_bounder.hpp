#pragma once

#include "core/branch_and_bound/bounder.hpp"
#include "engines/branch_and_price/master.hpp"
#include "engines/engine.hpp"

namespace dlx::detail::branch_and_price {

/// Bounds a node by column generation. Now and then it *dives* from there for a cover: it gives a
/// block the pattern that the master takes most of, and solves the master again, until all have
/// one. At a dead end it may try another pattern (Sadykov and others, 2019).
class PricingBounder : public Bounder {
 public:
  PricingBounder(const EngineContext& env, const Decomposition& whole, Domain& domain);

  Domain& domain() override { return domain_; }
  void begin(const Branch& branch, bool has_jumped) override;
  Verdict advance(Work end_of_work) override;
  Split split() override { return split_; }

  /// What a branch starts from.
  struct Start {
    std::vector<double> prices;
    /// The same option in like blocks. A cover that takes one of them is like one that takes it.
    std::vector<Variable> twins{};
  };
  /// That of the last node that it has split.
  [[nodiscard]] std::optional<Total> bound() const { return bound_; }

 private:
  /// A node of a dive, with what it has yet to try, the likeliest last.
  struct Stop {
    std::size_t level = 0;
    std::vector<double> prices;
    std::vector<std::vector<Literal>> ways{};
    std::size_t discrepancies_left = 0;
  };

  Verdict step(Total& bound);
  void choose_split(Total bound);
  [[nodiscard]] bool may_dive() const;
  void add_stop(std::size_t discrepancies);
  bool go_on_diving();

  EngineContext env_;
  const BranchAndPriceTuning& tuning_;
  const Decomposition& whole_;
  Domain& domain_;
  Pricer pricer_;
  Master master_;
  Pseudocosts pseudocosts_;

  Branch origin_;
  /// For a master that has yet to be loaded.
  std::optional<std::vector<double>> first_prices_;
  Split split_;
  std::optional<Total> bound_;
  /// Empty unless it is diving.
  std::vector<Stop> dive_;
  Work diving_ = 0;
};

}  // namespace dlx::detail::branch_and_price
