#include "engines/clique/descent.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace dlx::detail::clique {

// A clique has at most one vertex of a color. Each color accounts for as much of its members' gains
// as the least has left, and the others go on to later colors (Tavares and others, 2015).
template <std::size_t FixedWords>
void Descent::color_in(const Word* candidates, Cost enough, std::vector<Choice>& choices) {
  const std::size_t words = FixedWords > 0 ? FixedWords : graph_.words;
  std::array<Word, 2 * FixedWords> registers{};
  Word* const uncolored = FixedWords > 0 ? registers.data() : scratch_.data();
  Word* const joinable = uncolored + words;
  std::copy_n(candidates, words, uncolored);
  for_each_bit(candidates, words,
               [&](std::size_t vertex) { rest_[vertex] = graph_.gains[vertex]; });

  Cost bound = 0;
  std::size_t steps = 0;
  for (std::size_t first = 0; first < words;) {
    if (uncolored[first] == 0) {
      ++first;
      continue;
    }
    std::copy_n(uncolored, words, joinable);
    std::size_t size = 0;
    Cost least = std::numeric_limits<Cost>::max();
    for (std::size_t w = first; w < words; ++w) {
      for (Word word = joinable[w]; word != 0;) {
        const std::size_t vertex = w * word_bits + lowest_bit(word);
        const Word* const conflicts = graph_.rows.data() + vertex * words;
        word &= conflicts[w];
        for (std::size_t later = FixedWords > 0 ? 0 : w + 1; later < words; ++later)
          joinable[later] &= conflicts[later];
        members_[size++] = static_cast<std::uint32_t>(vertex);
        least = std::min(least, rest_[vertex]);
      }
    }
    bound += least;
    for (const std::uint32_t vertex : std::span(members_).first(size)) {
      rest_[vertex] -= least;
      if (rest_[vertex] > 0) continue;
      uncolored[vertex / word_bits] ^= bit(vertex);
      if (bound > enough) choices.push_back({vertex, bound});
    }
    steps += size + 1;
  }
  work += 20 + steps * (8 + words / 4);
}

void Descent::color(const Word* candidates, Cost enough, std::vector<Choice>& choices) {
  choices.clear();
  switch (graph_.words) {
    case 2:
      return color_in<2>(candidates, enough, choices);
    case 3:
      return color_in<3>(candidates, enough, choices);
    case 4:
      return color_in<4>(candidates, enough, choices);
    default:
      return color_in<0>(candidates, enough, choices);
  }
}

void Descent::begin(std::span<const Choice> root) {
  if (levels_.empty()) levels_.push_back({std::vector<Word>(graph_.words)});
  Level& top = levels_.front();
  std::ranges::fill(top.candidates, 0);
  for (const Choice& choice : root) top.candidates[choice.vertex / word_bits] |= bit(choice.vertex);
  top.choices = {root.back()};
  depth_ = 1;
  work += root.size();
}

bool Descent::advance(Cost to_beat, Work end_of_work) {
  while (depth_ > 0 && work < end_of_work) {
    if (depth_ == levels_.size()) levels_.push_back({std::vector<Word>(graph_.words)});
    Level& level = levels_[depth_ - 1];
    if (level.choices.empty() || level.gain + level.choices.back().bound <= to_beat) {
      --depth_;
      continue;
    }
    const std::uint32_t vertex = level.choices.back().vertex;
    level.choices.pop_back();
    level.candidates[vertex / word_bits] ^= bit(vertex);
    clique_.resize(depth_);
    clique_.back() = graph_.options[vertex];

    ++nodes;
    Level& next = levels_[depth_++];
    next.gain = level.gain + graph_.gains[vertex];
    for (std::size_t w = 0; w < graph_.words; ++w)
      next.candidates[w] = level.candidates[w] & ~graph_.conflicts(vertex)[w];
    color(next.candidates.data(), to_beat - next.gain, next.choices);
    if (next.gain > to_beat && next.choices.empty()) return true;
  }
  return false;
}

}  // namespace dlx::detail::clique
