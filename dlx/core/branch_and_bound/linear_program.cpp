#include "core/branch_and_bound/linear_program.hpp"

#include <bit>
#include <cmath>

namespace dlx::detail {

LinearProgram::LinearProgram(Context& context, const Trail& trail, const Objective& objective)
    : incidence_(trail.incidence()), costs_(trail.variable_count()) {
  Ticker tick(context);
  for (Index column = 0; column < incidence_.column_count(); ++column)
    costs_[column] = objective.cost(incidence_.option(column));
  rows_.entries.reserve(incidence_.entry_count());
  for (Index row = 0; row < incidence_.row_count(); ++row) {
    tick(trail.members(row).size());
    const auto members = trail.members(row);
    const int bits =
        std::bit_width(static_cast<Weight>(members.empty() ? 1 : trail.weight(row, 0)));
    const int dropped = std::max(bits - factor_bits, 0);
    auto least = static_cast<std::int64_t>(incidence_.demand(row).least);
    for (std::size_t place = 0; place < members.size(); ++place) {
      const std::int64_t factor = trail.weight(row, place) >> dropped;
      least -= trail.weight(row, place) - (factor << dropped);
      if (factor > 0) rows_.add({members[place], static_cast<std::int32_t>(factor)});
    }
    rows_.end_list();
    ranges_.push_back(
        {least >> dropped, static_cast<std::int64_t>(incidence_.demand(row).most) >> dropped});
    if (incidence_.has_weights()) scales_.push_back(std::ldexp(1.0F, 1 + dropped - bits));
    most_factor_bits_ = std::max(most_factor_bits_, bits - dropped);
  }
  columns_ = transposed(rows_, column_count());
}

void LinearProgram::replace_rows(Index first, std::span<const Cut> cuts) {
  if (first == row_count() && cuts.empty()) return;
  rows_.starts.resize(first + 1);
  rows_.entries.resize(rows_.starts.back());
  ranges_.resize(first);
  for (const auto& [terms, most] : cuts) {
    Range& range = ranges_.emplace_back(Range{0, most});
    for (const Term term : terms) {
      rows_.add(term);
      range.least += std::min(term.factor, 0);
    }
    rows_.end_list();
  }
  columns_ = transposed(rows_, column_count());
}

Work Residual::load(const LinearProgram& program, const Trail& trail) {
  rows_.resize(program.row_count());
  for (Index row = 0; row < rows_.size(); ++row) rows_[row] = {program.range(row), {}};
  free_columns_.clear();
  free_terms_ = 0;
  spent_ = 0;
  for (Index column = 0; column < program.column_count(); ++column) {
    if (trail.is_false(affirmed(column))) continue;
    if (trail.is_free(column)) {
      free_columns_.push_back(column);
      free_terms_ += program.column(column).size();
      for (const auto [row, factor] : program.column(column))
        (factor > 0 ? rows_[row].possible.most : rows_[row].possible.least) += factor;
      continue;
    }
    spent_ += program.cost(column);
    for (const auto [row, factor] : program.column(column)) {
      rows_[row].wanted.least -= factor;
      rows_[row].wanted.most -= factor;
    }
  }
  return program.column_count() + 3 * rows_.size() + 5 * free_columns_.size() + 2 * free_terms_;
}

}  // namespace dlx::detail
