#include "model/implied_sums.hpp"

#include <algorithm>
#include <array>

namespace dlx::sudoku::detail {
namespace {

using Group = Constraints::Group;
using Sum = Constraints::Sum;

class SumFinder {
 public:
  SumFinder(const Constraints& constraints, std::size_t longest_mixed)
      : constraints_(constraints),
        longest_mixed_(longest_mixed),
        size_(constraints.shape.size()),
        cage_of_(constraints.shape.cells(), uncaged),
        is_inside_(cage_of_.size()) {
    for (const Group& group : constraints.groups) {
      const auto is_free = [&](int cell) { return cage_of_[cell] == uncaged; };
      if (!group.sum || *group.sum < 0 || *group.sum > size_ * size_ ||
          !std::ranges::all_of(group.cells, is_free))
        continue;
      for (const int cell : group.cells) cage_of_[cell] = static_cast<int>(cages_.size());
      cages_.push_back({&group});
    }
  }

  std::vector<Sum> find() {
    if (cages_.empty()) return {};
    const std::span<const Group> groups = constraints_.groups;
    const auto size = static_cast<std::size_t>(size_);
    look_at_runs(groups.first(size));
    look_at_runs(groups.subspan(size, size));
    size_ <= 9 ? look_at_subsets(groups.subspan(2 * size, size))
               : look_at_runs(groups.subspan(2 * size, size));
    for (std::size_t i = 3 * size; i < groups.size(); ++i) look_at_runs(groups.subspan(i, 1));
    return shortest();
  }

 private:
  static constexpr int uncaged = -1;
  struct Cage {
    const Group* group = nullptr;
    std::size_t inside = 0;

    [[nodiscard]] std::size_t outside() const { return group->cells.size() - inside; }
  };

  /// Adds a house to the area, or takes it out again. Any other group is passed over.
  void toggle(const Group& house) {
    if (!constraints_.is_house(house)) return;
    const bool enters = is_inside_[house.cells.front()] == 0;
    total_ += (enters ? 1 : -1) * size_ * (size_ + 1) / 2;
    for (const int cell : house.cells) {
      is_inside_[cell] = enters ? 1 : 0;
      std::size_t& count = cage_of_[cell] == uncaged ? loose_ : cages_[cage_of_[cell]].inside;
      enters ? ++count : --count;
    }
  }

  void look_at_runs(std::span<const Group> houses) {
    for (; !houses.empty(); houses = houses.subspan(1)) {
      for (const Group& house : houses) {
        toggle(house);
        look();
      }
      for (const Group& house : houses) toggle(house);
    }
  }

  /// By a Gray code, which ends with only the last house in the area.
  void look_at_subsets(std::span<const Group> houses) {
    for (unsigned step = 1; step < 1U << houses.size(); ++step) {
      toggle(houses[std::countr_zero(step)]);
      look();
    }
    toggle(houses.back());
  }

  /// A cage that crosses the area's edge adds either its cells inside or those outside to the sum.
  void look() {
    std::size_t innies = loose_;
    std::size_t outies = 0;
    std::size_t fewest = loose_;
    for (const Cage& cage : cages_) {
      const std::size_t crosses = cage.inside > 0 && cage.outside() > 0 ? 1 : 0;
      innies += crosses * cage.inside;
      outies += crosses * cage.outside();
      fewest += std::min(cage.inside, cage.outside());
    }
    const auto size = static_cast<std::size_t>(size_);
    if (innies < size) add([](const Cage& cage) { return cage.outside() == 0; });
    if (outies < size && loose_ == 0) add([](const Cage& cage) { return cage.inside > 0; });
    if (fewest > longest_mixed_) return;
    add([](const Cage& cage) { return cage.inside > cage.outside(); });
    add([](const Cage& cage) { return cage.inside >= cage.outside(); });
  }

  /// The area, less the cages that `is_subtracted` picks.
  template <class IsSubtracted>
  void add(IsSubtracted is_subtracted) {
    Sum sum{{}, total_};
    for (const Cage& cage : cages_) sum.total -= is_subtracted(cage) ? *cage.group->sum : 0;
    std::vector<int> cells;
    for (int cell = 0; cell < size_ * size_; ++cell) {
      const bool is_less = cage_of_[cell] != uncaged && is_subtracted(cages_[cage_of_[cell]]);
      const int factor = is_inside_[cell] - (is_less ? 1 : 0);
      if (factor == 0) continue;
      sum.terms.push_back({cell, factor});
      cells.push_back(cell);
    }
    if (cells.empty()) {
      // The cages contradict each other, which is said as "the first cell is 0".
      if (sum.total != 0) found_.push_back({{Term{}}, 0});
      return;
    }
    if (sum.terms.front().factor < 0) negate(sum);
    const bool is_cage =
        std::ranges::count(sum.terms, -1, &Term::factor) == 0 && constraints_.are_distinct(cells);
    if (is_cage || cells.size() <= longest_mixed_) found_.push_back(std::move(sum));
  }

  static void negate(Sum& sum) {
    for (Term& term : sum.terms) term.factor = -term.factor;
    sum.total = -sum.total;
  }

  /// A sum that includes a shorter one says little more.
  std::vector<Sum> shortest() {
    std::ranges::stable_sort(found_, {}, [](const Sum& sum) { return sum.terms.size(); });
    std::vector<Sum> kept;
    for (const Sum& sum : found_) {
      Sum opposite = sum;
      negate(opposite);
      const auto is_included = [&](const Sum& other) {
        return std::ranges::includes(sum.terms, other.terms) ||
               std::ranges::includes(opposite.terms, other.terms);
      };
      if (std::ranges::none_of(kept, is_included)) kept.push_back(sum);
    }
    return kept;
  }

  const Constraints& constraints_;
  /// A longer sum of cells that may repeat digits costs a search more than it prunes.
  std::size_t longest_mixed_;
  int size_;
  /// They have sums, and share no cell.
  std::vector<Cage> cages_;
  std::vector<int> cage_of_;
  /// The *area*: houses that share no cell. It has `loose_` cells that are in no cage.
  std::vector<int> is_inside_;
  std::size_t loose_ = 0;
  int total_ = 0;
  std::vector<Sum> found_;
};

}  // namespace

void add_implied_sums(Constraints& constraints, Reading reading) {
  for (Sum& sum : SumFinder(constraints, reading == Reading::digit_search ? 5 : 3).find()) {
    std::vector<int> cells;
    for (const auto [cell, factor] : sum.terms) {
      if (factor == 1) cells.push_back(cell);
    }
    if (cells.size() == sum.terms.size() && constraints.are_distinct(cells)) {
      constraints.add_group({std::move(cells), sum.total});
    } else {
      constraints.sums.push_back(std::move(sum));
    }
  }
}

}  // namespace dlx::sudoku::detail
