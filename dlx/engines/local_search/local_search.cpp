// It keeps options that do not clash. Each step picks an item that is short, and takes the option
// of that item that gains most after ejecting those in its way. If all would lose, the item grows
// more urgent instead, until one does not (Morris's breakout method, AAAI 1993).
//
// An item with weights ejects nothing. It may be overfilled, at a price that is its urgency for
// each typical option too many. It then counts as short, and a step on it drops an option.
#include "engines/local_search/local_search.hpp"

#include "engines/local_search/tuning.hpp"
#include "engines/portfolio.hpp"

#include <dlx/random.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace dlx::detail {
namespace {

class LocalSearch : public PortfolioWorker {
  using Index = Incidence::Index;
  using Gain = std::int64_t;

 public:
  LocalSearch(const EngineContext& env, const Incidence& root, std::uint64_t seed)
      : PortfolioWorker(env),
        tuning_(env.tuning<LocalSearchTuning>()),
        root_(root),
        random_(seed),
        rows_(root.row_count()),
        sums_(root.has_weights() ? root.row_count() : 0),
        columns_(root.column_count()) {
    for (Index row = 0; row < root.row_count(); ++row) {
      rows_[row].urgency =
          root.demand(row).least > 0 || root.is_weighted(row) ? tuning_.least_urgency : 0;
      for (std::size_t place = 0; root.is_weighted(row) && place < root.columns(row).size();
           ++place)
        sums_[row].typical += static_cast<double>(root.weight(row, place)) /
                              static_cast<double>(root.columns(row).size());
      review(row);
    }
    fewest_short_ = short_.size();
    needy_rows_ = static_cast<std::size_t>(
        std::ranges::count_if(rows_, [](const Row& row) { return row.urgency > 0; }));
  }

  Tally advance(std::uint64_t nodes, Work work) override {
    const Tally before{steps_, 0, work_};
    while (!short_.empty() && steps_ - before.nodes < nodes && work_ - before.work < work) step();
    if (short_.empty()) leave_cover();
    return Tally{steps_, 0, work_} - before;
  }

  /// If it gets there at all, it mostly does so without long stalls.
  [[nodiscard]] double priority() const override {
    return steps_ <= tuning_.patience * step_of_fewest_ ? 1 : tuning_.priority_when_stalled;
  }

 private:
  static constexpr Index nowhere = ~Index{0};
  static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();

  struct Row {
    std::vector<Index> holders;
    std::uint32_t color = 0;
    Index place_among_short = nowhere;
    Gain urgency = 0;
  };
  struct Sum {
    Gain used = 0;
    /// What the trial at hand would add.
    Gain change = 0;
    double typical = 0;
  };
  struct Column {
    /// The step from which it may be taken again.
    std::uint64_t free_from = 0;
    /// The last trial that ejected it.
    std::uint64_t trial = 0;
  };

  void step() {
    ++steps_;
    work_ += 50;
    const Index row = short_[random_.below(short_.size())];
    const bool is_overfilled =
        root_.is_weighted(row) && std::cmp_greater(sums_[row].used, root_.demand(row).most);
    const auto columns =
        is_overfilled ? std::span<const Index>(rows_[row].holders) : root_.columns(row);
    Index best = nowhere;
    Gain most = -1;
    std::uint64_t ties = 0;
    for (const Index column : columns) {
      if (!is_overfilled && columns_[column].free_from > steps_) continue;
      const Gain gain = is_overfilled ? try_without(column) : try_out(column);
      if (gain < std::max<Gain>(most, 0)) continue;
      ties = gain > std::exchange(most, gain) ? 1 : ties + 1;
      if (ties == 1 || random_.word() % ties == 0) best = column;
    }
    if (best == nowhere) return urge(row);
    is_overfilled ? try_without(best) : try_out(best);
    for (const Index column : ejected_) drop(column);
    if (!is_overfilled) take(best);
    if (short_.size() >= fewest_short_) return;
    fewest_short_ = short_.size();
    step_of_fewest_ = steps_;
  }

  void urge(Index row) {
    ++rows_[row].urgency;
    if (++urged_ < tuning_.urges_a_row * needy_rows_) return;
    urged_ /= 2;
    work_ += rows_.size();
    for (Row& each : rows_) {
      if (each.urgency > 0) each.urgency = (each.urgency + tuning_.least_urgency) / 2;
    }
  }

  /// Lists what must go to make room for `column`. The gain is a guide only, and not exact.
  Gain try_out(Index column) {
    ++trials_;
    ejected_.clear();
    Gain gain = 0;
    work_ += 4 * root_.entries(column).size();
    for (const auto [row, color] : root_.entries(column)) {
      if (root_.demand(row).most > 1) continue;
      gain += rows_[row].urgency;
      if (color != 0 && color == rows_[row].color) continue;
      for (const Index holder : rows_[row].holders) gain -= eject(holder);
    }
    for (const auto [row, color] : root_.entries(column)) {
      if (root_.demand(row).most > 1 && !root_.is_weighted(row)) gain += try_out_in_quota(row);
    }
    return gain + gain_in_sums(column);
  }

  Gain try_without(Index column) {
    ++trials_;
    ejected_.clear();
    const Gain lost = eject(column);
    return gain_in_sums(nowhere) - lost;
  }

  /// Of taking `added`, if that is a column, and dropping those that are ejected.
  Gain gain_in_sums(Index added) {
    if (sums_.empty()) return 0;
    const auto for_each_term = [&](auto visit) {
      for (std::size_t i = added == nowhere ? 1 : 0; i <= ejected_.size(); ++i) {
        for (const auto [row, color, weight] :
             root_.weighted_entries(i == 0 ? added : ejected_[i - 1])) {
          work_ += 3;
          if (root_.is_weighted(row)) visit(row, (i == 0 ? 1 : -1) * static_cast<Gain>(weight));
        }
      }
    };
    for_each_term([this](Index row, Gain weight) { sums_[row].change += weight; });
    double gain = 0;
    for_each_term([&](Index row, Gain /*weight*/) {
      auto& [used, change, typical] = sums_[row];
      const Gain relief = violation(row, used) - violation(row, used + std::exchange(change, 0));
      gain += static_cast<double>(rows_[row].urgency) * static_cast<double>(relief) / typical;
    });
    return static_cast<Gain>(std::floor(gain));
  }

  [[nodiscard]] Gain violation(Index row, Gain used) const {
    const Demand& demand = root_.demand(row);
    return std::abs(
        used - std::clamp(used, static_cast<Gain>(demand.least), static_cast<Gain>(demand.most)));
  }

  Gain try_out_in_quota(Index row) {
    const std::vector<Index>& holders = rows_[row].holders;
    auto staying = static_cast<std::size_t>(std::ranges::count_if(
        holders, [this](Index holder) { return columns_[holder].trial != trials_; }));
    work_ += holders.size();
    Gain gain = 0;
    if (staying == root_.demand(row).most) {
      // Holders are in the order of their coming, so of equals the oldest goes.
      gain -= eject(std::ranges::min(holders, {}, [this](Index holder) { return loss(holder); }));
      --staying;
    }
    return gain + (staying < root_.demand(row).least ? rows_[row].urgency : 0);
  }

  Gain eject(Index column) {
    if (std::exchange(columns_[column].trial, trials_) == trials_) return 0;
    ejected_.push_back(column);
    return loss(column);
  }

  Gain loss(Index column) {
    Gain sum = 0;
    work_ += 8 + 2 * root_.entries(column).size();
    for (const auto [row, color] : root_.entries(column))
      sum += !root_.is_weighted(row) && rows_[row].holders.size() <= root_.demand(row).least
                 ? rows_[row].urgency
                 : 0;
    return sum;
  }

  void take(Index column) {
    columns_[column].free_from = never;
    for (const auto [row, color, weight] : root_.weighted_entries(column)) {
      if (!sums_.empty()) sums_[row].used += static_cast<Gain>(weight);
      rows_[row].holders.push_back(column);
      rows_[row].color = color;
      review(row);
    }
  }

  void drop(Index column) {
    columns_[column].free_from = steps_ + 2 + random_.word() % tuning_.longest_ban;
    for (const auto [row, color, weight] : root_.weighted_entries(column)) {
      if (!sums_.empty()) sums_[row].used -= static_cast<Gain>(weight);
      std::erase(rows_[row].holders, column);
      review(row);
    }
  }

  /// Keeps `short_` true of a row.
  void review(Index row) {
    work_ += 15;
    Index& place = rows_[row].place_among_short;
    const bool is_short = root_.is_weighted(row)
                              ? violation(row, sums_[row].used) > 0
                              : rows_[row].holders.size() < root_.demand(row).least;
    if (is_short && place == nowhere) {
      place = static_cast<Index>(short_.size());
      short_.push_back(row);
    } else if (!is_short && place != nowhere) {
      rows_[short_.back()].place_among_short = place;
      short_[std::exchange(place, nowhere)] = short_.back();
      short_.pop_back();
    }
  }

  /// Offers it, and drops a few options, so that the next may be another.
  void leave_cover() {
    std::vector<Index> taken;
    for (Index column = 0; column < columns_.size(); ++column) {
      if (columns_[column].free_from == never) taken.push_back(column);
    }
    offer(root_.cover(taken));
    ++steps_;
    work_ += 100 + columns_.size() + 30 * taken.size();
    random_.shuffle(taken);
    for (const Index column : std::span(taken).first(std::min(taken.size(), tuning_.kick)))
      drop(column);
  }

  const LocalSearchTuning& tuning_;
  const Incidence& root_;
  Random random_;
  std::vector<Row> rows_;
  /// By row, if any has weights.
  std::vector<Sum> sums_;
  std::vector<Column> columns_;
  std::vector<Index> short_;
  std::vector<Index> ejected_;
  std::size_t needy_rows_ = 0;
  std::size_t urged_ = 0;
  std::size_t fewest_short_ = 0;
  std::uint64_t step_of_fewest_ = 0;
  std::uint64_t trials_ = 0;
  std::uint64_t steps_ = 0;
  Work work_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_local_search(const EngineContext& env) {
  return make_portfolio(env, [env](const Incidence& root, std::size_t thread) {
    return std::make_unique<LocalSearch>(env, root, thread);
  });
}

}  // namespace dlx::detail
