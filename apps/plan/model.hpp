#pragma once

#include "plan/quotas.hpp"

namespace dlx::plan {

/// The choice of rows as an exact-cover problem, with one cover for each plan. Item n is quota n,
/// and the first options are the rows that can be chosen.
class Model {
 public:
  struct Shortfall {
    const Quota& quota;
    std::size_t rows = 0;
  };

  /// Every row that can be chosen has a finite cost, or none has any.
  Model(const Table& table, std::vector<Quota> quotas, Goal goal);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const std::vector<Quota>& quotas() const { return quotas_; }
  [[nodiscard]] bool has_costs() const { return has_costs_; }
  [[nodiscard]] Decimal amount(Cost cost) const { return {cost, places_}; }
  /// The chosen rows, in the order of the table.
  [[nodiscard]] std::vector<std::size_t> rows_of(const Cover& cover) const;
  /// Each with the rows that it has.
  [[nodiscard]] std::vector<Shortfall> shortfalls(const std::vector<std::size_t>& rows) const;

 private:
  void choose_unit(const Table& table);
  void add_rows(const Table& table);
  void add_stand_ins(ItemId item, Cost penalty);
  [[nodiscard]] std::string unused_name(std::string name) const;

  std::vector<Quota> quotas_;
  bool has_costs_ = false;
  /// Costs are in units of the last of so many decimal places.
  int places_ = 0;
  Problem problem_;
  std::vector<std::size_t> row_of_option_;
};

}  // namespace dlx::plan
