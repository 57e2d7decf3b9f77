#include "engines/lagrangian/bound_search.hpp"

#include "engines/lagrangian/tuning.hpp"

#include <cmath>
#include <limits>

namespace dlx::detail {

BoundSearch::BoundSearch(Pass& pass, Pseudocosts& pseudocosts)
    : pass_(pass),
      tuning_(pass.env.tuning<LagrangianTuning>()),
      objective_(*pass.env.question.objective),
      pseudocosts_(pseudocosts),
      links_(pass.env.context),
      relaxation_(pass.env.context, pass.env.question.problem),
      scaling_(pass.env.context),
      visitor_(pass.env.question.problem),
      visitable_options_(tuning_.visitable_options) {
  visitor_.prepare(pass.env.context, Breadth::never(), &visited_);
}

void BoundSearch::start(const Task& task) {
  path_ = task;
  forks_.clear();
  branch_.reset();
  prices_ = pass_.prices;
  const Problem& problem = pass_.env.question.problem;
  done_.work += 3 * problem.use_count();
  auto subproblem = restrict_to(pass_.env.context, problem, task);
  has_node_ = subproblem.has_value();
  if (!subproblem) return;
  std::erase_if(subproblem->options, [this, most = limit()](OptionId option) {
    return pass_.least_with[option] > most;
  });
  links_.load(problem, *subproblem);
}

Worker::Stage BoundSearch::advance(std::uint64_t nodes, Work work) {
  for (const Tally end = done() + Tally{nodes, 0, work};
       has_node_ && done_.nodes < end.nodes && done().work < end.work;) {
    ++done_.nodes;
    has_node_ = expand() || backtrack();
    if (limit() >= pass_.dual_bound) continue;
    pass_.is_over = true;
    return Stage::halted;
  }
  return has_node_ ? Stage::paused : Stage::task_done;
}

void BoundSearch::show(SearchStep::Kind kind, std::optional<OptionId> option) const {
  Context& context = pass_.env.context;
  if (context.is_watched())
    context.show({.kind = kind, .depth = links_.taken().size(), .option = option});
}

bool BoundSearch::propagate() {
  Context& context = pass_.env.context;
  std::size_t depth = links_.taken().size();
  const bool is_alive = links_.propagate();
  for (; context.is_watched() && depth < links_.taken().size(); ++depth)
    context.show({.kind = SearchStep::Kind::forced_move,
                  .depth = depth,
                  .ways = 1,
                  .option = links_.taken()[depth]});
  return is_alive;
}

/// Moves to the first child of the current node. False if it needs none.
bool BoundSearch::expand() {
  if (!propagate()) {
    show(SearchStep::Kind::dead_end);
    record_gain(std::numeric_limits<double>::infinity());
    return false;
  }
  links_.describe(node_);
  if (node_.options.empty()) {
    show(SearchStep::Kind::cover);
    pass_.env.findings.offer(node_.taken);
    branch_.reset();
    return false;
  }
  const Total spent = objective_.total(node_.taken);
  const Total allowed = limit() - spent;
  relaxation_.load(node_, objective_);
  done_.work += scaling_.improve(relaxation_, pass_.temperature, pass_.rounds, prices_) +
                15 * relaxation_.entry_count();
  bound_.compute(relaxation_, prices_);
  const double estimate = static_cast<double>(spent) + bound_.estimate();
  record_gain(estimate);
  // Both prunings compare exact integers; `Bound` says why rounding cannot cut off an optimum.
  if (bound_.least() > allowed) {
    show(SearchStep::Kind::dead_end);
    return false;
  }
  const OptionId choice = choose(allowed);
  std::size_t kept = 0;
  for (std::size_t column = 0; column < node_.options.size(); ++column) {
    if (bound_.least_with(column) > allowed) {
      links_.exclude(node_.options[column]);
    } else {
      node_.options[kept++] = node_.options[column];
    }
  }
  node_.options.resize(kept);
  if (kept == 0) return true;
  if (visit_all()) return false;
  branch_on(choice, estimate);
  return true;
}

void BoundSearch::record_gain(double estimate) {
  if (!branch_) return;
  // All ways of passing the limit are equally good.
  const double reached = std::min(estimate, static_cast<double>(limit()) + 4 * pass_.temperature);
  pseudocosts_.record(branch_->option, branch_->side,
                      std::max(reached - branch_->estimate_before, 0.0));
  branch_.reset();
}

OptionId BoundSearch::choose(Total allowed) const {
  OptionId choice = 0;
  double highest = -1;
  for (std::size_t column = 0; column < node_.options.size(); ++column) {
    if (bound_.least_with(column) > allowed) continue;
    const double likelihood = scaling_.likelihoods()[column];
    double fitness = 0.6 - std::abs(likelihood - tuning_.ideal_likelihood);
    if (!(fitness > 0.001) || likelihood > 0.98) fitness = 0.001;
    const double score =
        fitness * fitness * pseudocosts_.promise(node_.options[column], 5 * pass_.temperature);
    if (score <= highest) continue;
    highest = score;
    choice = node_.options[column];
  }
  return choice;
}

/// A node on bit rows is hundreds of times cheaper than one with prices, so a small subtree is
/// best visited whole. False if this one turns out not to be small.
bool BoundSearch::visit_all() {
  const std::size_t options = node_.options.size();
  if (pass_.env.context.settings().engine == dlx::Engine::links ||
      static_cast<double>(options) > visitable_options_ ||
      !SimdSearch::can_hold(node_.demands.size(), options)) {
    visitable_options_ *= 1.002;
    return false;
  }
  Tally done;
  visitor_.start(node_, done);
  const bool finished = visitor_.advance(done, {tuning_.nodes_worth_visiting, unlimited,
                                                unlimited}) == Halt::exhausted;
  done_.work += done.work;
  if (finished) pass_.env.context.note("priced subtree visited");
  for (std::size_t i = 0; i < visited_.size(); ++i) pass_.env.findings.offer(visited_[i]);
  visited_.clear();
  visitable_options_ = finished ? std::max(visitable_options_, 1.1 * static_cast<double>(options))
                                : 0.9 * static_cast<double>(options);
  return finished;
}

void BoundSearch::branch_on(OptionId option, double estimate) {
  Fork& fork = forks_.emplace_back(Fork{path_.size(), links_.mark(), estimate, {}});
  fork.prices.reserve(relaxation_.rows().size());
  for (const auto& row : relaxation_.rows()) fork.prices.emplace_back(row.key, prices_[row.key]);
  path_.push_back({option, Step::Kind::open, 2});
  show(SearchStep::Kind::guess, option);
  links_.take(option);
  branch_ = {option, Pseudocosts::taken, estimate};
}

bool BoundSearch::backtrack() {
  if (forks_.empty()) return false;
  const Fork& fork = forks_.back();
  links_.undo_to(fork.mark);
  for (const auto& [key, price] : fork.prices) prices_[key] = price;
  path_.resize(fork.step + 1);
  path_.back().kind = Step::Kind::forbidden;
  show(SearchStep::Kind::guess);
  links_.exclude(path_.back().option);
  branch_ = {path_.back().option, Pseudocosts::excluded, fork.estimate};
  forks_.pop_back();
  return true;
}

}  // namespace dlx::detail
