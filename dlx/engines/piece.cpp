#include "engines/piece.hpp"

#include <unordered_map>
#include <utility>

namespace dlx::detail {

Piece::Piece(const EngineContext& env, const Subproblem& part) : env_(env), options_(part.options) {
  const Problem& whole = env.question.problem;
  const Objective* const objective = env.question.objective;
  Ticker tick(env.context);
  std::unordered_map<ItemId, ItemId> items;
  for (const auto [item, least, most] : part.demands) {
    tick();
    items[item] = problem_.add_primary(whole.name(item), {least, most});
  }
  std::vector<WeightedUse> uses;
  for (const OptionId option : options_) {
    tick(whole.uses(option).size());
    uses.clear();
    for (const Use use : whole.uses(option)) {
      const auto [entry, is_new] = items.try_emplace(use.item);
      if (is_new) entry->second = problem_.add_secondary(whole.name(use.item));
      uses.emplace_back(
          use.color == 0 ? entry->second : problem_.colored(entry->second, whole.color_name(use)),
          whole.has_weights() ? whole.weights(option)[uses.size()] : 1);
    }
    problem_.add_weighted_option(uses, objective != nullptr ? objective->cost(option) : 0);
  }
  unpaid_ = 50 * problem_.use_count() + 200 * problem_.item_count();
}

void Piece::ask(const Terms& terms) {
  drop_question();
  Question question{.problem = problem_, .kind = terms.kind, .limit = terms.limit};
  question.is_small = terms.is_small || env_.question.is_small;
  question.is_orbital_leaf = terms.is_orbital_leaf;
  if (terms.kind == Question::Kind::count) question.memo = env_.question.memo;
  if (terms.kind == Question::Kind::best) {
    left_ = restrict_to(env_.context, problem_, {});
    question.left = &left_.value();
    question.objective = &objective_.emplace(env_.context, problem_, *left_, Goal::minimize);
    if (terms.highest) question.highest = objective_->greatest_within(*terms.highest);
    unpaid_ += 20 * problem_.use_count();
  }
  subsolve_ = env_.ask(env_.context, std::move(question));
  unpaid_ += 5000;
}

Work Piece::advance(Work budget) { return std::exchange(unpaid_, 0) + subsolve_->advance(budget); }

Cover Piece::in_whole(Cover cover) const {
  for (OptionId& option : cover) option = options_[option];
  return cover;
}

std::optional<Cover> Piece::best_cover() {
  const std::optional<Cover> cover = objective_ ? findings().cheapest() : findings().found();
  return cover ? std::optional(in_whole(sorted(*cover))) : std::nullopt;
}

Total Piece::bound() { return objective_.value().unreduced(findings().bound()); }

std::vector<Piece::Ranked> Piece::take_ranking() {
  std::vector<Ranked> ranking;
  for (RankedCover& ranked : findings().take_ranking().covers) {
    Cover cover = in_whole(std::move(ranked.cover));
    ranking.push_back({env_.question.objective->total(cover), std::move(cover)});
  }
  return ranking;
}

}  // namespace dlx::detail
