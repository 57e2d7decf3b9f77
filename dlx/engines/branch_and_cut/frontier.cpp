#include "engines/branch_and_cut/frontier.hpp"

namespace dlx::detail::branch_and_cut {
namespace {

/// Of two with the same bound, the deeper is nearer to a cover.
bool is_later(const Branch& a, const Branch& b) {
  return a.node.bound != b.node.bound ? a.node.bound > b.node.bound : a.depth < b.depth;
}

}  // namespace

Frontier::Frontier(Findings& findings, Branch root, std::size_t room)
    : findings_(findings), room_(room), dual_bound_(root.node.bound) {
  heap_.push_back(std::move(root));
}

bool Frontier::push(Branch& branch) {
  const std::scoped_lock lock(mutex_);
  if (heap_.size() >= room_) return false;
  heap_.push_back(std::move(branch));
  std::ranges::push_heap(heap_, is_later);
  changed_.notify_one();
  return true;
}

std::optional<Branch> Frontier::pop(std::size_t thread) {
  std::unique_lock lock(mutex_);
  held_[thread].reset();
  tell_floor();
  --working_;
  const auto has_branch = [this] {
    return !heap_.empty() && heap_.front().node.bound <= findings_.limit();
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
  held_[thread] = branch.node.bound;
  return branch;
}

Total Frontier::hold(std::size_t thread, Total bound) {
  const std::scoped_lock lock(mutex_);
  held_[thread] = bound;
  return tell_floor();
}

Total Frontier::tell_floor() {
  Total dual_bound = findings_.limit() + 1;
  if (!heap_.empty()) dual_bound = std::min(dual_bound, heap_.front().node.bound);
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

}  // namespace dlx::detail::branch_and_cut
