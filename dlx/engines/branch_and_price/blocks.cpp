#include "engines/branch_and_price/blocks.hpp"

#include "engines/branch_and_price/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace dlx::detail::branch_and_price {
namespace {

/// One way to deal the options into blocks.
class Dealing {
 public:
  /// Each of the `seeds` that shares no option with those before it starts a block.
  Dealing(const Incidence& root, std::span<const Index> seeds)
      : root_(&root), owners_(root.column_count(), no_index) {
    for (const Index row : seeds) {
      if (owner_of(row) == no_index) claim(row, count_++);
    }
    seeded_ = count_;
    constexpr int passes = 4;
    for (int pass = 1; pass <= passes; ++pass) {
      for (Index row = 0; row < root.row_count(); ++row) {
        Index owner = owner_of(row);
        if (owner == no_index && pass == passes && !root.columns(row).empty()) owner = count_++;
        if (owner < several) claim(row, owner);
      }
    }
    for (Index& owner : owners_) owner = owner == no_index ? count_++ : owner;
    for (Index row = 0; row < root.row_count(); ++row) is_link_.push_back(owner_of(row) == several);
  }

  /// The rows of its master, or nothing if all is in one block.
  [[nodiscard]] std::optional<std::size_t> size() const {
    if (seeded_ < 2) return std::nullopt;
    return count_ + static_cast<std::size_t>(std::ranges::count(is_link_, true));
  }
  [[nodiscard]] const std::vector<bool>& is_link() const { return is_link_; }
  [[nodiscard]] Lists<Index> columns() const {
    return Lists<Index>::gather(count_, [this](auto add) {
      for (Index column = 0; column < owners_.size(); ++column) add(owners_[column], column);
    });
  }

 private:
  static constexpr Index several = no_index - 1;

  /// Of those of its options that are in a block.
  [[nodiscard]] Index owner_of(Index row) const {
    Index owner = no_index;
    for (const Index column : root_->columns(row)) {
      if (owners_[column] == no_index) continue;
      if (owner != no_index && owner != owners_[column]) return several;
      owner = owners_[column];
    }
    return owner;
  }
  void claim(Index row, Index block) {
    for (const Index column : root_->columns(row)) owners_[column] = block;
  }

  const Incidence* root_;
  /// By column.
  std::vector<Index> owners_;
  std::vector<bool> is_link_;
  Index count_ = 0;
  Index seeded_ = 0;
};

/// Items that play one part, such as each nurse's hours, are mostly alike in size. So each try
/// takes one item, and then those most like it.
std::optional<Dealing> best_dealing(Context& context, const Incidence& root, Work& work) {
  const auto& tuning = context.tuning<BranchAndPriceTuning>();
  std::vector<Index> roomy;
  for (Index row = 0; row < root.row_count(); ++row) {
    if (root.demand(row).most > 1 && root.total_weight(row) > root.demand(row).most)
      roomy.push_back(row);
  }
  const auto sizes_of = [&](Index row) {
    return std::pair(std::log(static_cast<double>(root.demand(row).most)),
                     std::log(static_cast<double>(root.columns(row).size())));
  };
  std::ranges::stable_sort(roomy, std::greater(), sizes_of);
  const auto distance = [&](Index one, Index other) {
    return std::abs(sizes_of(one).first - sizes_of(other).first) / 2 +
           std::abs(sizes_of(one).second - sizes_of(other).second);
  };

  Ticker tick(context);
  std::optional<Dealing> best;
  std::vector<Index> firsts;
  for (const Index first : roomy) {
    const auto is_like = [&](Index earlier) { return distance(earlier, first) < 0.5; };
    if (firsts.size() == tuning.seedings) break;
    if (std::ranges::any_of(firsts, is_like)) continue;
    firsts.push_back(first);
    std::vector<std::pair<double, Index>> unlikeness;
    unlikeness.reserve(roomy.size());
    for (const Index row : roomy) unlikeness.emplace_back(distance(row, first), row);
    std::ranges::sort(unlikeness);
    for (const double farthest : {0.75, 1.5, HUGE_VAL}) {
      std::vector<Index> seeds;
      for (const auto& [far, row] : unlikeness) {
        if (far <= farthest) seeds.push_back(row);
      }
      tick(10 * root.entry_count());
      work += 20 * root.entry_count() + 100 * seeds.size();
      Dealing dealing(root, seeds);
      const std::size_t to_beat = best ? best->size().value() : tuning.most_master_rows;
      if (dealing.size() && dealing.size() < to_beat) best = std::move(dealing);
      if (seeds.size() == roomy.size()) break;
    }
  }
  return best;
}

}  // namespace

std::optional<Blocks> find_blocks(Context& context, const Incidence& root,
                                  std::span<const Cost> costs_of_options, Work& work) {
  const std::optional<Dealing> dealing = best_dealing(context, root, work);
  if (!dealing) return std::nullopt;
  Blocks blocks{.kinds = {}, .columns = {}, .shapes = {}, .is_link = dealing->is_link()};
  const Lists<Index> dealt = dealing->columns();
  work += 200 * root.entry_count();

  using Signature = std::vector<Weight>;
  std::map<Signature, std::size_t> kinds;
  std::vector<ItemId> items(root.row_count(), no_index);
  for (std::size_t block = 0; block < dealt.size(); ++block) {
    if (dealt[block].size() > context.tuning<BranchAndPriceTuning>().most_options_a_block)
      return std::nullopt;
    // Like blocks get their options in the same order from what those are to the rest of the
    // problem.
    std::vector<std::pair<Signature, Index>> options;
    for (const Index column : dealt[block]) {
      std::map<Index, Weight> links;
      for (const auto [row, color, weight] : root.weighted_entries(column)) {
        if (blocks.is_link[row]) links[row] = weight;
      }
      Signature outside{static_cast<Weight>(costs_of_options[root.option(column)]), links.size()};
      for (const auto& [row, weight] : links) outside.insert(outside.end(), {row, weight});
      options.emplace_back(std::move(outside), column);
    }
    std::ranges::sort(options);

    Shape shape;
    Signature whole;
    for (const auto& [outside, column] : options) {
      whole.insert(whole.end(), outside.begin(), outside.end());
      for (const auto [row, color, weight] : root.weighted_entries(column)) {
        if (blocks.is_link[row]) continue;
        const auto [item, least, most] = root.demand(row);
        if (items[row] == no_index) {
          items[row] = static_cast<ItemId>(shape.items.size());
          shape.items.push_back({least, most});
        }
        shape.uses.add({items[row], weight});
        whole.insert(whole.end(), {weight, items[row], least, most});
      }
      shape.uses.end_list();
      whole.push_back(0);  // No weight is.
      blocks.columns.add(column);
    }
    blocks.columns.end_list();
    const auto [kind, is_new] = kinds.try_emplace(std::move(whole), kinds.size());
    if (is_new) blocks.shapes.push_back(std::move(shape));
    blocks.kinds.push_back(kind->second);
  }
  return blocks;
}

}  // namespace dlx::detail::branch_and_price
