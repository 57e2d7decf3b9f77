#include "solver/queries.hpp"
#include "solver/solve.hpp"
#include "solver/why/near_cover.hpp"
#include "solver/why/plainest_argument.hpp"
#include "solver/why/tuning.hpp"

#include <algorithm>

namespace dlx {
namespace detail {
namespace {

/// Spares rules of a conflict for as long as the rest still have no cover. It tries many at once
/// while that works. A looser problem can be far harder, so each try has a budget. A rule that
/// outlasts it is put off to the next round, and the budget grows.
class Shrinker {
  using Rule = Rules::Rule;
  using Role = Rules::Role;

 public:
  /// `proof` is the work that the whole problem took.
  Shrinker(Context& context, Rules& rules, Work proof)
      : context_(context),
        rules_(rules),
        whole_(context, rules.problem(), restrict_to(context, rules.problem(), {}).value()),
        budget_(context.tuning<WhyTuning>().first_try + 2 * proof) {}

  /// The items that an argument does not weigh are likely to go all at once.
  void keep_to(const Argument& argument) {
    std::vector<Rule> others = rules_.doubtful();
    std::erase_if(others, [&](Rule rule) {
      return rule >= rules_.problem().item_count() ||
             std::ranges::binary_search(argument.weights, rule, {}, &Argument::Weight::item);
    });
    if (!others.empty() && spare(others)) context_.note("argument kept to");
  }

  void run() {
    for (std::vector<Rule> doubtful; !(doubtful = rules_.doubtful()).empty();)
      go_through(std::move(doubtful));
  }

 private:
  void go_through(std::vector<Rule> doubtful) {
    const auto all = static_cast<double>(doubtful.size());
    for (std::size_t chunk = (doubtful.size() + 1) / 2; !doubtful.empty();) {
      chunk = std::min(chunk, doubtful.size());
      if (spare(std::span(doubtful).last(chunk))) {
        chunk *= 2;
      } else if (chunk > 1) {
        chunk /= 2;
      } else if (rules_.role(doubtful.back()) == Role::doubtful) {
        context_.note("rule put off");
        doubtful.pop_back();
        budget_ = std::min(budget_ + budget_ / 4 + 1, unlimited);
      }
      std::erase_if(doubtful, [this](Rule rule) { return rules_.role(rule) != Role::doubtful; });
      context_.set_fraction(1 - static_cast<double>(doubtful.size()) / all);
    }
  }

  /// The rules are changed only once that is proved right, since a limit may end the run anywhere.
  bool spare(std::span<const Rule> some) {
    if (context_.should_stop()) throw Stopped();
    Rules others = rules_;
    for (const Rule rule : some) others.role(rule) = Role::spared;
    const std::optional<Problem> loosened = others.loosened(context_);
    Solve solving(context_,
                  {.problem = loosened ? *loosened : rules_.problem(), .root = others.task()});
    solving.advance(budget_);
    if (!solving.findings().is_answered()) return false;
    if (const std::optional<Cover>& cover = solving.findings().found()) {
      NearCover(context_, rules_, whole_, *cover).vouch();
      return false;
    }
    for (const Rule rule : some) rules_.role(rule) = Role::spared;
    return true;
  }

  Context& context_;
  Rules& rules_;
  Incidence whole_;
  Work budget_;
};

/// Calls `act`, which may be cut short by a limit or by lack of memory.
}  // namespace

Result<std::optional<Argument>> refute(const Setup& setup, const Settings& settings) {
  Context context(settings, setup.tuning, setup.trace);
  const Task root = root_task(setup.problem, settings);
  std::optional<Argument> argument;
  const Status status =
      context.until_stopped([&] { argument = plainest_argument(context, setup.problem, root); });
  return {std::move(argument), status, context.finish(status)};
}

Result<Explanation> why(const Setup& setup, const Settings& settings, const WhyQuery& query) {
  Context context(settings, setup.tuning, setup.trace);
  const Problem& problem = setup.problem;
  const Task root = root_task(problem, settings);
  Work proof = 0;
  {
    Solve solving(context, {.problem = problem, .root = root});
    solving.run();
    proof = solving.spent();
    if (solving.findings().has_cover() || !solving.findings().is_answered())
      return solving.result(Explanation{std::move(solving.findings().found())});
  }

  Rules rules(problem, root, query.blames_items);
  std::optional<Argument> argument;
  const Status status = context.until_stopped([&] {
    if (query.blames_items) argument = plainest_argument(context, problem, root);
    Shrinker shrinker(context, rules, proof);
    if (argument) shrinker.keep_to(*argument);
    shrinker.run();
    const auto is_blamed = [&](ItemId item) { return rules.holds(item); };
    if (!argument || std::ranges::all_of(argument->weights, is_blamed, &Argument::Weight::item))
      return;
    if (auto narrower = plainest_argument(context, problem, root, is_blamed)) argument = narrower;
  });
  Conflict conflict = rules.conflict();
  conflict.argument = std::move(argument);
  return {{.conflict = std::move(conflict)}, status, context.finish(status)};
}

}  // namespace detail

Result<std::optional<Argument>> refute(const Problem& problem, const Settings& settings) {
  return detail::refute(detail::Setup{problem}, settings);
}

Result<Explanation> why(const Problem& problem, const Settings& settings, const WhyQuery& query) {
  return detail::why(detail::Setup{problem}, settings, query);
}

}  // namespace dlx
