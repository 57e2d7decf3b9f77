#include "engines/memo/plan.hpp"

#include "engines/memo/item_orders.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <numeric>

namespace dlx::detail {

/// Deals the options into layers by an order of the items, and then lays out the keys.
class Planner {
 public:
  Planner(Context& context, const Problem& problem, const Subproblem& subproblem,
          std::span<const OptionId> leading)
      : tick_(context),
        problem_(problem),
        subproblem_(subproblem),
        leading_(leading),
        items_(problem.item_count()),
        color_codes_(problem.color_count() + 1) {
    for (const auto [item, least, most] : subproblem.demands)
      items_[item] = {.least = least, .most = most};
    for (const OptionId option : subproblem.options) {
      for (const auto [item, color] : problem.uses(option)) {
        tick_();
        ++items_[item].holders;
        if (color != 0 && color_codes_[color] == 0) color_codes_[color] = ++items_[item].colors;
      }
    }
  }

  /// Each option goes to its first primary item. Those of an item with room for one make one layer.
  void deal(const std::vector<ItemId>& order) {
    std::vector<std::size_t> ranks(items_.size(), order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
      if (problem_.is_primary(order[rank])) ranks[order[rank]] = rank;
    }
    std::vector<std::size_t> places(problem_.option_count(), never);
    for (std::size_t place = 0; place < leading_.size(); ++place) places[leading_[place]] = place;
    dealt_.clear();
    for (const OptionId option : subproblem_.options) {
      std::size_t first = order.size();
      for (const Use use : problem_.uses(option)) first = std::min(first, ranks[use.item]);
      tick_(problem_.uses(option).size());
      dealt_.emplace_back(std::min(places[option], leading_.size() + first), option);
    }
    std::ranges::sort(dealt_, [this](const auto& a, const auto& b) {
      tick_();
      return a < b;
    });
    for (Item& item : items_) item.first_layer = never;
    layer_ends_.clear();
    for (std::size_t i = 0; i < dealt_.size(); ++i) {
      const auto [rank, option] = dealt_[i];
      tick_(problem_.uses(option).size());
      for (const Use use : problem_.uses(option)) {
        items_[use.item].first_layer = std::min(items_[use.item].first_layer, layer_ends_.size());
        items_[use.item].last_layer = layer_ends_.size();
      }
      if (i + 1 == dealt_.size() || dealt_[i + 1].first != rank ||
          items_[order[rank - leading_.size()]].most > 1)
        layer_ends_.push_back(i + 1);
    }
  }

  /// The bits on the front after each layer.
  [[nodiscard]] std::vector<std::int64_t> widths() const {
    std::vector<std::int64_t> bits(layer_ends_.size() + 1);
    for (const Item& item : items_) {
      if (item.first_layer == never) continue;
      bits[item.first_layer] += item.bits();
      bits[item.last_layer] -= item.bits();
    }
    std::partial_sum(bits.begin(), bits.end(), bits.begin());
    return bits;
  }

  /// The keys that the fronts could hold, summed: a power of two and a fraction, as it may be vast.
  [[nodiscard]] std::pair<std::int64_t, double> most_keys() const {
    const std::vector<std::int64_t> bits = widths();
    const std::int64_t widest = std::ranges::max(bits);
    double sum = 0;
    for (const std::int64_t width : bits)
      sum += std::ldexp(1.0, static_cast<int>(std::max<std::int64_t>(width - widest, -60)));
    int exponent = 0;
    const double fraction = std::frexp(sum, &exponent);
    return {widest + exponent, fraction};
  }

  std::optional<Plan> compile() {
    assert(std::ranges::all_of(subproblem_.demands, [this](const Demand& demand) {
      return items_[demand.item].holders > 0;
    }));
    if (!place_fields()) return std::nullopt;
    for (std::size_t layer = 0; layer < layer_ends_.size(); ++layer) add_layer(layer);
    plan_.width_ = std::ranges::max(widths());
    return std::move(plan_);
  }

 private:
  static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();
  using Kind = Plan::FieldRule::Kind;

  struct Item {
    std::uint32_t least = 0;
    std::uint32_t most = 1;
    std::uint32_t holders = 0;
    std::uint32_t colors = 0;
    std::size_t first_layer = never;
    std::size_t last_layer = 0;
    std::size_t word = 0;
    Word mask = 0;

    [[nodiscard]] bool is_single_bit() const { return colors == 0 && most == 1; }
    [[nodiscard]] bool can_overflow() const { return most < holders; }
    /// A colored item's highest value stands for a use without a color.
    [[nodiscard]] std::uint32_t highest() const {
      if (colors > 0) return colors + 1;
      return can_overflow() || most == 1 ? most : least;
    }
    [[nodiscard]] int bits() const { return static_cast<int>(std::bit_width(highest())); }
    [[nodiscard]] Plan::FieldRule rule(Kind kind, Word value) const {
      return {kind, word, mask, value * (mask & (0 - mask))};
    }
  };

  [[nodiscard]] std::span<const std::pair<std::size_t, OptionId>> options_of(
      std::size_t layer) const {
    return {dealt_.data() + (layer == 0 ? 0 : layer_ends_[layer - 1]),
            dealt_.data() + layer_ends_[layer]};
  }

  /// Gives each item the first free run of bits in a word, for as long as it is on the front.
  bool place_fields() {
    std::vector<std::vector<ItemId>> entering(layer_ends_.size());
    leaving_.resize(layer_ends_.size());
    for (ItemId item = 0; item < items_.size(); ++item) {
      if (items_[item].first_layer == never) continue;
      tick_(4);
      entering[items_[item].first_layer].push_back(item);
      leaving_[items_[item].last_layer].push_back(item);
    }
    Plan::Key used{};
    for (std::size_t layer = 0; layer < entering.size(); ++layer) {
      if (!std::ranges::all_of(entering[layer],
                               [&](ItemId item) { return place(items_[item], used); }))
        return false;
      for (const ItemId item : leaving_[layer]) used[items_[item].word] &= ~items_[item].mask;
    }
    return true;
  }

  bool place(Item& item, Plan::Key& used) {
    const auto bits = static_cast<std::size_t>(item.bits());
    for (item.word = 0; item.word < used.size(); ++item.word) {
      tick_(4);
      for (std::size_t shift = 0; shift < word_bits && shift + bits <= word_bits; ++shift) {
        item.mask = (bit(bits) - 1) << shift;
        if ((used[item.word] & item.mask) != 0) continue;
        used[item.word] |= item.mask;
        plan_.key_words_ = std::max(plan_.key_words_, item.word + 1);
        return true;
      }
    }
    return false;
  }

  Plan::Key add_move(OptionId option) {
    tick_(problem_.uses(option).size());
    Plan::Key bits{};
    const std::size_t first_rule = plan_.rules_.size();
    for (const auto [id, color] : problem_.uses(option)) {
      const Item& item = items_[id];
      if (item.is_single_bit()) {
        bits[item.word] |= item.mask;
      } else if (color != 0) {
        plan_.rules_.push_back(item.rule(Kind::paint, color_codes_[color]));
      } else if (item.colors > 0) {
        plan_.rules_.push_back(item.rule(Kind::claim, item.highest()));
      } else {
        plan_.rules_.push_back(
            item.rule(item.can_overflow() ? Kind::count : Kind::count_up_to, item.highest()));
      }
    }
    plan_.moves_.push_back({option, {first_rule, plan_.rules_.size()}});
    append(plan_.move_bits_, bits);
    return bits;
  }

  void add_layer(std::size_t layer) {
    const std::size_t first_move = plan_.moves_.size();
    Plan::Key common;
    common.fill(~Word{0});
    for (const auto& entry : options_of(layer)) {
      const Plan::Key bits = add_move(entry.second);
      for (std::size_t w = 0; w < plan_.key_words_; ++w) common[w] &= bits[w];
    }
    const std::size_t first_rule = plan_.rules_.size();
    Plan::Key required{};
    Plan::Key retired{};
    for (const ItemId id : leaving_[layer]) {
      const Item& item = items_[id];
      retired[item.word] |= item.mask;
      if (item.least == 0) continue;
      if (item.is_single_bit()) {
        required[item.word] |= item.mask;
      } else {
        plan_.rules_.push_back(item.rule(Kind::at_least, item.least));
      }
    }
    plan_.layers_.push_back({{first_move, plan_.moves_.size()}, {first_rule, plan_.rules_.size()}});
    for (const Plan::Key* masks : {&required, &retired, &common})
      append(plan_.layer_masks_, *masks);
  }

  void append(std::vector<Word>& words, const Plan::Key& key) const {
    words.insert(words.end(), key.data(), key.data() + plan_.key_words_);
  }

  Ticker tick_;
  const Problem& problem_;
  const Subproblem& subproblem_;
  std::span<const OptionId> leading_;
  std::vector<Item> items_;
  /// Each color's number within its item, from 1.
  std::vector<std::uint32_t> color_codes_;
  /// Each option after its place among the leading ones, or else the rank of its first primary
  /// item.
  std::vector<std::pair<std::size_t, OptionId>> dealt_;
  std::vector<std::size_t> layer_ends_;
  std::vector<std::vector<ItemId>> leaving_;
  Plan plan_;
};

std::optional<Plan> Plan::make(Context& context, const Problem& problem,
                               const Subproblem& subproblem, std::span<const OptionId> leading) {
  Planner planner(context, problem, subproblem, leading);
  const auto orders = candidate_orders(context, problem, subproblem);
  std::vector<std::pair<std::int64_t, double>> keys;
  for (const auto& order : orders) {
    planner.deal(order);
    keys.push_back(planner.most_keys());
  }
  planner.deal(orders[static_cast<std::size_t>(std::ranges::min_element(keys) - keys.begin())]);
  return planner.compile();
}

}  // namespace dlx::detail
