#include "core/search/links_search.hpp"

#include <algorithm>

namespace dlx::detail {

void LinksSearch::start(Context& context, const Problem& problem, const Subproblem& subproblem) {
  links_.load(context, problem, subproblem);
  replayed_.clear();
  fates_.clear();
  taken_above_ = subproblem.taken;
  stack_.clear();
  excluded_.clear();
  work_between_pauses_ = context.tuning<ThreadTuning>().slice;
  skips_dead_ends_ = links_.is_simple() && !context.is_watched();
  if (skips_dead_ends_) context.note("simple links");
  if (LinkWatcher* const watcher = context.settings().link_watcher;
      watcher != nullptr && context.is_watched())
    links_.watch(*watcher);
}

bool LinksSearch::replay(Context& context, const Subproblem& root, std::span<const Step> steps) {
  Ticker tick(context);
  fates_.assign(links_.option_count(), Fate::out);
  for (const OptionId option : root.options) fates_[option] = Fate::undecided;
  for (const OptionId option : root.taken) fates_[option] = Fate::taken;
  return std::ranges::all_of(steps, [&](Step step) {
    tick();
    return follow(step);
  });
}

/// Keeps the step even if it clashes, as its other side may not.
bool LinksSearch::follow(Step step) {
  Fate& fate = fates_[step.option];
  const bool is_live = fate == Fate::undecided && links_.is_live(step.option);
  replayed_.push_back({step, is_live});
  if (!is_live) return step.takes() == (fate == Fate::taken);
  fate = step.takes() ? Fate::taken : Fate::out;
  const Links::Node node = links_.first_node(step.option);
  step.takes() ? links_.take(node) : links_.exclude(node);
  if (step.takes()) taken_above_.push_back(step.option);
  return true;
}

bool LinksSearch::next_replayed_branch() {
  while (!replayed_.empty()) {
    const auto [step, changes_links] = replayed_.back();
    replayed_.pop_back();
    if (changes_links) {
      fates_[step.option] = Fate::undecided;
      const Links::Node node = links_.first_node(step.option);
      step.takes() ? links_.untake(node) : links_.unexclude(node);
      if (step.takes()) taken_above_.pop_back();
    }
    if (step.is_fork() && follow(step.other_side())) return true;
  }
  return false;
}

LinksSearch::Outcome LinksSearch::expand() {
  // Below the root, a branch that empties an item has been passed over.
  const Links::Head item = chosen_ =
      skips_dead_ends_ && !stack_.empty() ? links_.choose_quickly() : links_.choose();
  if (item == Links::no_item) return Outcome::solved;
  if (links_.branches(item) <= 0) return Outcome::dead_end;
  stack_.push_back({item, item, links_.branches(item), 0, links_.is_plain(item)});
  if (stack_.back().plain) links_.cover(item);
  return Outcome::branching;
}

inline bool LinksSearch::next_simple_branch(Branching& branching) {
  if (branching.tried > 0) links_.uncover_others(branching.current);
  const Work must_pause = links_.work() + work_between_pauses_;
  while (++branching.tried <= branching.branches) {
    branching.current = links_.below(branching.current);
    if (links_.cover_others(branching.current, links_.work() < must_pause)) return true;
    ++dead_ends_;
  }
  links_.uncover(branching.item);
  return false;
}

bool LinksSearch::next_branch() {
  for (; !stack_.empty(); stack_.pop_back()) {
    Branching& branching = stack_.back();
    if (skips_dead_ends_  ? next_simple_branch(branching)
        : branching.plain ? next_plain_branch(branching)
                          : next_quota_branch(branching))
      return true;
  }
  return next_replayed_branch();
}

bool LinksSearch::next_plain_branch(Branching& branching) {
  if (branching.tried++ > 0) links_.uncommit_others(branching.current);
  branching.current = links_.below(branching.current);
  if (branching.current == branching.item) {
    links_.uncover(branching.item);
    return false;
  }
  links_.commit_others(branching.current);
  return true;
}

bool LinksSearch::next_quota_branch(Branching& branching) {
  const bool took_none = branching.tried > 0 && branching.current == branching.item;
  if (took_none) {
    links_.uncover(branching.item);
  } else if (branching.tried > 0) {
    links_.uncommit_others(branching.current);
    links_.uncommit(branching.current);
  }
  if (branching.tried == branching.branches) {
    for (std::int32_t left = branching.tried - (took_none ? 1 : 0); left > 0; --left) {
      links_.unexclude(excluded_.back());
      excluded_.pop_back();
    }
    return false;
  }
  ++branching.tried;
  // The list runs out within `branches` only if the item needs no more.
  branching.current = links_.below(branching.item);
  if (branching.current == branching.item) {
    links_.cover(branching.item);
    return true;
  }
  excluded_.push_back(branching.current);
  links_.take(branching.current);
  return true;
}

SearchStep LinksSearch::step_of(Outcome outcome) const {
  const std::size_t depth = taken_above_.size() + stack_.size();
  if (outcome == Outcome::solved) return {SearchStep::Kind::cover, depth};
  if (outcome == Outcome::dead_end)
    return {SearchStep::Kind::dead_end, depth, Links::item_id(chosen_)};
  return {SearchStep::Kind::choice, depth - 1, Links::item_id(chosen_),
          static_cast<std::size_t>(stack_.back().branches)};
}

SearchStep LinksSearch::step_of_branch() const {
  if (stack_.empty())
    return {SearchStep::Kind::guess, taken_above_.size()};  // The other side of a fork.
  const Branching& branching = stack_.back();
  SearchStep step{branching.branches == 1 ? SearchStep::Kind::forced_move : SearchStep::Kind::guess,
                  taken_above_.size() + stack_.size() - 1, Links::item_id(branching.item),
                  static_cast<std::size_t>(branching.branches)};
  if (branching.current != branching.item) step.option = links_.option_id(branching.current);
  return step;
}

void LinksSearch::describe(Context& context, Subproblem& subproblem) const {
  list_taken(subproblem.taken);
  links_.describe(context, subproblem);
}

void LinksSearch::list_taken(std::vector<OptionId>& taken) const {
  taken = taken_above_;
  for (const Branching& branching : stack_) {
    if (branching.current != branching.item) taken.push_back(links_.option_id(branching.current));
  }
}

void LinksSearch::append_path(Task& task) const {
  for (const Replayed& replayed : replayed_) task.push_back(replayed.step);
  auto excluded = excluded_.begin();
  for (const Branching& branching : stack_) {
    const bool took_none = branching.current == branching.item;
    Links::Node node = branching.item;
    for (std::int32_t index = 0; index < branching.tried - (took_none ? 1 : 0); ++index) {
      node = branching.plain ? links_.below(node) : *excluded++;
      const auto branches = static_cast<std::uint32_t>(branching.branches - index);
      Step::Kind kind = Step::Kind::forbidden;
      if (node == branching.current) kind = branches > 1 ? Step::Kind::open : Step::Kind::forced;
      task.push_back({links_.option_id(node), kind, branches});
    }
  }
}

}  // namespace dlx::detail
