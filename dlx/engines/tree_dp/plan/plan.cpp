#include "engines/tree_dp/plan/plan.hpp"

namespace dlx::detail::tree_dp {

/// Lays out the keys, and writes each step as masks and rules.
class PlanWriter {
 public:
  PlanWriter(Context& context, Outline outline)
      : tick_(context),
        outline_(std::move(outline)),
        scopes_(context, outline_),
        places_(outline_.fields.size()) {}

  std::optional<Plan> write() {
    if (!place_fields()) return std::nullopt;
    for (std::size_t step = 0; step < outline_.kinds.size(); ++step) add_step(step);
    plan_.is_path_ = std::ranges::count(outline_.kinds, Plan::Kind::join) == 0;
    plan_.kinds_ = std::move(outline_.kinds);
    plan_.moves_ = std::move(outline_.moves);
    plan_.widths_ = std::move(scopes_.widths);
    plan_.bounds_ = std::move(scopes_.bounds);
    return std::move(plan_);
  }

 private:
  using Key = Plan::Key;
  using Rule = Plan::Rule;

  struct Place {
    std::uint32_t word = 0;
    Word mask = 0;

    [[nodiscard]] Word shifted(Word value) const { return value * (mask & (0 - mask)); }
  };

  /// From the root down, each field gets the first run of bits that is free where it retires.
  bool place_fields() {
    std::vector<Key> stack(1);
    const auto release = [this](Key& used, std::span<const std::uint32_t> fields) {
      for (const std::uint32_t field : fields) used[places_[field].word] &= ~places_[field].mask;
    };
    for (std::size_t step = outline_.kinds.size(); step-- > 0;) {
      for (const auto [field, to_come] : scopes_.concerned[step]) {
        if (to_come == 0 && !place(field, stack.back())) return false;
      }
      Key upper = stack.back();
      release(stack.back(), scopes_.new_to_lower[step]);
      release(upper, scopes_.new_to_upper[step]);
      if (outline_.kinds[step] == Plan::Kind::join) stack.push_back(upper);
      if (outline_.kinds[step] == Plan::Kind::leaf) stack.pop_back();
    }
    return true;
  }

  bool place(std::uint32_t field, Key& used) {
    const auto bits = static_cast<std::size_t>(std::bit_width(outline_.fields[field].highest()));
    auto& [word, mask] = places_[field];
    for (word = 0; word < used.size(); ++word) {
      tick_(4);
      for (std::size_t shift = 0; shift + bits <= word_bits && used[word] != ~Word{0}; ++shift) {
        mask = (bit(bits) - 1) << shift;
        if ((used[word] & mask) != 0) continue;
        used[word] |= mask;
        plan_.key_words_ = std::max<std::size_t>(plan_.key_words_, word + 1);
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] Rule rule(std::uint32_t id, Weight amount) const {
    const Field& field = outline_.fields[id];
    const Place& place = places_[id];
    const Rule::Kind kind = field.colors > 0       ? Rule::Kind::paint
                            : field.can_overflow() ? Rule::Kind::count
                                                   : Rule::Kind::count_up_to;
    return {kind, place.word, place.mask, field.is_note ? 0 : place.shifted(field.highest()),
            place.shifted(std::min(amount, field.highest()))};
  }

  Key add_move(std::size_t move) {
    tick_(1 + outline_.touches[move].size());
    Key bits{};
    for (const Touch touch : outline_.touches[move]) {
      const auto [id, color, weight] = touch;
      const Field& field = outline_.fields[id];
      if (field.is_single_bit()) {
        bits[places_[id].word] |= places_[id].mask;
      } else if (field.colors > 0) {
        plan_.move_rules_.add(rule(id, color != 0 ? color : field.highest()));
      } else {
        plan_.move_rules_.add(rule(id, outline_.amount(move, touch)));
      }
    }
    plan_.move_rules_.end_list();
    append(plan_.move_bits_, bits);
    return bits;
  }

  void add_step(std::size_t step) {
    const bool is_join = outline_.kinds[step] == Plan::Kind::join;
    std::array<Key, Plan::masks_a_step> masks{};
    if (!is_join) masks[Plan::contested].fill(~Word{0});
    const std::size_t first = outline_.moves.starts[step];
    for (std::size_t move = first; move < outline_.moves.starts[step + 1]; ++move) {
      const Key bits = add_move(move);
      for (std::size_t w = 0; move > first && w < plan_.key_words_; ++w)
        masks[Plan::contested][w] &= bits[w];
    }
    for (const auto [id, to_come] : scopes_.concerned[step]) {
      const Field& field = outline_.fields[id];
      const auto [word, mask] = places_[id];
      if (to_come == 0) masks[Plan::retired][word] |= mask;
      if (field.least > to_come && field.is_single_bit()) masks[Plan::required][word] |= mask;
      if (field.least > to_come && !field.is_single_bit())
        plan_.floors_.add({word, mask, places_[id].shifted(field.least - to_come)});
      if (!is_join) continue;
      if (field.is_single_bit() || field.is_note) {
        masks[field.is_note ? Plan::noted : Plan::contested][word] |= mask;
      } else {
        plan_.join_rules_.add(rule(id, 0));
      }
    }
    plan_.floors_.end_list();
    plan_.join_rules_.end_list();
    for (const Key& mask : masks) append(plan_.masks_, mask);
  }

  void append(std::vector<Word>& words, const Key& key) const {
    words.insert(words.end(), key.data(), key.data() + plan_.key_words_);
  }

  Ticker tick_;
  Outline outline_;
  Scopes scopes_;
  /// By field.
  std::vector<Place> places_;
  Plan plan_;
};

std::optional<Plan> Plan::make(Context& context, Outline outline) {
  // A last layer that does nothing gathers the result in one place.
  bool has_table = !outline.kinds.empty();
  outline.add_move({});
  outline.add_layer(has_table);
  return PlanWriter(context, std::move(outline)).write();
}

}  // namespace dlx::detail::tree_dp
