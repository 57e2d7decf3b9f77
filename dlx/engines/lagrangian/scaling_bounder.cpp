#include "engines/lagrangian/scaling_bounder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace dlx::detail {

ScalingBounder::ScalingBounder(const EngineContext& env, const LinearProgram& program,
                               Domain& domain, const Pricing& pricing)
    : env_(env),
      tuning_(env.tuning<LagrangianTuning>()),
      program_(program),
      domain_(domain),
      pricing_(pricing),
      pseudocosts_(program.column_count()),
      scaling_(env.context, program),
      bound_(program, domain),
      visitor_(env.question.problem),
      visitable_options_(tuning_.visitable_options) {
  visitor_.prepare(env.context, Breadth::never(), &visited_);
}

void ScalingBounder::begin(const Branch& branch, bool has_jumped) {
  origin_ = branch;
  if (has_jumped) scaling_.set_prices(std::any_cast<const Sparse&>(branch.split->start));
  if (!env_.context.is_watched()) return;

  const Trail& trail = domain_.trail();
  shown_ = branch.side ? trail.literals().size() : 0;
  depth_ = branch.side ? trail.taken().size() : program_.incidence().cover({}).size();
  if (branch.side == Pseudocosts::excluded) show(SearchStep::Kind::guess);
  if (branch.side != Pseudocosts::taken) return;
  --depth_;
  show(SearchStep::Kind::guess, program_.incidence().option(branch.split->variable));
}

void ScalingBounder::show(SearchStep::Kind kind, std::optional<OptionId> option) {
  if (!env_.context.is_watched()) return;
  const std::size_t ways = kind == SearchStep::Kind::forced_move ? 1 : 0;
  env_.context.show({.kind = kind, .depth = depth_, .ways = ways, .option = option});
  depth_ += option ? 1 : 0;
}

bool ScalingBounder::settle() {
  const Trail& trail = domain_.trail();
  const bool goes_on = domain_.settle();
  for (; env_.context.is_watched() && shown_ < trail.literals().size(); ++shown_) {
    const Literal literal = trail.literals()[shown_];
    if (is_affirmed(literal) && program_.is_option(variable_of(literal)))
      show(SearchStep::Kind::forced_move, program_.incidence().option(variable_of(literal)));
  }
  if (!goes_on) show(domain_.is_cover() ? SearchStep::Kind::cover : SearchStep::Kind::dead_end);
  return goes_on;
}

Bounder::Verdict ScalingBounder::advance(Work /*end_of_work*/) {
  if (!settle()) {
    if (!domain_.is_cover()) record_gain(std::numeric_limits<double>::infinity());
    return Verdict::closed;
  }
  domain_.work += residual_.load(program_, domain_.trail());
  domain_.work += scaling_.load(residual_);
  domain_.work += scaling_.improve(pricing_.temperature, pricing_.rounds);
  bound_.compute(residual_, scaling_.tight_prices());
  record_gain(bound_.estimate());

  const Total limit = domain_.limit();
  if (bound_.least() > limit) {
    show(SearchStep::Kind::dead_end);
    return Verdict::closed;
  }
  for (const Literal literal : bound_.fixings(limit)) domain_.fix(literal);
  return settle() && !visit_all() ? Verdict::open : Verdict::closed;
}

void ScalingBounder::record_gain(double estimate) {
  if (!origin_.side) return;
  // All ways of passing the limit are equally good.
  const double reached =
      std::min(estimate, static_cast<double>(domain_.limit()) + 4 * pricing_.temperature);
  pseudocosts_.record(origin_.split->variable, *origin_.side,
                      std::max(reached - origin_.split->estimate, 0.0));
}

Split ScalingBounder::split() {
  Split split{.bound = std::max(bound_.least(), origin_.split->bound),
              .estimate = bound_.estimate(),
              .start = scaling_.prices()};
  double highest = -1;
  for (std::size_t place = 0; place < residual_.free_columns().size(); ++place) {
    const Index column = residual_.free_columns()[place];
    if (!domain_.is_free(column) || !program_.is_option(column)) continue;
    const double likelihood = scaling_.likelihoods()[place];
    double fitness = 0.6 - std::abs(likelihood - tuning_.ideal_likelihood);
    if (!(fitness > 0.001) || likelihood > 0.98) fitness = 0.001;
    const double score = fitness * fitness * pseudocosts_.promise(column, 5 * pricing_.temperature);
    if (score <= highest) continue;
    highest = score;
    split.variable = column;
  }
  return split;
}

/// A node on bit rows is hundreds of times cheaper than one with prices, so a small subtree is
/// best visited whole. False if this one turns out not to be small.
bool ScalingBounder::visit_all() {
  std::vector<Index> columns;
  for (const Index column : residual_.free_columns()) {
    if (domain_.is_free(column) && program_.is_option(column)) columns.push_back(column);
  }
  const auto options = static_cast<double>(columns.size());
  if (env_.context.settings().engine == dlx::Engine::links || options > visitable_options_ ||
      !SimdSearch::can_hold(scaling_.row_count(), columns.size())) {
    visitable_options_ *= 1.002;
    return false;
  }
  Subproblem node = domain_.trail().subproblem(columns);
  node.taken = domain_.trail().taken();
  Tally done;
  visitor_.start(node, done);
  const bool finished = visitor_.advance(done, {tuning_.nodes_worth_visiting, unlimited,
                                                unlimited}) == Halt::exhausted;
  domain_.work += done.work;
  if (finished) env_.context.note("priced subtree visited");
  for (std::size_t i = 0; i < visited_.size(); ++i) env_.findings.offer(visited_[i]);
  visited_.clear();
  visitable_options_ = finished ? std::max(visitable_options_, 1.1 * options) : 0.9 * options;
  return finished;
}

}  // namespace dlx::detail
