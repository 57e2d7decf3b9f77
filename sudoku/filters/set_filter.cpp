#include "filters/filters.hpp"
#include "model/combinations.hpp"

namespace dlx::sudoku::detail {

// Each set gets one round of naked and hidden singles.
bool filter_by_sets(std::span<const Digits> sets, std::span<Digits> cells, Digits& needs) {
  std::array<Digits*, max_size> open;
  std::array<Digits, max_size> possible;
  std::size_t count = 0;
  Digits filled = 0;
  Digits offered = 0;
  for (Digits& cell : cells) {
    open[count] = &cell;
    possible[count] = 0;
    count += has_several(cell) ? 1 : 0;
    filled |= cell & all_if(!has_several(cell));
    offered |= cell;
  }
  needs = ~Digits{0};
  std::array<Digits, most_combinations + 1> offers;
  std::size_t offer_count = 0;
  for (const Digits set : sets) {
    offers[offer_count] = set;
    offer_count += ((set & ~offered) | (filled & ~set)) == 0 ? 1 : 0;
  }
  for (const Digits set : std::span(offers).first(offer_count)) {
    const Digits rest = set ^ filled;
    Digits once = 0;
    Digits twice = 0;
    Digits singles = 0;
    bool fits = true;
    for (std::size_t i = 0; i < count; ++i) {
      const Digits left = *open[i] & rest;
      const Digits single = left & all_if(!has_several(left));
      fits &= (left & ~(singles & single)) != 0;
      singles |= single;
      twice |= once & left;
      once |= left;
    }
    needs &= set | all_if(!fits);
    for (std::size_t i = 0; i < count; ++i) {
      const Digits left = *open[i] & rest & all_if(fits);
      const Digits hidden = left & ~twice;
      possible[i] |= hidden | (left & all_if(hidden == 0) & ~(singles & all_if(has_several(left))));
    }
  }
  bool has_way = needs != ~Digits{0};
  for (std::size_t i = 0; i < count; ++i) has_way &= (*open[i] = possible[i]) != 0;
  return has_way;
}

}  // namespace dlx::sudoku::detail
