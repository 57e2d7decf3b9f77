#include "filters/filters.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace dlx::sudoku::detail {
namespace {

using Totals = std::uint64_t;
constexpr int widest = 63;

constexpr int least(Totals totals) { return std::countr_zero(totals); }
constexpr int most(Totals totals) { return widest - std::countl_zero(totals); }

constexpr Totals between(int low, int high) {
  if (high < 0 || low > widest) return 0;
  return ~Totals{0} << std::max(low, 0) & ~Totals{0} >> (widest - std::min(high, widest));
}

/// The totals of `count` different digits of a set, which has none above 9.
Totals totals_of(std::size_t count, Digits digits) {
  static const auto table = [] {
    std::vector<std::array<Totals, 512>> made(10);
    made[0].fill(1);
    for (std::size_t size = 1; size < made.size(); ++size) {
      for (Digits set = 1; set < 512; ++set)
        made[size][set] = made[size][set & (set - 1)] | made[size - 1][set & (set - 1)]
                                                            << lowest(set);
    }
    return made;
  }();
  return table[count][digits];
}

/// The largest part that the terms in one group make, or else a greedy one.
std::vector<Term> largest_part(const Constraints& constraints, std::span<const Term> terms,
                               std::span<const Constraints::Group> groups) {
  const std::size_t largest = constraints.shape.size() <= 9 ? 9 : 2;
  std::vector<Term> best;
  std::vector<Term> part;
  const auto extend = [&](auto is_wanted) {
    for (const Term term : terms) {
      const auto goes_with = [&](Term other) {
        return other.factor == term.factor && constraints.peers[term.cell][other.cell];
      };
      if (part.size() < largest && is_wanted(term) && std::ranges::all_of(part, goes_with))
        part.push_back(term);
    }
    if (part.size() > best.size()) best = part;
  };
  for (const Constraints::Group& group : groups) {
    part.clear();
    extend([&](Term term) { return std::ranges::count(group.cells, term.cell) != 0; });
  }
  const bool is_in_group = best.size() > 1;
  for (std::size_t seed = 0; seed < (is_in_group ? 1 : terms.size()); ++seed) {
    part = is_in_group ? best : std::vector{terms[seed]};
    extend([](Term /*term*/) { return true; });
  }
  return best;
}

}  // namespace

SumFilter::SumFilter(const Constraints& constraints, const Constraints::Sum& sum,
                     std::span<const Constraints::Group> preferred)
    : total_(sum.total) {
  std::vector<Term> rest = sum.terms;
  std::erase_if(rest, [](Term term) { return term.factor == 0; });
  while (!rest.empty()) {
    const std::vector<Term> part = largest_part(constraints, rest, preferred);
    parts_.push_back({part.front().factor, cells_.size(), part.size()});
    for (const Term term : part) {
      cells_.push_back(term.cell);
      rest.erase(std::ranges::find(rest, term));
    }
  }
  open_.resize(parts_.size());
}

bool SumFilter::operator()(std::span<Digits> cells) {
  // How far the total is above the least that the cells can make, and below the most.
  long long slack_below = total_;
  long long slack_above = -slack_below;
  std::size_t count = 0;
  int widest_part = 0;
  for (const auto [factor, first, size] : parts_) {
    OpenPart& part = open_[count];
    part.size = 0;
    int filled = 0;
    for (Digits& cell : cells.subspan(first, size)) {
      part.cells[part.size] = &cell;
      part.size += has_several(cell) ? 1 : 0;
      filled += has_several(cell) ? 0 : lowest(cell);
    }
    int low = filled;
    int high = filled;
    if (part.size > 0) {
      part.factor = factor;
      part.reachable = reachable_totals(part);
      if (part.reachable == 0) return false;
      low += least(part.reachable);
      high += most(part.reachable);
      widest_part = std::max(widest_part, std::abs(factor) * (high - low));
      ++count;
    }
    slack_below -= 1LL * factor * (factor > 0 ? low : high);
    slack_above += 1LL * factor * (factor > 0 ? high : low);
  }
  const auto slack = static_cast<int>(std::min(slack_below, slack_above));
  if (slack_below < 0 || slack_above < 0) return false;
  // Among more parts, a gap in one's totals is nearly always filled by the others.
  const bool is_exact = count <= 3 && slack <= widest;
  if (!is_exact && slack >= widest_part) return true;
  const std::span<OpenPart> parts(open_.data(), count);
  const bool has_way = is_exact ? allow_exactly(parts, slack, slack == slack_below)
                                : allow_by_bounds(parts, static_cast<int>(slack_below),
                                                  static_cast<int>(slack_above));
  return has_way && std::ranges::all_of(parts, narrow_cells);
}

Totals SumFilter::reachable_totals(const OpenPart& part) {
  const Digits first = *part.cells[0];
  if (part.size == 1) return Totals{first} << 1;
  if (part.size == 2) {
    Totals totals = 0;
    for_each_digit(
        first, [&](int digit) { totals |= Totals{*part.cells[1] & ~only(digit)} << (digit + 1); });
    return totals;
  }
  Digits offered = 0;
  int low = 0;
  int high = 0;
  for (const Digits* cell : std::span(part.cells).first(part.size)) {
    offered |= *cell;
    low += lowest(*cell);
    high += highest(*cell);
  }
  return totals_of(part.size, offered) & between(low, high);
}

bool SumFilter::allow_by_bounds(std::span<OpenPart> parts, int below, int above) {
  return std::ranges::all_of(parts, [&](OpenPart& part) {
    const int size = std::abs(part.factor);
    const int rise = (part.factor > 0 ? below : above) / size;
    const int fall = (part.factor > 0 ? above : below) / size;
    part.allowed =
        part.reachable & between(most(part.reachable) - fall, least(part.reachable) + rise);
    return part.allowed != 0;
  });
}

/// Each part uses up some of the slack, and together they must use it all.
bool SumFilter::allow_exactly(std::span<OpenPart> parts, int slack, bool is_from_below) {
  const auto for_each_use = [&](const OpenPart& part, auto visit) {
    const int origin =
        (part.factor > 0) == is_from_below ? least(part.reachable) : most(part.reachable);
    for (Totals rest = part.reachable; rest != 0; rest &= rest - 1) {
      const int use = std::abs(part.factor * (least(rest) - origin));
      if (use <= slack) visit(least(rest), use);
    }
  };
  // At first `allowed` holds what the parts before can use.
  Totals used = 1;
  for (OpenPart& part : parts) {
    part.allowed = std::exchange(used, 0);
    if (&part != &parts.back())
      for_each_use(part, [&](int /*total*/, int use) { used |= part.allowed << use; });
  }
  Totals wanted = Totals{1} << slack;
  for (std::size_t i = parts.size(); i-- > 0;) {
    const Totals before = std::exchange(parts[i].allowed, 0);
    const Totals after = std::exchange(wanted, 0);
    for_each_use(parts[i], [&](int total, int use) {
      parts[i].allowed |= Totals{(after >> use & before) != 0} << total;
      wanted |= after >> use;
    });
  }
  return (wanted & 1) != 0;
}

bool SumFilter::narrow_cells(const OpenPart& part) {
  const Totals allowed = part.allowed;
  if (allowed == part.reachable) return true;
  Digits& first = *part.cells[0];
  if (part.size == 1) return (first = static_cast<Digits>(allowed >> 1)) != 0;
  if (part.size == 2) {
    Digits seconds = 0;
    for_each_digit(first, [&](int digit) {
      const auto partners =
          static_cast<Digits>(allowed >> (digit + 1)) & *part.cells[1] & ~only(digit);
      seconds |= partners;
      first ^= partners == 0 ? only(digit) : 0;
    });
    return (*part.cells[1] = seconds) != 0;
  }
  const auto cells = std::span(part.cells).first(part.size);
  Digits once = 0;
  Digits twice = 0;
  int low = 0;
  int high = 0;
  for (const Digits* cell : cells) {
    twice |= once & *cell;
    once |= *cell;
    low += lowest(*cell);
    high += highest(*cell);
  }
  return std::ranges::all_of(cells, [&](Digits* cell) {
    const Digits others = twice | (once & ~*cell);
    const Totals range = between(low - lowest(*cell), high - highest(*cell));
    for_each_digit(*cell, [&](int digit) {
      const Totals totals = totals_of(part.size - 1, others & ~only(digit)) & range;
      *cell ^= (totals << digit & allowed) == 0 ? only(digit) : 0;
    });
    return *cell != 0;
  });
}

}  // namespace dlx::sudoku::detail
