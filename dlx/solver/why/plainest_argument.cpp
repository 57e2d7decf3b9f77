#include "solver/why/plainest_argument.hpp"

#include "engines/certificates/elimination.hpp"
#include "engines/certificates/fractional_cover.hpp"
#include "engines/certificates/tuning.hpp"
#include "solver/why/tuning.hpp"

#include <set>

namespace dlx::detail {
namespace {

/// The work that one method may still do. Throws `Stopped` at a limit of the run.
class Allowance {
 public:
  Allowance(Context& context, const Incidence& root)
      : tick_(context),
        most_(context.tuning<WhyTuning>().arithmetic +
              context.tuning<WhyTuning>().arithmetic_a_use * root.entry_count()) {}

  /// False once it is used up.
  bool spend(Work work) {
    tick_(static_cast<std::size_t>(work / 4));
    return (spent_ += work) < most_;
  }

 private:
  Ticker tick_;
  Work most_;
  Work spent_ = 0;
};

std::optional<Argument> by_weights(Context& context, const Incidence& root) {
  Allowance allowance(context, root);
  FractionalCover cover(root);
  std::uint64_t steps = 0;
  for (; !cover.argument(); ++steps) {
    if (!allowance.spend(cover.step()) ||
        cover.violation() < context.tuning<FarkasTuning>().hopeless)
      return cover.argument();
  }
  // The shortfalls show their pattern only once they have settled.
  for (steps = 4 * steps + 50; steps > 0 && allowance.spend(cover.step());) --steps;
  Ticker tick(context);
  for (std::int32_t scale = 1; scale <= greatest_multiplier;
       scale += scale < context.tuning<WhyTuning>().finest_scale ? 1 : scale) {
    tick(root.entry_count());
    if (auto argument = cover.argument_at(scale)) return argument;
  }
  return cover.argument();
}

std::optional<Argument> by_residues(Context& context, const Incidence& root) {
  Allowance allowance(context, root);
  const auto modulo = [&](Modulus modulus) {
    Elimination elimination(context, root, modulus);
    while (!elimination.is_done()) {
      if (!allowance.spend(elimination.step())) return std::optional<Argument>();
    }
    return elimination.argument();
  };
  std::optional<Argument> least;
  try {
    for (const auto [prime, power] : moduli) {
      if (least && least->modulus < prime) break;
      auto argument = modulo({prime, power});
      for (std::uint16_t lower = prime; argument && lower < argument->modulus; lower *= prime) {
        if (auto plainer = modulo({prime, lower})) argument = std::move(plainer);
      }
      if (argument && (!least || argument->modulus < least->modulus)) least = std::move(argument);
    }
  } catch (const MemoryBudget::Exhausted&) {
    context.note("elimination too wide");
  }
  return least;
}

std::size_t different_weights(const Argument& argument) {
  std::set<std::int64_t> multipliers;
  for (const auto [item, multiplier] : argument.weights) multipliers.insert(multiplier);
  return multipliers.size();
}

}  // namespace

std::optional<Argument> plainest_argument(Context& context, const Problem& problem,
                                          const Task& task, const ItemFilter& may_weigh) {
  auto left = restrict_keeping_barred(context, problem, task);
  if (!left) return std::nullopt;
  const Incidence root(context, problem, std::move(*left), may_weigh);
  auto weighed = by_weights(context, root);
  if (weighed && different_weights(*weighed) <= 2) return weighed;
  auto reduced = by_residues(context, root);
  return !weighed || (reduced && different_weights(*reduced) < different_weights(*weighed))
             ? reduced
             : weighed;
}

}  // namespace dlx::detail
