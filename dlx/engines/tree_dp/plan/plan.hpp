#pragma once

#include "core/bits.hpp"
#include "engines/tree_dp/plan/scopes.hpp"

#include <array>

namespace dlx::detail::tree_dp {

/// An outline, ready to run. Partial covers that have done the same to the fields of a table have
/// the same futures, and that record is their *key*: a bit for an item that is used once, a few for
/// a color or a count. A field has the same place in every table.
class Plan {
 public:
  static constexpr std::size_t max_key_words = 16;
  using Key = std::array<Word, max_key_words>;
  using Kind = Outline::Kind;

  /// Something done to a field of the key, or asked of it. Values are shifted to lie within `mask`.
  struct Rule {
    enum class Kind : std::uint8_t {
      paint,        ///< It must be empty or hold the amount, unless that is `highest`.
      count,        ///< It goes up by the amount, and must not pass `highest`.
      count_up_to,  ///< The same, but it stops at `highest`, beyond which nothing matters.
    };
    Kind kind = Kind::paint;
    std::uint32_t word = 0;
    Word mask = 0;
    Word highest = 0;
    /// In a join, the other key gives it.
    Word amount = 0;

    bool apply(Word held, Word added, Word& next) const {
      if (kind == Kind::paint) {
        next |= added;
        return held == 0 || added == 0 || (held == added && held != highest);
      }
      const bool fits = added <= highest - held;
      next = (next & ~mask) | (fits ? held + added : highest);
      return fits || kind == Kind::count_up_to;
    }
  };

  /// One step. `Words` is the length of a key, or 0 for any.
  template <std::size_t Words>
  class View;

  /// Nothing if its keys would be too long.
  static std::optional<Plan> make(Context& context, Outline outline);

  [[nodiscard]] std::size_t key_words() const { return key_words_; }
  [[nodiscard]] std::size_t size() const { return kinds_.size(); }
  [[nodiscard]] Kind kind(std::size_t step) const { return kinds_[step]; }
  [[nodiscard]] std::span<const Choice> moves(std::size_t step) const { return moves_[step]; }
  [[nodiscard]] bool is_path() const { return is_path_; }
  /// See `Scopes`.
  [[nodiscard]] std::span<const Width> widths() const { return widths_; }
  [[nodiscard]] std::span<const double> bounds() const { return bounds_; }

 private:
  friend class PlanWriter;

  /// The masks of each step.
  enum Mask : std::uint8_t {
    required,  ///< The bits that must be set after it.
    retired,
    contested,  ///< In a layer, the bits of all moves but the first. In a join, those of both
                ///< sides.
    noted,      ///< The notes of both sides of a join.
    masks_a_step,
  };
  struct Floor {
    std::uint32_t word = 0;
    Word mask = 0;
    Word least = 0;
  };

  std::size_t key_words_ = 1;
  bool is_path_ = true;
  /// By step.
  std::vector<Kind> kinds_;
  Lists<Choice> moves_;
  std::vector<Word> masks_;
  Lists<Floor> floors_;
  Lists<Rule> join_rules_;
  std::vector<Width> widths_;
  std::vector<double> bounds_;
  /// By move: the bits that it needs clear and then sets, and its other fields.
  std::vector<Word> move_bits_;
  Lists<Rule> move_rules_;
};

template <std::size_t Words>
class Plan::View {
 public:
  View(const Plan& plan, std::size_t step)
      : plan_(plan),
        words_(plan.key_words_),
        masks_(plan.masks_.data() + step * masks_a_step * words_),
        floors_(plan.floors_[step]),
        join_rules_(plan.join_rules_[step]),
        first_move_(plan.moves_.starts[step]),
        moves_(plan.moves_[step].size()),
        has_rules_(plan.move_rules_.starts[first_move_] <
                   plan.move_rules_.starts[first_move_ + moves_]) {}

  [[nodiscard]] std::size_t words() const { return Words != 0 ? Words : words_; }
  /// Of a join: the fields in which partners differ, and agree, and its rules for the others.
  [[nodiscard]] Word opposite(std::size_t w) const {
    return mask(required, w) & mask(contested, w);
  }
  [[nodiscard]] Word same(std::size_t w) const { return mask(noted, w); }
  [[nodiscard]] std::span<const Rule> join_rules() const { return join_rules_; }

  /// Calls `visit(move)` for each way through a layer, with its key in `result`. Returns the
  /// number of moves that it looked at.
  template <class Visit>
  std::size_t for_each_successor(const Word* key, Word* result, Visit visit) const {
    const std::size_t moves = overlap(key, masks_ + contested * words()) && moves_ > 1 ? 1 : moves_;
    const Word* bits = plan_.move_bits_.data() + first_move_ * words();
    for (std::size_t move = 0; move < moves; ++move, bits += words()) {
      if (overlap(key, bits)) continue;
      for (std::size_t w = 0; w < words(); ++w) result[w] = key[w] | bits[w];
      if ((!has_rules_ || follows_rules(move, result)) && retire(result)) visit(move);
    }
    return moves;
  }

  /// False if two keys of a join, which have the same notes, clash.
  bool combine(const Word* a, const Word* b, Word* result) const {
    Word clashes = 0;
    for (std::size_t w = 0; w < words(); ++w) clashes |= a[w] & b[w] & mask(contested, w);
    if (clashes != 0) return false;
    for (std::size_t w = 0; w < words(); ++w) result[w] = a[w] | b[w];
    for (const Rule& rule : join_rules_) {
      if (!rule.apply(a[rule.word] & rule.mask, b[rule.word] & rule.mask, result[rule.word]))
        return false;
    }
    return retire(result);
  }

 private:
  [[nodiscard]] Word mask(Mask which, std::size_t w) const { return masks_[which * words() + w]; }

  bool overlap(const Word* a, const Word* b) const {
    Word common = 0;
    for (std::size_t w = 0; w < words(); ++w) common |= a[w] & b[w];
    return common != 0;
  }

  bool follows_rules(std::size_t move, Word* key) const {
    return std::ranges::all_of(plan_.move_rules_[first_move_ + move], [&](const Rule& rule) {
      return rule.apply(key[rule.word] & rule.mask, rule.amount, key[rule.word]);
    });
  }

  /// Takes the fields that are done with off the key. False if any cannot have its due.
  bool retire(Word* key) const {
    for (const Floor& floor : floors_) {
      if ((key[floor.word] & floor.mask) < floor.least) return false;
    }
    Word lacking = 0;
    for (std::size_t w = 0; w < words(); ++w) {
      lacking |= mask(required, w) & ~key[w];
      key[w] &= ~mask(retired, w);
    }
    return lacking == 0;
  }

  const Plan& plan_;
  std::size_t words_;
  const Word* masks_;
  std::span<const Floor> floors_;
  std::span<const Rule> join_rules_;
  std::size_t first_move_;
  std::size_t moves_;
  bool has_rules_;
};

}  // namespace dlx::detail::tree_dp
