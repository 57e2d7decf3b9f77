#include "rate/techniques.hpp"

#include <fmt/format.h>

#include <array>

namespace dlx::sudoku::detail {
namespace {

/// The pincers have two marks each and share one, and the pivot has their other two. It may have
/// the shared one too. Whatever the pivot is, one of those cells has that digit.
bool strike_by_wing(Worksheet& sheet, int pivot, std::array<int, 2> pincers) {
  const Digits shared = sheet.marks(pincers[0]) & sheet.marks(pincers[1]);
  const Digits all = sheet.marks(pincers[0]) | sheet.marks(pincers[1]);
  if (!std::has_single_bit(shared) || (sheet.marks(pivot) | shared) != all) return false;
  const bool is_xyz = sheet.marks(pivot) == all;
  const auto& peers = sheet.constraints().peers;
  CellSet seen_by_all = peers[pincers[0]] & peers[pincers[1]];
  if (is_xyz) seen_by_all &= peers[pivot];
  sheet.strike(seen_by_all, std::countr_zero(shared) + 1);
  return sheet.conclude(is_xyz ? "XYZ-wing" : "XY-wing", [&] {
    const std::string pivot_name = sheet.shape().cell_name(pivot);
    return fmt::format("whatever {} is, one of {}{} is {}", pivot_name,
                       is_xyz ? pivot_name + ' ' : "", sheet.name(pincers), sheet.name(shared));
  });
}

}  // namespace

bool wing(Worksheet& sheet, int marks_of_pivot) {
  std::vector<int> pincers;
  for (int pivot = 0; pivot < sheet.shape().cells(); ++pivot) {
    if (std::popcount(sheet.marks(pivot)) != marks_of_pivot) continue;
    pincers.clear();
    for (const int peer : sheet.peers(pivot)) {
      if ((sheet.marks(peer) & sheet.marks(pivot)) == 0 || std::popcount(sheet.marks(peer)) != 2)
        continue;
      for (const int other : pincers) {
        if (strike_by_wing(sheet, pivot, {other, peer})) return true;
      }
      pincers.push_back(peer);
    }
  }
  return false;
}

}  // namespace dlx::sudoku::detail
