#include "engines/branch_and_cut/domain.hpp"

#include <utility>

namespace dlx::detail::branch_and_cut {

void Domain::load(const Saved& saved) {
  rows_.resize(program_->row_count());
  for (Index row = 0; row < rows_.size(); ++row) rows_[row] = {program_->range(row), {}};
  states_.assign(program_->column_count(), State::zero);
  free_columns_.clear();
  taken_.clear();
  spent_ = 0;
  for (Index column = 0; column < states_.size(); ++column) {
    if (saved.is_one[column]) take(column);
    if (!saved.is_free[column]) continue;
    states_[column] = State::free;
    free_columns_.push_back(column);
    for (const auto [row, factor] : program_->column(column))
      (factor > 0 ? rows_[row].possible.most : rows_[row].possible.least) += factor;
    *work_ += 5 + 2 * program_->column(column).size();
  }
  queue_.clear();
  is_queued_.assign(rows_.size(), false);
  for (Index row = 0; row < rows_.size(); ++row) watch(row);
  *work_ += 2 * states_.size() + 5 * rows_.size();
}

Domain::Saved Domain::save() const {
  Saved saved{std::vector<bool>(states_.size()), std::vector<bool>(states_.size())};
  for (Index column = 0; column < states_.size(); ++column) {
    if (states_[column] != State::zero)
      (is_free(column) ? saved.is_free : saved.is_one)[column] = true;
  }
  *work_ += states_.size();
  return saved;
}

std::size_t Domain::free_terms() const {
  std::size_t terms = 0;
  for (const Index column : free_columns_) terms += program_->column(column).size();
  return terms;
}

void Domain::take(Index column) {
  states_[column] = State::one;
  spent_ += program_->cost(column);
  if (program_->is_option(column)) taken_.push_back(column);
  for (const auto [row, factor] : program_->column(column)) {
    rows_[row].wanted.least -= factor;
    rows_[row].wanted.most -= factor;
  }
}

void Domain::fix(Index column, bool is_one) {
  states_[column] = State::zero;
  has_fixed_ = true;
  if (is_one) take(column);
  for (const auto [row, factor] : program_->column(column)) {
    (factor > 0 ? rows_[row].possible.most : rows_[row].possible.least) -= factor;
    watch(row);
  }
  *work_ += 10 + 4 * program_->column(column).size();
}

void Domain::watch(Index row) {
  const Row& sums = rows_[row];
  if (std::min(sums.rise(), sums.fall()) >= program_->largest_factor(row) || is_queued_[row] ||
      !binds(row))
    return;
  is_queued_[row] = true;
  queue_.push_back(row);
}

bool Domain::propagate() {
  while (!queue_.empty()) {
    const Index row = queue_.back();
    queue_.pop_back();
    // Each column that the row forces leaves one of these as it is. If it lowers the other, the row
    // is back in the queue.
    const std::int64_t rise = rows_[row].rise();
    const std::int64_t fall = rows_[row].fall();
    if (rise < 0 || fall < 0) return false;
    is_queued_[row] = false;
    if (!binds(row)) continue;
    *work_ += 2 * program_->row(row).size();
    for (const auto [column, factor] : program_->row(row)) {
      if (is_free(column) && std::abs(factor) > std::min(rise, fall))
        fix(column, (factor > 0) == (fall < rise));
    }
  }
  if (std::exchange(has_fixed_, false)) {
    *work_ += free_columns_.size();
    std::erase_if(free_columns_, [this](Index column) { return !is_free(column); });
  }
  return true;
}

}  // namespace dlx::detail::branch_and_cut
