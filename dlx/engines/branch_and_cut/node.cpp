#include "engines/branch_and_cut/node.hpp"

namespace dlx::detail::branch_and_cut {

using Outcome = Simplex::Outcome;

Bench::Bench(const EngineContext& its_env, const Program& its_program)
    : env(its_env),
      program(its_program),
      scratch{{{Markowitz(env.context)}}},
      proof(program, scratch.work) {
  fit_program();
  for (Index row = 0; row < program.row_count(); ++row)
    scratch.is_waiting[row] = program.is_link(row);
}

void Bench::fit_program() {
  scratch.column_weights.resize(program.column_count(), 1);
  scratch.row_weights.resize(program.row_count(), 1);
  scratch.is_waiting.resize(program.row_count());
}

Node::Node(Bench& bench)
    : bench_(&bench),
      domain_(bench.program, bench.work()),
      relaxation_(bench.program, bench.scratch) {}

Node::Saved Node::root(const Bench& bench) {
  const std::vector<bool> no_column(bench.program.column_count());
  return {{std::vector<bool>(no_column.size(), true), no_column},
          {no_column, std::vector<bool>(bench.program.row_count())},
          bench.env.question.objective->floor()};
}

bool Node::load(const Saved& saved) {
  bound_ = saved.bound;
  end_of_steps_.reset();
  domain_.load(saved.domain);
  if (!settle()) return false;
  relaxation_.load(domain_, saved.basis);
  return true;
}

bool Node::settle() {
  if (!domain_.propagate()) return false;
  if (domain_.has_free_option()) return true;
  bench_->env.findings.offer(bench_->program.incidence().cover(domain_.taken()));
  return false;
}

Node::Verdict Node::solve(Work end_of_work) {
  if (!end_of_steps_) {
    if (!settle()) return Verdict::closed;
    relaxation_.follow(domain_);
    relaxation_.shrink_to(domain_);
    end_of_steps_ = steps() + bench_->tuning().steps_a_variable * relaxation_.size();
    trusts_cutoff_ = true;
  }
  for (;;) {
    const Outcome outcome = relaxation_.solve(
        trusts_cutoff_ ? std::optional(limit()) : std::nullopt, end_of_work, *end_of_steps_);
    if (outcome == Outcome::paused && steps() < *end_of_steps_) return Verdict::paused;
    if (outcome == Outcome::optimal) {
      if (relaxation_.wake_links(domain_)) {
        bench_->env.context.note("link woken");
        continue;
      }
      offer_if_whole();
    }
    if (is_ruled_out(outcome)) break;
    bench_->proof.fix_columns(domain_, limit());
    if (!settle()) break;
    const bool is_changed = relaxation_.follow(domain_);
    if (outcome == Outcome::past_cutoff) {
      trusts_cutoff_ = false;
    } else if (!is_changed || outcome != Outcome::optimal) {
      end_of_steps_.reset();
      return Verdict::open;
    }
  }
  end_of_steps_.reset();
  return Verdict::closed;
}

bool Node::probe(std::uint64_t most_steps) {
  if (!settle()) return false;
  relaxation_.follow(domain_);
  const Outcome outcome = relaxation_.solve(limit(), unlimited, steps() + most_steps);
  if (outcome == Outcome::optimal) offer_if_whole();
  return outcome == Outcome::paused || outcome == Outcome::optimal || !is_ruled_out(outcome);
}

/// If not, the bench has the proof of the bound.
bool Node::is_ruled_out(Outcome outcome) {
  Proof& proof = bench_->proof;
  if (outcome == Outcome::infeasible && proof.refutes(domain_, relaxation_.ray())) {
    bench_->env.context.note("relaxation refuted");
    return true;
  }
  proof.compute(domain_, relaxation_.prices());
  bound_ = std::max(bound_, proof.least());
  return bound_ > limit();
}

// The rounded solution is a cover only if the exact rows say so.
void Node::offer_if_whole() {
  const Sparse values = support();
  const Program& program = bench_->program;
  if (std::ranges::any_of(values, [&](Entry entry) {
        return program.is_option(entry.index) && is_fractional(entry);
      }))
    return;
  Domain whole = domain_;
  for (const Entry entry : values) {
    if (program.is_option(entry.index)) whole.fix(entry.index, true);
  }
  for (const Index column : domain_.free_columns()) {
    if (program.is_option(column) && whole.is_free(column)) whole.fix(column, false);
  }
  if (whole.propagate()) bench_->env.findings.offer(program.incidence().cover(whole.taken()));
}

}  // namespace dlx::detail::branch_and_cut
