#include "core/simplex/factorization.hpp"

namespace dlx::detail {
namespace {

void fill_with_units(std::span<const Markowitz::Pivot> pivots, std::span<Index> basis,
                     Index first_unit) {
  std::vector<bool> has_row(basis.size());
  std::vector<bool> has_slot(basis.size());
  for (const auto& pivot : pivots) has_row[pivot.row] = has_slot[pivot.slot] = true;
  Index row = 0;
  for (Index slot = 0; slot < basis.size(); ++slot) {
    if (has_slot[slot]) continue;
    while (has_row[row]) ++row;
    basis[slot] = first_unit + row++;
  }
}

}  // namespace

void Factorization::factor(const Lists<Coefficient>& columns, std::span<Index> basis) {
  for (;;) {
    Markowitz::Triangles found = scratch_->markowitz.eliminate(columns, basis);
    scratch_->work += found.work;
    if (found.pivots.size() == basis.size()) return adopt(std::move(found));
    fill_with_units(found.pivots, basis, static_cast<Index>(columns.size() - basis.size()));
  }
}

void Factorization::adopt(Markowitz::Triangles found) {
  const std::size_t size = found.pivots.size();
  Triangles triangles;
  triangles.pivot_of_row.resize(size);
  pivot_of_slot_.resize(size);
  slot_of_pivot_.clear();
  reciprocals_.clear();
  for (const auto [row, slot, value] : found.pivots) {
    triangles.pivot_of_row[row] = pivot_of_slot_[slot] = static_cast<Index>(reciprocals_.size());
    triangles.row_of_pivot.push_back(row);
    slot_of_pivot_.push_back(slot);
    reciprocals_.push_back(1 / value);
  }
  for (Entry& entry : found.lower.entries) entry.index = triangles.pivot_of_row[entry.index];
  for (Entry& entry : found.upper.entries) entry.index = pivot_of_slot_[entry.index];
  triangles.lower_rows = transposed(found.lower, size);
  triangles.upper_columns = transposed(found.upper, size);
  triangles.lower_columns = std::move(found.lower);
  triangles.upper_rows = std::move(found.upper);
  triangles_ = std::make_shared<const Triangles>(std::move(triangles));
  retired_.clear();
  eliminations_ = {};
  spikes_ = {};
}

template <class Value>
void Factorization::finish(Scatter<Value>& full, std::vector<Nonzero<Value>>& vector,
                           const std::vector<Index>& numbers, Work work) {
  const auto result = full.drain();
  vector.assign(result.begin(), result.end());
  for (auto& entry : vector) entry.index = numbers[entry.index];
  scratch_->work += 100 + work + 30 * result.size() + burden() / 2 + reciprocals_.size() / 8;
}

void Factorization::solve(Triples& vectors) {
  const Triangles& triangles = *triangles_;
  const auto size = static_cast<Index>(pivot_of_slot_.size());
  Scatter<Triple>& full = scratch_->forward;
  full.resize(reciprocals_.size());
  for (const auto& [row, value] : vectors) full.add(triangles.pivot_of_row[row], value);
  Work work = 0;
  full.ascend([&](Index pivot, const Triple& value) {
    full.add(triangles.lower_columns[pivot], value * -1);
    work += triangles.lower_columns[pivot].size();
  });
  for (Index change = 0; change < changes(); ++change) {
    const Triple sum = full.dot(eliminations_[change]);
    if (is_nonzero(sum)) full.set(size + change, sum);
    full.clear(retired_[change]);
  }
  scratch_->spike.clear();
  full.ascend([&](Index pivot, const Triple& value) {
    if (is_nonzero(value.entering)) scratch_->spike.push_back({pivot, value.entering});
  });
  full.descend([&](Index pivot, Triple& value) {
    value = value * reciprocals_[pivot];
    if (reciprocals_[pivot] == 0) return;
    const auto column = pivot < size ? triangles.upper_columns[pivot] : spikes_[pivot - size];
    full.add(column, value * -1);
    work += column.size();
  });
  finish(full, vectors, slot_of_pivot_, work);
}

void Factorization::solve_transposed(Sparse& vector) {
  const Triangles& triangles = *triangles_;
  const auto size = static_cast<Index>(pivot_of_slot_.size());
  Scatter<double>& full = scratch_->backward;
  full.resize(reciprocals_.size());
  for (const auto [slot, value] : vector) full.set(pivot_of_slot_[slot], value);
  Work work = 0;
  full.ascend([&](Index pivot, double& value) {
    if (pivot >= size || (value *= reciprocals_[pivot]) == 0) return;
    full.add(triangles.upper_rows[pivot], -value);
    work += triangles.upper_rows[pivot].size();
  });
  for (Index change = 0; change < changes(); ++change) {
    const Index pivot = size + change;
    const double rest = full[pivot] - full.dot(spikes_[change]);
    if (rest != 0 || full[pivot] != 0) full.set(pivot, rest * reciprocals_[pivot]);
  }
  const std::span<const Entry> halfway = full.nonzeros();
  scratch_->row_of_inverse.assign(halfway.begin(), halfway.end());
  for (auto change = static_cast<Index>(changes()); change-- > 0;) {
    const double value = full[size + change];
    if (value == 0) continue;
    full.clear(size + change);
    full.add(eliminations_[change], value);
  }
  full.descend([&](Index pivot, double value) {
    full.add(triangles.lower_rows[pivot], -value);
    work += triangles.lower_rows[pivot].size();
  });
  finish(full, vector, triangles.row_of_pivot, work);
}

void Factorization::replace(Index slot) {
  const Index old = pivot_of_slot_[slot];
  double diagonal = 0;
  auto weight = scratch_->row_of_inverse.cbegin();
  for (const Entry& entry : scratch_->spike) {
    while (weight != scratch_->row_of_inverse.cend() && weight->index < entry.index) ++weight;
    if (weight != scratch_->row_of_inverse.cend() && weight->index == entry.index)
      diagonal += weight->value * entry.value;
    if (entry.index != old) spikes_.add(entry);
  }
  spikes_.end_list();
  for (const Entry& entry : scratch_->row_of_inverse) eliminations_.add(entry);
  eliminations_.end_list();
  retired_.push_back(old);
  reciprocals_[old] = 0;
  pivot_of_slot_[slot] = static_cast<Index>(reciprocals_.size());
  slot_of_pivot_.push_back(slot);
  reciprocals_.push_back(1 / diagonal);
}

}  // namespace dlx::detail
