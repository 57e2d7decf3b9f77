// The techniques that look at where one digit can go.
#include "rate/techniques.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace dlx::sudoku::detail {

bool hidden_singles(Worksheet& sheet) {
  bool has_placed = false;
  const auto& groups = sheet.constraints().groups;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    Digits once = 0;
    Digits twice = 0;
    for (const int cell : groups[i].cells) {
      twice |= once & sheet.marks(cell);
      once |= sheet.marks(cell);
    }
    const Digits singles = once & ~twice & sheet.needs()[i];
    if (singles == 0) continue;
    for (const int cell : groups[i].cells) {
      if ((sheet.marks(cell) & singles) == 0) continue;
      const int digit = std::countr_zero(sheet.marks(cell) & singles) + 1;
      sheet.place({cell, digit}, "hidden single", [&] {
        return fmt::format("{} has one place in {}", sheet.name(only(digit)),
                           sheet.name(groups[i]));
      });
    }
    has_placed = true;
  }
  return has_placed;
}

bool naked_single(Worksheet& sheet) {
  for (int cell = 0; cell < sheet.shape().cells(); ++cell) {
    const Digits marks = sheet.marks(cell);
    if (marks == 0 || (marks & (marks - 1)) != 0) continue;
    sheet.place({cell, std::countr_zero(marks) + 1}, "naked single",
                [&] { return sheet.shape().cell_name(cell) + " has one candidate"; });
    return true;
  }
  return false;
}

bool locked_candidates(Worksheet& sheet) {
  const Constraints& constraints = sheet.constraints();
  std::vector<int> places;
  for (std::size_t i = 0; i < constraints.groups.size(); ++i) {
    const Constraints::Group& group = constraints.groups[i];
    Digits open = 0;
    for (const int cell : group.cells) open |= sheet.marks(cell);
    for (open &= sheet.needs()[i]; open != 0; open &= open - 1) {
      const int digit = std::countr_zero(open) + 1;
      places.clear();
      CellSet seen_by_all = sheet.marked_with(digit);
      for (const int cell : group.cells) {
        if ((sheet.marks(cell) & only(digit)) == 0) continue;
        places.push_back(cell);
        seen_by_all &= constraints.peers[cell];
      }
      sheet.strike(seen_by_all, digit);
      const auto words = [&] {
        return fmt::format("the {} of {} is in {}", sheet.name(only(digit)), sheet.name(group),
                           sheet.name(places));
      };
      if (sheet.conclude("locked candidates", words)) return true;
    }
  }
  return false;
}

}  // namespace dlx::sudoku::detail
