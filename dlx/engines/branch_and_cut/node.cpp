#include "engines/branch_and_cut/node.hpp"

namespace dlx::detail::branch_and_cut {

using Outcome = Simplex::Outcome;

Bench::Bench(const EngineContext& its_env, const Program& its_program, Domain& its_domain)
    : env(its_env),
      program(its_program),
      domain(its_domain),
      scratch{{{Markowitz(env.context), domain.work}}},
      proof(program, domain) {
  fit_program();
  for (Index row = 0; row < program.row_count(); ++row)
    scratch.is_waiting[row] = program.is_link(row);
}

void Bench::fit_program() {
  scratch.column_weights.resize(program.column_count(), 1);
  scratch.row_weights.resize(program.row_count(), 1);
  scratch.is_waiting.resize(program.row_count());
}

bool Node::load(const Split& saved) {
  bound_ = saved.bound;
  end_of_steps_.reset();
  if (!bench_->domain.settle()) return false;
  relaxation_.load(bench_->domain, std::any_cast<const Relaxation::Basis&>(saved.start));
  return true;
}

Verdict Node::solve(Work end_of_work) {
  Domain& domain = bench_->domain;
  if (!end_of_steps_) {
    if (!domain.settle()) return Verdict::closed;
    relaxation_.follow(domain);
    relaxation_.shrink_to(domain);
    end_of_steps_ = steps() + bench_->tuning().steps_a_variable * relaxation_.size();
    trusts_cutoff_ = true;
  }
  for (;;) {
    const Outcome outcome = relaxation_.solve(
        trusts_cutoff_ ? std::optional(limit()) : std::nullopt, end_of_work, *end_of_steps_);
    if (outcome == Outcome::paused && steps() < *end_of_steps_) return Verdict::paused;
    if (outcome == Outcome::optimal) {
      if (relaxation_.wake_links(domain)) {
        bench_->env.context.note("link woken");
        continue;
      }
      offer_if_whole();
    }
    if (is_ruled_out(outcome)) break;
    for (const Literal literal : bench_->proof.fixings(limit())) domain.fix(literal);
    if (!domain.settle()) break;
    const bool is_changed = relaxation_.follow(domain);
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
  if (!bench_->domain.settle()) return false;
  relaxation_.follow(bench_->domain);
  const Outcome outcome = relaxation_.solve(limit(), unlimited, steps() + most_steps);
  if (outcome == Outcome::optimal) offer_if_whole();
  return outcome == Outcome::paused || outcome == Outcome::optimal || !is_ruled_out(outcome);
}

/// If not, the bench has the proof of the bound.
bool Node::is_ruled_out(Outcome outcome) {
  DualBound& proof = bench_->proof;
  if (outcome == Outcome::infeasible && proof.refutes(relaxation_.residual(), relaxation_.ray())) {
    bench_->env.context.note("relaxation refuted");
    return true;
  }
  proof.compute(relaxation_.residual(), relaxation_.prices());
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
  Domain& domain = bench_->domain;
  const std::size_t level = domain.open_level();
  for (const Entry entry : values) {
    if (program.is_option(entry.index)) domain.fix(affirmed(entry.index));
  }
  for (const Index column : relaxation_.residual().free_columns()) {
    if (program.is_option(column)) domain.fix(denied(column));
  }
  domain.settle();
  domain.undo_to(level);
}

}  // namespace dlx::detail::branch_and_cut
