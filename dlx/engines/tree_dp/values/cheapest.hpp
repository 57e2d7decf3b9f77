#pragma once

#include "core/objective.hpp"
#include "engines/tree_dp/values/values.hpp"

namespace dlx::detail::tree_dp {

/// The costs of the cheapest few, ascending. All entries have as much room as the longest.
class Cheapest : public Values {
 public:
  Cheapest(Context& context, const Objective& objective, std::size_t places)
      : context_(context),
        objective_(objective),
        places_(places),
        totals_(budgeted<Total>(context)) {}

  [[nodiscard]] std::unique_ptr<Values> fresh() const override {
    return std::make_unique<Cheapest>(context_, objective_, places_);
  }
  [[nodiscard]] std::optional<Cost> likeness(OptionId /*option*/) const override {
    return std::nullopt;
  }
  Work assign(std::span<const Choice> choices) override;
  Work follow(std::size_t size, std::span<const Edge> edges, const Values& from,
              const Values& with) override;
  [[nodiscard]] std::size_t bytes() const override { return totals_.capacity() * sizeof(Total); }

  [[nodiscard]] std::span<const Total> operator[](std::size_t entry) const;

  /// Calls `visit` with the ranks in two lists of each pair that could win a place.
  template <class Visit>
  void for_each_pair(std::size_t first_size, std::size_t second_size, Visit visit) const {
    for (std::size_t first = 0; first < first_size; ++first) {
      for (std::size_t second = 0; second < std::min(second_size, places_ / (first + 1)); ++second)
        visit(first, second);
    }
  }

 private:
  Work merge_in(std::size_t entry, std::span<const Total> a, std::span<const Total> b);
  void widen(std::size_t room);

  Context& context_;
  const Objective& objective_;
  std::size_t places_;
  std::size_t room_ = 1;
  BudgetedVector<Total> totals_;
  /// For the edge at hand.
  std::vector<Total> sums_;
  std::vector<Total> merged_;
};

}  // namespace dlx::detail::tree_dp
