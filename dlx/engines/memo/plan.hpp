#pragma once

#include "state/bits.hpp"
#include "state/subproblem.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace dlx::detail {

/// How to sweep a subproblem. Its options are dealt into layers, and a cover takes at most one from
/// each. An item is on the *front* from its first layer to its last. Partial covers that have done
/// the same to the front have the same futures, and that record is their *key*: a bit for an item
/// that is used once, a field for a color or a count.
class Plan {
 public:
  static constexpr std::size_t max_key_words = 16;
  using Key = std::array<Word, max_key_words>;
  static constexpr std::size_t no_move = ~std::size_t{0};

  /// Takes the best of several orders. Nothing if even that one's keys would be too long.
  /// No move may be forced in `subproblem`, so every item with a demand has options.
  /// The `leading` options come first, a layer each.
  static std::optional<Plan> make(Context& context, const Problem& problem,
                                  const Subproblem& subproblem,
                                  std::span<const OptionId> leading = {});

  /// The most bits that the front ever holds.
  [[nodiscard]] std::int64_t width() const { return width_; }
  [[nodiscard]] std::size_t key_words() const { return key_words_; }
  [[nodiscard]] std::size_t layer_count() const { return layers_.size(); }
  [[nodiscard]] OptionId option(std::size_t move) const { return moves_[move].option; }

  /// Calls `visit(next_key, move)` for each way through a layer, in a fixed order. Returns the
  /// number of moves it looked at. `Words` is `key_words()`, or 0.
  template <std::size_t Words, class Visit>
  std::size_t for_each_successor(std::size_t layer_index, const Word* key, Visit visit) const {
    const std::size_t words = Words != 0 ? Words : key_words_;
    const Layer& layer = layers_[layer_index];
    const Word* const masks = layer_masks_.data() + 3 * layer_index * words;
    Key next;
    for (std::size_t w = 0; w < words; ++w) next[w] = key[w];
    if (retire(layer, masks, words, next)) visit(next.data(), no_move);
    if (overlap(key, masks + 2 * words, words)) return 1;
    for (std::size_t move = layer.moves.begin; move < layer.moves.end; ++move) {
      const Word* const bits = move_bits_.data() + move * words;
      if (overlap(key, bits, words)) continue;
      for (std::size_t w = 0; w < words; ++w) next[w] = key[w] | bits[w];
      if (update_fields(moves_[move], next) && retire(layer, masks, words, next))
        visit(next.data(), move);
    }
    return 1 + layer.moves.end - layer.moves.begin;
  }

 private:
  friend class Planner;

  struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
  };
  /// Something done to a field of the key, or asked of it. `value` is shifted to lie within `mask`.
  struct FieldRule {
    enum class Kind : std::uint8_t {
      paint,        ///< It must be empty or hold `value`, and then holds `value`.
      claim,        ///< It must be empty, and then holds `value`.
      count,        ///< It must be below `value`, and goes up by one.
      count_up_to,  ///< It goes up by one unless it holds `value`, beyond which nothing matters.
      at_least,     ///< It must hold `value` or more.
    };
    Kind kind = Kind::paint;
    std::size_t word = 0;
    Word mask = 0;
    Word value = 0;
  };
  struct Move {
    OptionId option = 0;
    Range rules;
  };
  struct Layer {
    Range moves;
    Range final_rules;
  };

  static bool overlap(const Word* a, const Word* b, std::size_t words) {
    Word common = 0;
    for (std::size_t w = 0; w < words; ++w) common |= a[w] & b[w];
    return common != 0;
  }

  bool update_fields(const Move& move, Key& key) const {
    for (std::size_t r = move.rules.begin; r < move.rules.end; ++r) {
      const auto& [kind, word, mask, value] = rules_[r];
      const Word held = key[word] & mask;
      if (kind == FieldRule::Kind::paint || kind == FieldRule::Kind::claim) {
        if (held != 0 && (held != value || kind == FieldRule::Kind::claim)) return false;
        key[word] |= value;
      } else if (held != value) {
        key[word] += mask & (0 - mask);
      } else if (kind == FieldRule::Kind::count) {
        return false;
      }
    }
    return true;
  }

  /// Takes the items whose last layer this is off the key. False if one has not had its due.
  bool retire(const Layer& layer, const Word* masks, std::size_t words, Key& key) const {
    for (std::size_t r = layer.final_rules.begin; r < layer.final_rules.end; ++r) {
      if ((key[rules_[r].word] & rules_[r].mask) < rules_[r].value) return false;
    }
    Word lacking = 0;
    for (std::size_t w = 0; w < words; ++w) {
      lacking |= masks[w] & ~key[w];
      key[w] &= ~masks[words + w];
    }
    return lacking == 0;
  }

  std::size_t key_words_ = 1;
  std::int64_t width_ = 0;
  std::vector<Layer> layers_;
  std::vector<Move> moves_;
  std::vector<FieldRule> rules_;
  /// For each move, the bits it needs clear and then sets.
  std::vector<Word> move_bits_;
  /// For each layer: the bits that must be set after it, those it retires, and those in all its
  /// moves.
  std::vector<Word> layer_masks_;
};

}  // namespace dlx::detail
