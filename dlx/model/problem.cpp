#include <dlx/problem.hpp>

#include <fmt/core.h>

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

}  // namespace

ItemId Problem::add_primary(std::string_view name, Multiplicity multiplicity) {
  if (multiplicity.least > multiplicity.most || multiplicity.most > max_multiplicity) {
    throw Error(fmt::format("item {} has the multiplicity {}:{}; give LEAST:MOST, at most {}",
                            quote(name), multiplicity.least, multiplicity.most, max_multiplicity));
  }
  return add_item(name, {multiplicity, true});
}

ItemId Problem::add_secondary(std::string_view name) { return add_item(name, {{0, 1}, false}); }

ItemId Problem::add_item(std::string_view name, Item item) {
  check_room(items_.size() + 1, max_items, "items");
  if (name.empty()) throw Error("an item has no name; give it one");
  const auto id = static_cast<ItemId>(items_.size());
  if (!item_by_name_.emplace(name, id).second) {
    throw Error(fmt::format("item {} is declared twice; rename or remove one", quote(name)));
  }
  items_.push_back(item);
  names_.emplace_back(name);
  last_check_.push_back(0);
  return id;
}

Use Problem::colored(ItemId item, std::string_view color) {
  if (item >= item_count()) throw Error(fmt::format("there is no item {}; add it first", item));
  if (is_primary(item)) {
    throw Error(fmt::format("primary item {} has a color; make it secondary or drop the color",
                            quote(name(item))));
  }
  if (color.empty()) {
    throw Error(fmt::format("item {} has an empty color; name the color", quote(name(item))));
  }
  const auto next = static_cast<std::uint32_t>(colors_.size() + 1);
  const auto [entry, is_new] = color_numbers_.try_emplace(Color(item, color), next);
  if (is_new) colors_.push_back(entry->first);
  Use result(item);
  result.color = entry->second;
  return result;
}

Use Problem::use(std::string_view text) {
  if (const auto item = find_item(text)) return *item;
  const std::size_t colon = text.find(':');
  const std::string_view item_name = text.substr(0, colon);
  if (const auto item = find_item(item_name)) return colored(*item, text.substr(colon + 1));
  throw Error(fmt::format("unknown item {}; declare it or correct its name", quote(item_name)));
}

void Problem::check(std::span<const Use> uses) {
  check_room(option_count() + 1, max_options, "options");
  check_room(uses_.size() + uses.size(), max_uses, "uses of items");
  ++checks_;
  for (const auto [item, color] : uses) {
    if (item >= item_count()) throw Error(fmt::format("there is no item {}; add it first", item));
    if (color != 0 && (color > colors_.size() || colors_[color - 1].first != item)) {
      throw Error(fmt::format("item {} has no color {}; make the use with colored()",
                              quote(name(item)), color));
    }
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
  starts_.push_back(static_cast<std::uint32_t>(size));
  costs_.push_back(cost);
  return static_cast<OptionId>(costs_.size() - 1);
}

OptionId Problem::add_option(std::initializer_list<Use> uses, Cost cost) {
  return add_option(std::span(uses.begin(), uses.size()), cost);
}

OptionId Problem::add_option(std::initializer_list<std::string_view> uses, Cost cost) {
  std::vector<Use> found;
  for (const std::string_view text : uses) found.push_back(use(text));
  return add_option(found, cost);
}

std::optional<ItemId> Problem::find_item(std::string_view name) const {
  const auto found = item_by_name_.find(std::string(name));
  if (found == item_by_name_.end()) return std::nullopt;
  return found->second;
}

std::string_view Problem::color_name(Use use) const {
  return use.color == 0 ? std::string_view() : colors_[use.color - 1].second;
}

bool Problem::has_primary(OptionId option) const {
  return std::ranges::any_of(uses(option), [this](Use use) { return is_primary(use.item); });
}

}  // namespace dlx
