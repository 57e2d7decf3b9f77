#include "core/branch_and_bound/frontier.hpp"

namespace dlx::detail {
namespace {

/// Of two with the same bound, the deeper is nearer to a cover.
bool is_later(const Branch& a, const Branch& b) {
  return a.split->bound != b.split->bound ? a.split->bound > b.split->bound
                                          : a.fork->level < b.fork->level;
}

}  // namespace

Frontier::Frontier(Findings& findings, const Domain& domain, Branch root)
    : findings_(findings), domain_(domain), dual_bound_(root.split->bound) {
  heap_.push_back(std::move(root));
}

bool Frontier::push(Branch& branch, std::size_t room) {
  const std::scoped_lock lock(mutex_);
  if (heap_.size() >= room) return false;
  heap_.push_back(std::move(branch));
  std::ranges::push_heap(heap_, is_later);
  changed_.notify_one();
  return true;
}

std::optional<Branch> Frontier::pop(std::size_t thread) {
  std::unique_lock lock(mutex_);
  held_[thread].reset();
  tell_bound();
  --working_;
  const auto has_branch = [this] {
    return !heap_.empty() && heap_.front().split->bound <= domain_.limit();
  };
  changed_.wait(lock, [&] { return has_branch() || is_turn_over_ || working_ == 0; });
  if (is_turn_over_ || !has_branch()) {
    changed_.notify_all();
    return std::nullopt;
  }
  ++working_;
  std::ranges::pop_heap(heap_, is_later);
  Branch branch = std::move(heap_.back());
  heap_.pop_back();
  held_[thread] = branch.split->bound;
  return branch;
}

Total Frontier::hold(std::size_t thread, Total bound) {
  const std::scoped_lock lock(mutex_);
  held_[thread] = bound;
  return tell_bound();
}

Total Frontier::tell_bound() {
  Total dual_bound = domain_.limit() + 1;
  if (!heap_.empty()) dual_bound = std::min(dual_bound, heap_.front().split->bound);
  for (const std::optional<Total>& bound : held_)
    dual_bound = std::min(dual_bound, bound.value_or(dual_bound));
  findings_.raise_dual_bound(dual_bound);
  return dual_bound_ = dual_bound;
}

void Frontier::begin_turn(std::size_t threads) {
  const std::scoped_lock lock(mutex_);
  held_.resize(threads);
  working_ = 0;
  is_turn_over_ = false;
}

void Frontier::join() {
  const std::scoped_lock lock(mutex_);
  ++working_;
}

void Frontier::end_turn() {
  const std::scoped_lock lock(mutex_);
  is_turn_over_ = true;
  changed_.notify_all();
}

}  // namespace dlx::detail
