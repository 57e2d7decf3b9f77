#include "engines/branch_and_cut/dive.hpp"

#include <functional>

namespace dlx::detail::branch_and_cut {

bool Dive::advance(Work end_of_work) {
  const Verdict verdict = node_.solve(end_of_work);
  if (verdict == Verdict::paused || (verdict == Verdict::open && descend())) return true;
  if (verdict == Verdict::open || !taken_) {
    domain_.undo_to(first_level_);
    return false;
  }
  node_ = before_;
  domain_.undo_to(domain_.trail().level() - 1);
  domain_.fix(denied(*taken_));
  taken_.reset();
  return true;
}

bool Dive::descend() {
  // Each step takes time for the whole problem, so a large one takes many columns at once.
  constexpr std::size_t fractions_a_column = 100;
  Sparse values = node_.support();
  std::erase_if(values, std::not_fn(is_fractional));
  if (values.empty()) return false;
  std::ranges::stable_sort(values, std::greater<>(), &Entry::value);
  before_ = node_;
  domain_.open_level();
  taken_ = values.front().index;
  for (const auto [column, value] :
       std::span(values).first(1 + values.size() / fractions_a_column)) {
    if (column == taken_ || value > 0.5 + whole_tolerance) domain_.fix(affirmed(column));
  }
  return true;
}

}  // namespace dlx::detail::branch_and_cut
