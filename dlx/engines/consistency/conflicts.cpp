#include "engines/consistency/conflicts.hpp"

#include <algorithm>
#include <numeric>

namespace dlx::detail {

Conflicts::Conflicts(Context& context, const Incidence& incidence)
    : words_((incidence.column_count() / word_bits / words_a_block + 1) * words_a_block) {
  Ticker tick(context);
  rows_.make_room(words_ * incidence.column_count() + 1);
  std::fill_n(rows_.data(), words_ * incidence.column_count(), 0);
  std::vector<Word> rivals(words_);
  std::vector<std::pair<std::uint32_t, Index>> by_color;
  const auto flip = [&](auto first, auto last) {
    for (; first != last; ++first) rivals[first->second / word_bits] ^= bit(first->second);
  };
  for (Index item = 0; item < incidence.row_count(); ++item) {
    by_color.clear();
    for (const Index option : incidence.columns(item))
      by_color.emplace_back(incidence.color(item, by_color.size()), option);
    std::ranges::sort(by_color);
    flip(by_color.begin(), by_color.end());
    for (auto first = by_color.begin(); first != by_color.end();) {
      // An option without a color agrees only with itself.
      const auto last = std::find_if(first + 1, by_color.end(), [&](const auto& use) {
        return use.first != first->first || use.first == 0;
      });
      flip(first, last);
      for (auto use = first; use != last; ++use) {
        tick(words_ / words_a_block);
        Word* const set = row(use->second);
        std::transform(rivals.begin(), rivals.end(), set, set, std::bit_or{});
      }
      flip(first, last);
      first = last;
    }
    flip(by_color.begin(), by_color.end());
  }
}

std::size_t Conflicts::learn(Index option, const Word* before, const Word* after) {
  std::size_t learnt = 0;
  for (std::size_t w = 0; w < words_; ++w) {
    const Word fresh = before[w] & ~after[w] & ~row(option)[w];
    row(option)[w] |= fresh;
    for (Word rest = fresh; rest != 0; rest &= rest - 1, ++learnt)
      row(static_cast<Index>(w * word_bits + lowest_bit(rest)))[option / word_bits] |= bit(option);
  }
  return learnt;
}

}  // namespace dlx::detail
