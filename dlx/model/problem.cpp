#include <dlx/problem.hpp>

#include "model/weighted.hpp"

#include <fmt/format.h>
#include <dlx/fields.hpp>

#include <algorithm>
#include <utility>

namespace dlx {
namespace {

void check_room(std::size_t wanted, std::size_t limit, std::string_view things) {
  if (wanted > limit) {
    throw Error(
        fmt::format("more than {} {}, which is the limit; split the problem", limit, things));
  }
}

std::uint32_t hash_of(std::string_view name, ItemId item = 0) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(name)) + item * 0x9e3779b1;
}

}  // namespace

template <class IsWanted>
std::optional<std::uint32_t> Problem::Index::find(std::uint32_t hash, IsWanted is_wanted) const {
  if (slots_.empty()) return std::nullopt;
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t slot = hash & mask; slots_[slot] != 0; slot = (slot + 1) & mask) {
    const auto number = static_cast<std::uint32_t>(slots_[slot] - 1);
    if (slots_[slot] >> 32 == hash && is_wanted(number)) return number;
  }
  return std::nullopt;
}

void Problem::Index::add(std::uint32_t hash, std::uint32_t number) {
  if (2 * ++size_ > slots_.size()) {
    std::vector<std::uint64_t> larger(std::max<std::size_t>(2 * slots_.size(), 64));
    for (const std::uint64_t entry : std::exchange(slots_, std::move(larger))) {
      if (entry != 0) place(entry);
    }
  }
  place(std::uint64_t{hash} << 32 | (number + 1));
}

void Problem::Index::place(std::uint64_t entry) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = entry >> 32 & mask;
  while (slots_[slot] != 0) slot = (slot + 1) & mask;
  slots_[slot] = entry;
}

ItemId Problem::add_primary(std::string_view name, Multiplicity multiplicity) {
  if (multiplicity.least > multiplicity.most || multiplicity.most > max_multiplicity) {
    throw Error(fmt::format("item {} has the multiplicity {}:{}; give LEAST:MOST, at most {}",
                            quote(name), multiplicity.least, multiplicity.most, max_multiplicity));
  }
  return add_item(name, multiplicity);
}

ItemId Problem::add_secondary(std::string_view name) { return add_item(name, {secondary, 1}); }

ItemId Problem::add_item(std::string_view name, Multiplicity multiplicity) {
  check_room(items_.size() + 1, max_items, "items");
  if (name.empty()) throw Error("an item has no name; give it one");
  const auto id = static_cast<ItemId>(items_.size());
  if (find_item(name)) {
    throw Error(fmt::format("item {} is declared twice; rename or remove one", quote(name)));
  }
  items_.push_back(multiplicity);
  names_.emplace_back(name);
  last_check_.push_back(0);
  item_by_name_.add(hash_of(names_.back()), id);
  return id;
}

void Problem::throw_no_item(ItemId item) {
  throw Error(fmt::format("there is no item {}; add it first", item));
}

void Problem::throw_no_option(OptionId option) const {
  throw Error(fmt::format("there is no option {}; the {} options are numbered from 0", option,
                          option_count()));
}

void Problem::check_color(Use use) const {
  if (use.color != 0 && (use.color > colors_.size() || colors_[use.color - 1].first != use.item)) {
    throw Error(fmt::format("item {} has no color {}; make the use with colored()",
                            quote(name(use.item)), use.color));
  }
}

void Problem::check_color(ItemId item, std::string_view color) const {
  if (is_primary(item)) {
    throw Error(fmt::format("primary item {} has a color; make it secondary or drop the color",
                            quote(name(item))));
  }
  if (color.empty()) {
    throw Error(fmt::format("item {} has an empty color; name the color", quote(name(item))));
  }
}

Use Problem::colored(ItemId item, std::string_view color) {
  check_color(item, color);
  const std::uint32_t hash = hash_of(color, item);
  const auto known = color_by_name_.find(hash, [&](std::uint32_t index) {
    return colors_[index].first == item && colors_[index].second == color;
  });
  Use result(item);
  result.color = known.value_or(static_cast<std::uint32_t>(colors_.size())) + 1;
  if (!known) {
    check_room(result.color, max_uses, "colors");
    colors_.emplace_back(item, color);
    color_by_name_.add(hash, result.color - 1);
  }
  return result;
}

void Problem::check_weight(WeightedUse use) const {
  if (use.weight == 0 || use.weight > max_weight) {
    throw Error(fmt::format("item {} has the weight {}; give a whole number from 1 to {}",
                            quote(name(use.item)), use.weight, max_weight));
  }
  if (use.weight > 1 && !is_primary(use.item)) {
    throw Error(fmt::format("secondary item {} has a weight; make it primary, as in 0:{}|{}",
                            quote(name(use.item)), use.weight, printable(name(use.item))));
  }
}

// A color may hold a star, and a name may hold either mark.
Problem::Spelled Problem::spelled(std::string_view text) const {
  if (const auto item = find_item(text)) return {*item};
  const std::size_t colon = text.find(':');
  const std::size_t star = text.rfind('*');
  const auto to_color = find_item(text.substr(0, colon));
  const auto to_weigh =
      star != std::string_view::npos ? find_item(text.substr(0, star)) : std::nullopt;
  if (to_color && !(to_weigh && is_primary(*to_color))) return {*to_color, text.substr(colon + 1)};
  if (!to_weigh) {
    throw Error(fmt::format("unknown item {}; declare it or correct its name",
                            quote(text.substr(0, colon))));
  }
  const auto weight = parse_whole_number(text.substr(star + 1));
  if (!weight || *weight < 1 || std::cmp_greater(*weight, max_weight)) {
    throw Error(fmt::format("item {} has the weight {}; give a whole number from 1 to {}",
                            quote(name(*to_weigh)), quote(text.substr(star + 1)), max_weight));
  }
  check_weight({*to_weigh, std::max<Weight>(*weight, is_primary(*to_weigh) ? 1 : 2)});
  return {*to_weigh, std::nullopt, static_cast<Weight>(*weight)};
}

WeightedUse Problem::weighted_use(std::string_view text) {
  const auto [item, color, weight] = spelled(text);
  return {color ? colored(item, *color) : Use(item), weight};
}

Use Problem::use(std::string_view text) {
  const auto [item, color, weight] = spelled(text);
  if (weight > 1) throw Error(quote(text) + " has a weight; make it with weighted_use()");
  return color ? colored(item, *color) : item;
}

void Problem::check(std::span<const Use> uses) {
  check_room(option_count() + 1, max_options, "options");
  check_room(uses_.size() + uses.size(), max_uses, "uses of items");
  if (++checks_ == 0) {
    std::ranges::fill(last_check_, 0);
    checks_ = 1;
  }
  for (const Use use : uses) {
    const ItemId item = known_item(use.item);
    check_color(use);
    if (std::exchange(last_check_[item], checks_) == checks_) {
      throw Error(fmt::format("item {} is in this option twice; remove one", quote(name(item))));
    }
  }
}

OptionId Problem::add_option(std::span<const Use> uses, Cost cost) {
  check(uses);
  // `uses` may be one of our own options, which growing the array would move.
  const std::size_t size = uses_.size() + uses.size();
  std::vector<Use> outgrown;
  if (size > uses_.capacity()) {
    outgrown.reserve(2 * size);
    outgrown.assign(uses_.begin(), uses_.end());
    uses_.swap(outgrown);
  }
  for (const Use use : uses) uses_.push_back(use);
  if (has_weights()) weights_.resize(size, 1);
  starts_.push_back(static_cast<std::uint32_t>(size));
  costs_.push_back(cost);
  return static_cast<OptionId>(costs_.size() - 1);
}

// Uses that weigh 1 are too few to matter to a total.
OptionId Problem::add_weighted_option(std::span<const WeightedUse> uses, Cost cost) {
  std::vector<Use> plain(uses.size());
  for (std::size_t place = 0; place < uses.size(); ++place) {
    const auto [item, color, weight] = uses[place];
    plain[place].item = item;
    plain[place].color = color;
    if (weight == 1) continue;
    check_weight(uses[place]);
    if (item < total_weights_.size() && total_weights_[item] + weight > max_total_weight) {
      throw Error(fmt::format("the weights of item {} add up past {}, the limit; use a larger unit",
                              quote(name(item)), max_total_weight));
    }
  }
  const OptionId option = add_option(plain, cost);
  for (std::size_t place = 0; place < uses.size(); ++place) {
    if (uses[place].weight == 1) continue;
    weights_.resize(uses_.size(), 1);
    weights_[starts_[option] + place] = uses[place].weight;
    total_weights_.resize(items_.size());
    total_weights_[uses[place].item] += uses[place].weight;
  }
  return option;
}

std::vector<WeightedUse> Problem::weighted_uses(OptionId option) const {
  std::vector<WeightedUse> all;
  for (const WeightedUse use : detail::uses_with_weights(*this, option)) all.push_back(use);
  return all;
}

OptionId Problem::add_option(std::initializer_list<Use> uses, Cost cost) {
  return add_option(std::span(uses.begin(), uses.size()), cost);
}

OptionId Problem::add_option(std::initializer_list<std::string_view> uses, Cost cost) {
  return add_spelled_option(std::span(uses.begin(), uses.size()), cost);
}

// All is checked before any color is added, so that a failure leaves none behind.
OptionId Problem::add_spelled_option(std::span<const std::string_view> uses, Cost cost) {
  std::vector<Use> found;
  std::vector<WeightedUse> weighted;
  std::vector<std::pair<std::size_t, std::string_view>> colors;
  for (const std::string_view text : uses) {
    const auto [item, color, weight] = spelled(text);
    if (color) {
      check_color(item, *color);
      colors.emplace_back(found.size(), *color);
    }
    found.emplace_back(item);
    weighted.emplace_back(item, weight);
  }
  if (!colors.empty()) check(found);
  for (const auto& [place, color] : colors) weighted[place] = colored(found[place].item, color);
  return add_weighted_option(weighted, cost);
}

Problem Problem::without_options() const {
  Problem bare;
  for (ItemId item = 0; item < item_count(); ++item) bare.add_item(names_[item], items_[item]);
  bare.colors_ = colors_;
  bare.color_by_name_ = color_by_name_;
  return bare;
}

std::optional<ItemId> Problem::find_item(std::string_view name) const {
  return item_by_name_.find(hash_of(name), [&](ItemId item) { return names_[item] == name; });
}

std::string_view Problem::color_name(Use use) const {
  check_color(use);
  return use.color == 0 ? std::string_view() : colors_[use.color - 1].second;
}

bool Problem::has_primary(OptionId option) const {
  return std::ranges::any_of(uses(option), [this](Use use) { return is_primary(use.item); });
}

}  // namespace dlx
