#include "engines/branch_and_cut/relaxation.hpp"

namespace dlx::detail::branch_and_cut {

void Relaxation::load(const Domain& domain, const Basis& basis) {
  const Program& program = *program_;
  Layout layout;
  const Residual& residual = layout.residual;
  scratch_->work += layout.residual.load(program, domain.trail());
  layout.spent = static_cast<double>(residual.spent());
  std::vector<Index> places(program.row_count(), no_index);
  for (Index row = 0; row < program.row_count(); ++row) {
    if (!basis.lacks_row[row] && (scratch_->is_waiting[row] || !residual.binds(row))) continue;
    places[row] = static_cast<Index>(layout.rows.size());
    layout.rows.push_back(row);
  }
  double dearest = 0;
  for (Index column = 0; column < program.column_count(); ++column) {
    if (!domain.is_free(column) && !basis.has_column[column]) continue;
    layout.columns.push_back(column);
    dearest = std::max(dearest, std::abs(static_cast<double>(program.cost(column))));
  }

  // Ties would stall the simplex, so the costs are raised a little: by too little to change a bound
  // that is rounded up, unless they are so large that floating point would lose it.
  const auto ones = static_cast<double>(
      std::min(layout.columns.size(), program.most_ones() + layout.rows.size()) + 1);
  const double nudge = std::max(0.05 / ones, 1e-11 * dearest);
  layout.perturbation = nudge * ones;

  Simplex::Matrix matrix{.columns = {}, .rows = {}, .tolerance = nudge / 100};
  std::vector<Simplex::Variable> variables;
  variables.reserve(layout.columns.size() + layout.rows.size());
  Sparse start;
  open_.clear();
  for (const Index column : layout.columns) {
    const auto variable = static_cast<Index>(variables.size());
    if (basis.has_column[column]) start.push_back({variable, scratch_->column_weights[column]});
    if (domain.is_free(column)) open_.push_back(variable);
    variables.push_back({.cost = static_cast<double>(program.cost(column)) + nudge * jitter(column),
                         .upper = domain.is_free(column) ? 1.0 : 0.0});
    for (const auto [row, factor] : program.column(column)) {
      if (places[row] != no_index)
        matrix.columns.add({places[row], static_cast<float>(factor) * program.scale(row)});
    }
    matrix.columns.end_list();
  }
  for (const Index row : layout.rows) {
    const auto variable = static_cast<Index>(variables.size());
    if (!basis.lacks_row[row]) start.push_back({variable, scratch_->row_weights[row]});
    variables.push_back(
        {.lower = -static_cast<double>(residual.left(row).most) * program.scale(row),
         .upper = -static_cast<double>(residual.left(row).least) * program.scale(row)});
    matrix.columns.add({places[row], 1});
    matrix.columns.end_list();
  }
  matrix.rows = transposed(matrix.columns, layout.rows.size());
  scratch_->work += 2 * (program.column_count() + program.row_count()) + 20 * variables.size() +
                    8 * matrix.rows.entries.size();
  layout_ = std::make_shared<const Layout>(std::move(layout));
  simplex_.load(std::make_shared<const Simplex::Matrix>(std::move(matrix)), std::move(variables),
                start);
}

Relaxation::Basis Relaxation::basis() const {
  Basis basis{std::vector<bool>(program_->column_count()),
              std::vector<bool>(program_->row_count())};
  for (const Index row : layout_->rows) basis.lacks_row[row] = true;
  for (const auto [variable, weight] : simplex_.basis()) {
    if (variable < layout_->columns.size()) {
      const Index column = layout_->columns[variable];
      basis.has_column[column] = true;
      scratch_->column_weights[column] = static_cast<float>(weight);
    } else {
      const Index row = layout_->rows[variable - layout_->columns.size()];
      basis.lacks_row[row] = false;
      scratch_->row_weights[row] = static_cast<float>(weight);
    }
  }
  return basis;
}

bool Relaxation::follow(const Domain& domain) {
  bool is_changed = false;
  scratch_->work += 2 * open_.size();
  std::erase_if(open_, [&](Index variable) {
    const Index column = layout_->columns[variable];
    if (domain.is_free(column)) return false;
    const double value = domain.is_one(column) ? 1 : 0;
    is_changed =
        is_changed || std::abs(simplex_.variable(variable).value - value) > whole_tolerance;
    simplex_.fix(variable, value);
    return true;
  });
  return is_changed;
}

void Relaxation::shrink_to(const Domain& domain) {
  if (3 * (open_.size() + layout_->rows.size()) < 2 * layout_->columns.size())
    load(domain, basis());
}

bool Relaxation::wake_links(const Domain& domain) {
  const Index first_link = program_->incidence().row_count();
  if (first_link == program_->row_count() || !program_->is_link(first_link)) return false;
  Sparse values = support();
  for (const Index column : residual().free_columns()) {
    if (domain.is_one(column)) values.push_back({column, 1});
  }
  const std::vector<double> sums = row_sums(*program_, values);
  bool has_woken = false;
  for (Index row = first_link; row < sums.size() && program_->is_link(row); ++row) {
    if (!scratch_->is_waiting[row] ||
        sums[row] < static_cast<double>(residual().left(row).most) + whole_tolerance)
      continue;
    scratch_->is_waiting[row] = false;
    has_woken = true;
  }
  scratch_->work += 3 * sums.size();
  if (has_woken) load(domain, basis());
  return has_woken;
}

Simplex::Outcome Relaxation::solve(std::optional<Total> limit, Work end_of_work,
                                   std::uint64_t end_of_steps) {
  const double cutoff =
      limit ? static_cast<double>(*limit) - layout_->spent + 2 * layout_->perturbation
            : std::numeric_limits<double>::infinity();
  return simplex_.solve(cutoff, end_of_work, end_of_steps);
}

Sparse Relaxation::support() const {
  Sparse support;
  for (const Index variable : open_) {
    const double value = simplex_.variable(variable).value;
    if (value > whole_tolerance)
      support.push_back({layout_->columns[variable], std::min(value, 1.0)});
  }
  scratch_->work += 2 * open_.size();
  return support;
}

Sparse Relaxation::by_row(Sparse vector) const {
  for (auto& [row, value] : vector) {
    row = layout_->rows[row];
    value *= program_->scale(row);
  }
  return vector;
}

std::vector<double> row_sums(const Program& program, std::span<const Entry> support) {
  std::vector<double> sums(program.row_count());
  for (const auto [column, value] : support) {
    for (const auto [row, factor] : program.column(column)) sums[row] += value * factor;
  }
  return sums;
}

}  // namespace dlx::detail::branch_and_cut
