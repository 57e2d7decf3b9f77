#include "core/undoable_links.hpp"

#include <cassert>

namespace dlx::detail {

void UndoableLinks::load(const Problem& problem, const Subproblem& subproblem) {
  links_.load(context_, problem, subproblem);
  moves_.clear();
  taken_ = subproblem.taken;
}

bool UndoableLinks::load(const Problem& problem, std::span<const Step> task) {
  const auto subproblem = restrict_to(context_, problem, task);
  if (!subproblem) return false;
  load(problem, *subproblem);
  return propagate();
}

void UndoableLinks::describe(Subproblem& subproblem) const {
  subproblem.taken = taken_;
  links_.describe(context_, subproblem);
}

void UndoableLinks::take(OptionId option) {
  assert(links_.is_live(option));
  take_at(links_.first_node(option));
}

void UndoableLinks::take_at(Links::Node node) {
  const std::size_t live = links_.live_options();
  links_.take(node);
  tick_(live - links_.live_options());
  moves_.push_back({Move::Kind::take, node});
  taken_.push_back(links_.option_id(node));
}

void UndoableLinks::exclude(OptionId option) {
  assert(links_.is_live(option));
  tick_();
  links_.exclude(links_.first_node(option));
  moves_.push_back({Move::Kind::exclude, links_.first_node(option)});
}

bool UndoableLinks::propagate() {
  for (Links::Head item = links_.choose(); item != Links::no_item; item = links_.choose()) {
    if (links_.branches(item) != 1) return links_.branches(item) > 0;
    if (links_.below(item) != item) {
      take_at(links_.below(item));
    } else {
      links_.cover(item);
      moves_.push_back({Move::Kind::close_item, item});
    }
  }
  return true;
}

UndoableLinks::Branches UndoableLinks::branches() {
  const Links::Head item = links_.choose();
  if (item == Links::no_item) return {};
  Branches found{{}, static_cast<std::size_t>(links_.branches(item)), links_.is_plain(item)};
  for (Links::Node node = links_.below(item); node != item && found.options.size() < found.count;
       node = links_.below(node)) {
    tick_();
    found.options.push_back(links_.option_id(node));
  }
  return found;
}

void UndoableLinks::Branches::append(std::size_t branch, Task& task) const {
  for (std::size_t i = exclusive ? branch : 0; i <= branch && i < options.size(); ++i) {
    task.push_back({options[i], i == branch ? Step::Kind::forced : Step::Kind::forbidden,
                    static_cast<std::uint32_t>(exclusive ? count : count - i)});
  }
}

bool UndoableLinks::follow(std::span<const Step> steps) {
  for (const Step& step : steps) {
    assert(!step.is_fork());
    step.takes() ? take(step.option) : exclude(step.option);
  }
  return propagate();
}

void UndoableLinks::undo_to(std::size_t mark) {
  for (; moves_.size() > mark; moves_.pop_back()) {
    const auto [kind, node] = moves_.back();
    const std::size_t live = links_.live_options();
    if (kind == Move::Kind::close_item) {
      links_.uncover(node);
    } else if (kind == Move::Kind::take) {
      links_.untake(node);
      taken_.pop_back();
    } else {
      links_.unexclude(node);
    }
    tick_(1 + links_.live_options() - live);
  }
}

}  // namespace dlx::detail
