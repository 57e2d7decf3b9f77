#pragma once

#include <dlx/error.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dlx {

/// Items and options are each numbered from 0, in the order they were added.
using ItemId = std::uint32_t;
using OptionId = std::uint32_t;
using Cost = std::int64_t;
/// How many times an option uses an item.
using Weight = std::uint64_t;

/// The options of one solution, in no particular order.
using Cover = std::vector<OptionId>;

inline constexpr std::size_t max_items = 10'000'000;
inline constexpr std::size_t max_options = 50'000'000;
inline constexpr std::size_t max_uses = 500'000'000;
inline constexpr Weight max_weight = 1'000'000'000'000;
inline constexpr Weight max_multiplicity = max_weight;
/// Of all the uses of one item together, so that no sum can overflow.
inline constexpr Weight max_total_weight = 1'000'000 * max_weight;

/// How many times the options of a cover use a primary item, in all.
struct Multiplicity {
  Weight least = 1;
  Weight most = 1;

  friend bool operator==(Multiplicity, Multiplicity) = default;
};

/// An item as an option holds it. `Problem::colored` makes the colored ones.
struct Use {
  ItemId item = 0;
  /// 0 for none. No two items share a color number.
  std::uint32_t color = 0;

  Use() = default;
  Use(ItemId uncolored) : item(uncolored) {}
  friend bool operator==(Use, Use) = default;
};

/// A use that counts `weight` times. Only that of a primary item may weigh more than 1.
struct WeightedUse {
  ItemId item = 0;
  std::uint32_t color = 0;
  Weight weight = 1;

  WeightedUse() = default;
  WeightedUse(Use use, Weight its_weight = 1) : WeightedUse(use.item, use.color, its_weight) {}
  WeightedUse(ItemId uncolored, Weight its_weight = 1) : WeightedUse(uncolored, 0, its_weight) {}
  WeightedUse(ItemId its_item, std::uint32_t its_color, Weight its_weight)
      : item(its_item), color(its_color), weight(its_weight) {}

  friend bool operator==(WeightedUse, WeightedUse) = default;
};

/// An exact-cover problem. A cover is a set of options that holds each primary item as often as
/// its multiplicity says, and each secondary item once at most, or any number of times in one
/// color. A method that is given something invalid throws `Error` and leaves the problem as it was.
class Problem {
 public:
  ItemId add_primary(std::string_view name, Multiplicity multiplicity = {});
  ItemId add_secondary(std::string_view name);

  /// The use of a secondary item in the named color.
  Use colored(ItemId item, std::string_view color);
  /// The use that `text` spells: an item's name, or "name:color".
  Use use(std::string_view text);
  /// The same, or "name*weight".
  WeightedUse weighted_use(std::string_view text);

  OptionId add_option(std::span<const Use> uses, Cost cost = 0);
  OptionId add_option(std::initializer_list<Use> uses, Cost cost = 0);
  /// Each use is spelled as for `weighted_use`.
  OptionId add_option(std::initializer_list<std::string_view> uses, Cost cost = 0);
  /// The same for a list that is made at run time, such as a vector of strings.
  template <std::ranges::common_range Names>
  requires std::convertible_to<std::ranges::range_reference_t<const Names>, std::string_view>
      OptionId add_option(const Names& uses, Cost cost = 0) {
    const std::vector<std::string> texts(std::ranges::begin(uses), std::ranges::end(uses));
    return add_spelled_option(std::vector<std::string_view>(texts.begin(), texts.end()), cost);
  }
  /// An option that is too heavy for an item is in no cover, and is no error.
  OptionId add_weighted_option(std::span<const WeightedUse> uses, Cost cost = 0);
  OptionId add_weighted_option(std::initializer_list<WeightedUse> uses, Cost cost = 0) {
    return add_weighted_option(std::span(uses.begin(), uses.size()), cost);
  }
  void set_cost(OptionId option, Cost cost) { costs_[known_option(option)] = cost; }
  /// A name to show in place of the option's items. No search, writer or checkpoint heeds it.
  void set_label(OptionId option, std::string label) {
    if (known_option(option) >= labels_.size()) labels_.resize(option + std::size_t{1});
    labels_[option] = std::move(label);
  }

  /// The same items and colors, so that any `Use` of this problem is one of that too.
  [[nodiscard]] Problem without_options() const;

  [[nodiscard]] std::size_t item_count() const { return items_.size(); }
  [[nodiscard]] std::size_t option_count() const { return costs_.size(); }
  /// Over all options.
  [[nodiscard]] std::size_t use_count() const { return uses_.size(); }
  /// Color numbers run from 1 to this.
  [[nodiscard]] std::size_t color_count() const { return colors_.size(); }

  [[nodiscard]] std::optional<ItemId> find_item(std::string_view name) const;

  [[nodiscard]] const std::string& name(ItemId item) const { return names_[known_item(item)]; }
  [[nodiscard]] bool is_primary(ItemId item) const {
    return items_[known_item(item)].least != secondary;
  }
  /// 0:1 for a secondary item.
  [[nodiscard]] Multiplicity multiplicity(ItemId item) const {
    return is_primary(item) ? items_[item] : Multiplicity{0, 1};
  }
  /// Empty for an uncolored use.
  [[nodiscard]] std::string_view color_name(Use use) const;

  [[nodiscard]] std::span<const Use> uses(OptionId option) const {
    const std::uint32_t* const start = &starts_[known_option(option)];
    return {uses_.data() + start[0], uses_.data() + start[1]};
  }
  /// Whether any use weighs more than 1. If none does, `weights` is empty for every option.
  [[nodiscard]] bool has_weights() const { return !weights_.empty(); }
  /// One for each of `uses(option)`.
  [[nodiscard]] std::span<const Weight> weights(OptionId option) const {
    if (!has_weights()) return {};
    const std::uint32_t* const start = &starts_[known_option(option)];
    return {weights_.data() + start[0], weights_.data() + start[1]};
  }
  /// Both together, as `add_weighted_option` takes them.
  [[nodiscard]] std::vector<WeightedUse> weighted_uses(OptionId option) const;
  [[nodiscard]] Cost cost(OptionId option) const { return costs_[known_option(option)]; }
  /// Empty if it has none.
  [[nodiscard]] std::string_view label(OptionId option) const {
    return known_option(option) < labels_.size() ? labels_[option] : std::string_view();
  }
  /// An option without a primary item is in no cover.
  [[nodiscard]] bool has_primary(OptionId option) const;

 private:
  /// In place of the least of a multiplicity.
  static constexpr Weight secondary = ~Weight{0};
  using Color = std::pair<ItemId, std::string>;
  /// Finds numbers by the hash of what they stand for. Looking up names is the hot loop of reading,
  /// and among millions of them a node-based map spends its time on cache misses.
  class Index {
   public:
    template <class IsWanted>
    std::optional<std::uint32_t> find(std::uint32_t hash, IsWanted is_wanted) const;
    void add(std::uint32_t hash, std::uint32_t number);

   private:
    void place(std::uint64_t entry);

    /// A hash above its number plus one, or 0. At most half are filled.
    std::vector<std::uint64_t> slots_;
    std::size_t size_ = 0;
  };

  [[nodiscard]] ItemId known_item(ItemId item) const {
    if (item >= items_.size()) throw_no_item(item);
    return item;
  }
  [[nodiscard]] OptionId known_option(OptionId option) const {
    if (option >= costs_.size()) throw_no_option(option);
    return option;
  }
  [[noreturn]] static void throw_no_item(ItemId item);
  [[noreturn]] void throw_no_option(OptionId option) const;
  struct Spelled {
    ItemId item = 0;
    std::optional<std::string_view> color{};
    Weight weight = 1;
  };
  [[nodiscard]] Spelled spelled(std::string_view text) const;
  void check_weight(WeightedUse use) const;
  OptionId add_spelled_option(std::span<const std::string_view> uses, Cost cost);
  void check_color(ItemId item, std::string_view color) const;
  void check_color(Use use) const;
  ItemId add_item(std::string_view name, Multiplicity multiplicity);
  void check(std::span<const Use> uses);

  std::vector<Multiplicity> items_;
  std::vector<std::string> names_;
  Index item_by_name_;
  std::vector<Color> colors_;
  Index color_by_name_;
  std::vector<Use> uses_;
  /// By use, and their sums by item. Both are empty until a weight is above 1.
  std::vector<Weight> weights_;
  std::vector<Weight> total_weights_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Cost> costs_;
  std::vector<std::string> labels_;
  /// For each item, the last call of `check` that saw it.
  std::vector<std::uint32_t> last_check_;
  std::uint32_t checks_ = 0;
};

}  // namespace dlx
