#include "core/squeeze_loops.hpp"

namespace dlx::detail {
namespace {

/// A selected bit must fall by the number of others below it. It does so in one move for each bit
/// of that number, the shortest first (Warren, Hacker's Delight, section 7-4).
struct ByShifts {
  static void prepare(Excerpt& excerpt) {
    Word selected = excerpt.mask;
    Word gaps_below = ~selected << 1;
    for (std::size_t round = 0; round < excerpt.moves.size(); ++round) {
      Word odd = gaps_below;
      for (std::size_t span = 1; span < word_bits; span *= 2) odd ^= odd << span;
      const Word moving = excerpt.moves[round] = odd & selected;
      selected = (selected ^ moving) | moving >> (1U << round);
      gaps_below &= ~odd;
    }
  }

  static Word squeeze(Word word, const Excerpt& excerpt) {
    word &= excerpt.mask;
    for (std::size_t round = 0; round < excerpt.moves.size(); ++round) {
      const Word moving = word & excerpt.moves[round];
      word = (word ^ moving) | moving >> (1U << round);
    }
    return word;
  }
};

}  // namespace

const Squeezer squeezer_by_shifts = SqueezeLoops<ByShifts>::squeezer;

}  // namespace dlx::detail
