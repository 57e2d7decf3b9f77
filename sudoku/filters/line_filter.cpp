#include "filters/filters.hpp"

#include <algorithm>

namespace dlx::sudoku::detail {

bool LineFilter::operator()(std::span<Digits> cells) {
  if (round_ + 2 == 0) std::ranges::fill(marks_, round_ = 0);
  round_ += 2;
  cells_ = cells;
  settled_ = cells.size();
  visits_ = 0;
  std::ranges::fill(found_, 0);
  if (!has_path(0, 0)) return false;
  std::ranges::copy(found_, cells.begin());
  return true;
}

bool LineFilter::has_path(std::size_t cell, Diagram::Node node) {
  ++visits_;
  bool has_one = false;
  for (Digits rest = diagram_.edges(node) & cells_[cell]; rest != 0;) {
    const int digit = lowest(rest);
    rest &= rest - 1;
    const Diagram::Node next = diagram_.target(node, digit);
    const bool leads_on =
        cell + 1 == cells_.size() ||
        (marks_[next] >= round_ ? marks_[next] > round_ : has_path(cell + 1, next));
    if (!leads_on) continue;
    has_one = true;
    found_[cell] |= only(digit);
    if (settled_ > cell + 1) continue;
    // Nothing new is to be found further on.
    rest &= ~found_[cell];
    if (found_[cell] == cells_[cell]) settled_ = std::min(settled_, cell);
  }
  marks_[node] = round_ + (has_one ? 1 : 0);
  return has_one;
}

}  // namespace dlx::sudoku::detail
