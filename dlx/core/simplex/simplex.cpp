#include "core/simplex/simplex.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {
namespace {

constexpr double bound_tolerance = 1e-7;
constexpr double least_weight = 1e-4;
constexpr std::size_t most_changes = 500;

double excess_of(const Simplex::Variable& variable) {
  return variable.value - std::clamp(variable.value, variable.lower, variable.upper);
}

}  // namespace

void Simplex::load(std::shared_ptr<const Matrix> matrix, std::vector<Variable> variables,
                   std::span<const Entry> basis) {
  matrix_ = std::move(matrix);
  variables_ = std::move(variables);
  basis_.clear();
  weights_.clear();
  for (const auto [variable, weight] : basis) {
    basis_.push_back(variable);
    weights_.push_back(weight);
  }
  refresh();
}

Sparse Simplex::basis() const {
  Sparse basis(basis_.size());
  for (Index slot = 0; slot < basis.size(); ++slot) basis[slot] = {basis_[slot], weights_[slot]};
  return basis;
}

Sparse Simplex::prices() {
  Sparse prices(basis_.size());
  for (Index slot = 0; slot < prices.size(); ++slot)
    prices[slot] = {slot, variables_[basis_[slot]].cost};
  factorization_.solve_transposed(prices);
  return prices;
}

// Works everything out anew from the basis, which wipes out the errors of the steps.
void Simplex::refresh() {
  const Work before = scratch_->work;
  factorization_.factor(matrix_->columns, basis_);
  slots_.assign(variables_.size(), no_index);
  for (Index slot = 0; slot < basis_.size(); ++slot) slots_[basis_[slot]] = slot;
  reduced_costs_.resize(variables_.size());
  for (Index v = 0; v < variables_.size(); ++v) reduced_costs_[v] = variables_[v].cost;
  for (const auto [row, price] : prices()) {
    for (const auto [v, factor] : matrix_->rows[row]) reduced_costs_[v] -= price * factor;
  }

  directions_.assign(variables_.size(), 0);
  moves_.clear();
  for (Index v = 0; v < variables_.size(); ++v) place(v);
  excesses_.assign(basis_.size(), -1);
  suspects_.clear();
  follow_moves();
  for (Index slot = 0; slot < basis_.size(); ++slot) review(slot);
  objective_ = 0;
  for (const Variable& variable : variables_) objective_ += variable.cost * variable.value;
  scratch_->work += 2 * matrix_->rows.entries.size() + 10 * variables_.size();
  patience_ = static_cast<std::int64_t>(scratch_->work - before);
}

void Simplex::place(Index v) {
  Variable& variable = variables_[v];
  if (slots_[v] != no_index) {
    variable.value = 0;
    return;
  }
  const bool is_high = std::abs(reduced_costs_[v]) > matrix_->tolerance
                           ? reduced_costs_[v] < 0
                           : variable.value == variable.upper;
  variable.value = is_high ? variable.upper : variable.lower;
  if (variable.lower < variable.upper) directions_[v] = is_high ? -1 : 1;
  if (variable.value != 0) moves_.push_back({v, variable.value});
}

void Simplex::fix(Index v, double value) {
  variables_[v].lower = variables_[v].upper = value;
  if (slots_[v] != no_index) return review(slots_[v]);
  if (variables_[v].value != value) move(v, value);
  directions_[v] = 0;
}

void Simplex::move(Index v, double value) {
  moves_.push_back({v, value - variables_[v].value});
  objective_ += reduced_costs_[v] * moves_.back().value;
  variables_[v].value = value;
}

void Simplex::solve_with_moves() {
  for (const auto [v, change] : moves_) {
    for (const auto [row, factor] : matrix_->columns[v])
      scratch_->solved.push_back({row, {.moves = change * factor}});
  }
  moves_.clear();
  scratch_->work += 4 * scratch_->solved.size();
  factorization_.solve(scratch_->solved);
}

void Simplex::follow_moves() {
  if (moves_.empty()) return;
  scratch_->solved.clear();
  solve_with_moves();
  for (const auto& [slot, change] : scratch_->solved) {
    variables_[basis_[slot]].value -= change.moves;
    review(slot);
  }
}

inline void Simplex::review(Index slot) {
  const double excess = excess_of(variables_[basis_[slot]]);
  if (excesses_[slot] < 0) suspects_.push_back(slot);
  excesses_[slot] = excess * excess;
}

Simplex::Outcome Simplex::solve(double cutoff, Work end_of_work, std::uint64_t end_of_steps) {
  follow_moves();
  for (;; ++steps_) {
    if (objective_ > cutoff) return Outcome::past_cutoff;
    if (scratch_->work >= end_of_work || steps_ >= end_of_steps) return Outcome::paused;
    if (patience_ < 0 || factorization_.changes() == most_changes) refresh();
    const std::optional<Index> slot = choose_leaving();
    if (!slot) return Outcome::optimal;
    if (!exchange(*slot)) return Outcome::infeasible;
  }
}

std::optional<Index> Simplex::choose_leaving() {
  std::optional<Index> best;
  double steepest = 0;
  for (const Index slot : suspects_) {
    const double excess = excesses_[slot] - bound_tolerance * bound_tolerance;
    if (excess > steepest * weights_[slot]) {
      steepest = excess / weights_[slot];
      best = slot;
    }
  }
  // Where most slots change at each step, dropping them would only have them listed again.
  if (steps_ % 8 == 0 || !best) {
    std::erase_if(suspects_, [this](Index slot) {
      if (excesses_[slot] > bound_tolerance * bound_tolerance) return false;
      excesses_[slot] = -1;
      return true;
    });
  }
  scratch_->work += 2 * suspects_.size();
  return best;
}

std::span<const Entry> Simplex::tableau_row() {
  Scatter<double>& rates = scratch_->by_variable;
  rates.resize(variables_.size());
  Work work = variables_.size() / 32;
  for (const auto [row, value] : scratch_->row) {
    rates.add(matrix_->rows[row], value);
    work += 5 + matrix_->rows[row].size();
  }
  const std::span<const Entry> nonzeros = rates.drain();
  scratch_->work += work + 7 * nonzeros.size();
  return nonzeros;
}

std::optional<Index> Simplex::choose_entering(std::span<const Entry> rates, double excess) {
  RatioTest& test = scratch_->ratio_test;
  test.start(excess, matrix_->tolerance);
  for (const auto [v, signed_rate] : rates) {
    const double slack = directions_[v] * reduced_costs_[v];
    const double rate = directions_[v] * signed_rate;
    if (test.is_in_reach(slack, rate))
      test.add(v, slack, rate, variables_[v].upper - variables_[v].lower);
  }
  return test.choose();
}

// The row of the inverse is taken with the sign of the excess, which makes both cases one.
bool Simplex::exchange(Index slot) {
  const Index leaving = basis_[slot];
  const double excess = excess_of(variables_[leaving]);
  const double sign = excess > 0 ? 1 : -1;
  scratch_->row.assign(1, {slot, sign});
  factorization_.solve_transposed(scratch_->row);
  const std::span<const Entry> rates = tableau_row();
  const std::optional<Index> chosen = choose_entering(rates, std::abs(excess));
  if (!chosen) return false;
  const Index entering = *chosen;

  flip_passed();
  Triples& solved = scratch_->solved;
  solved.clear();
  for (const auto [row, factor] : matrix_->columns[entering])
    solved.push_back({row, {.entering = static_cast<double>(factor)}});
  for (const auto [row, value] : scratch_->row) solved.push_back({row, {.edge = sign * value}});
  solve_with_moves();

  const auto in_slot = std::ranges::find(solved, slot, &Nonzero<Triple>::index);
  const double pivot = in_slot == solved.end() ? 0 : in_slot->value.entering;
  const double rate = std::ranges::lower_bound(rates, entering, {}, &Entry::index)->value;
  const double tolerated_error = factorization_.changes() > 0 ? 1e-7 : 0.1;
  if (!(std::abs(sign * rate - pivot) < tolerated_error * std::abs(pivot))) {
    refresh();  // The row and the column disagree.
    return true;
  }

  if (directions_[entering] * reduced_costs_[entering] < 0)
    variables_[entering].cost -= std::exchange(reduced_costs_[entering], 0);
  Variable& out = variables_[leaving];
  const double bound = sign > 0 ? out.upper : out.lower;
  const double distance = (out.value - in_slot->value.moves - bound) / pivot;
  objective_ += reduced_costs_[entering] * distance;
  const double step = reduced_costs_[entering] / rate;
  for (const auto [v, its_rate] : rates) reduced_costs_[v] -= step * its_rate;
  reduced_costs_[leaving] = -sign * step;
  update_basics(slot, in_slot->value, distance);

  out.value = bound;
  variables_[entering].value += distance;
  directions_[leaving] = static_cast<std::int8_t>(out.lower < out.upper ? -sign : 0);
  directions_[entering] = 0;
  slots_[leaving] = no_index;
  slots_[entering] = slot;
  basis_[slot] = entering;
  review(slot);
  factorization_.replace(slot);
  patience_ -= static_cast<std::int64_t>(3 * factorization_.burden() / 2);
  return true;
}

void Simplex::flip_passed() {
  for (const RatioTest::Breakpoint& flip : scratch_->ratio_test.flips()) {
    const Variable& variable = variables_[flip.variable];
    std::int8_t& direction = directions_[flip.variable];
    move(flip.variable, direction > 0 ? variable.upper : variable.lower);
    direction = static_cast<std::int8_t>(-direction);
  }
}

// The edge of the pivot's own slot is its row of the inverse times itself: its true weight.
void Simplex::update_basics(Index slot, const Triple& pivot, double distance) {
  const double reciprocal = 1 / pivot.entering;
  for (const auto& [other, change] : scratch_->solved) {
    const double ratio = change.entering * reciprocal;
    weights_[other] =
        std::max(weights_[other] + ratio * (ratio * pivot.edge - 2 * change.edge), least_weight);
    variables_[basis_[other]].value -= change.moves + distance * change.entering;
    review(other);
  }
  weights_[slot] = std::max(pivot.edge * reciprocal * reciprocal, least_weight);
}

}  // namespace dlx::detail
