#include "core/incidence.hpp"

#include "core/bits.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace dlx::detail {

Incidence::Incidence(Context& context, const Problem& problem, Subproblem subproblem,
                     const ItemFilter& keeps)
    : taken_(std::move(subproblem.taken)),
      options_(std::move(subproblem.options)),
      rows_(std::move(subproblem.demands)),
      color_count_(problem.color_count()),
      entry_starts_{0},
      column_starts_(problem.item_count() + 2) {
  constexpr Index no_row = ~Index{0};
  Ticker tick(context);
  if (keeps) std::erase_if(rows_, [&](const Demand& demand) { return !keeps(demand.item); });
  primary_count_ = row_count();
  std::vector<Index> row_of_item(problem.item_count(), no_row);
  for (Index row = 0; row < row_count(); ++row) row_of_item[rows_[row].item] = row;

  entries_.reserve(problem.use_count());
  entry_starts_.reserve(options_.size() + 1);
  for (const OptionId option : options_) {
    tick(problem.uses(option).size());
    for (const auto [item, color, weight] : uses_with_weights(problem, option)) {
      if (row_of_item[item] == no_row) {
        if (keeps && !keeps(item)) continue;
        row_of_item[item] = row_count();
        rows_.push_back({item, 0, 1});
      }
      entries_.push_back({row_of_item[item], color});
      if (problem.has_weights()) entry_weights_.push_back(weight);
      ++column_starts_[row_of_item[item] + 2];
    }
    entry_starts_.push_back(static_cast<std::uint32_t>(entries_.size()));
  }

  if (std::ranges::all_of(entry_weights_, [](Weight weight) { return weight == 1; }))
    entry_weights_.clear();
  if (!entry_weights_.empty()) is_weighted_.resize(row_count());
  row_weights_.resize(entry_weights_.size());

  // Each start is kept one place on, where filling its row moves it to the start of the next.
  std::partial_sum(column_starts_.begin(), column_starts_.end(), column_starts_.begin());
  columns_.resize(entries_.size());
  colors_.resize(color_count_ > 0 ? entries_.size() : 0);
  for (Index column = 0; column < column_count(); ++column) {
    tick(entries(column).size());
    for (const auto [row, color, weight] : weighted_entries(column)) {
      const std::uint32_t place = column_starts_[row + 1]++;
      columns_[place] = column;
      if (color != 0) colors_[place] = color;
      if (has_weights()) row_weights_[place] = weight;
      if (weight > 1) is_weighted_[row] = true;
    }
  }
}

Weight Incidence::total_weight(Index row) const {
  if (!is_weighted(row)) return columns(row).size();
  const Weight* const first = row_weights_.data() + column_starts_[row];
  return std::accumulate(first, first + columns(row).size(), Weight{0});
}

std::optional<Incidence::Index> Incidence::column_of(OptionId option) const {
  const auto place = std::ranges::lower_bound(options_, option);
  if (place == options_.end() || *place != option) return std::nullopt;
  return static_cast<Index>(place - options_.begin());
}

Cover Incidence::cover(std::span<const Index> columns) const {
  Cover options = taken_;
  for (const Index column : columns) options.push_back(options_[column]);
  return options;
}

void keep_distinct(std::vector<Incidence::Index>& indices, std::size_t count) {
  if (16 * indices.size() < count) {
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    return;
  }
  std::vector<Word> marks(words_for(count));
  for (const Incidence::Index index : std::exchange(indices, {}))
    marks[index / word_bits] |= bit(index);
  for_each_bit(marks.data(), marks.size(),
               [&](std::size_t index) { indices.push_back(static_cast<Incidence::Index>(index)); });
}

}  // namespace dlx::detail
