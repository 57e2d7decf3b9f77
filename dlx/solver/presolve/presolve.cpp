#include "solver/presolve/presolve.hpp"

#include "core/rewrite.hpp"
#include "solver/presolve/reachable_sums.hpp"
#include "solver/presolve/rivals.hpp"
#include "solver/presolve/tuning.hpp"

#include <algorithm>
#include <utility>

namespace dlx::detail {
namespace {

class Presolver {
  using Index = Incidence::Index;

 public:
  Presolver(Context& context, const Problem& problem, const Incidence& root)
      : context_(context),
        problem_(problem),
        root_(root),
        live_(context, root),
        rivals_(live_),
        rewrite_(problem),
        is_colored_(root.row_count()),
        shared_(root.row_count()) {}

  Presolved run() {
    if (!strike_blockers()) return {.is_refuted = true, .work = live_.work};
    note_fates();
    for_each_row([this](Index row) { drop_if_vacuous(row); });
    for_each_row([this](Index row) { drop_if_implied(row); });
    for_each_row([this](Index row) { grow_clique(row); });
    if (!rescale_sums()) return {.is_refuted = true, .work = live_.work};

    const auto least_gain =
        context_.tuning<PresolveTuning>().least_gain * static_cast<double>(root_.entry_count());
    if (static_cast<double>(saved_) <= least_gain) return {.work = live_.work};
    return {.problem = rewrite_.apply(context_, problem_),
            .work = live_.work + Rewrite::work_to_apply(problem_)};
  }

 private:
  /// Each of the rules has its own allowance.
  template <class Next, class Rule>
  void apply(Next next, Rule rule) {
    Ticker tick(context_);
    const Work limit = live_.work + context_.tuning<PresolveTuning>().a_use * root_.entry_count();
    for (std::optional<Index> row; live_.work <= limit && (row = next());) {
      const Work before = live_.work;
      if (live_.size(*row) > 0 && !is_dropped(*row)) rule(*row);
      tick(1 + static_cast<std::size_t>(live_.work - before) / 4);
    }
  }

  template <class Rule>
  void for_each_row(Rule rule) {
    Index row = 0;
    apply([&] { return row < root_.row_count() ? std::optional(row++) : std::nullopt; }, rule);
  }

  [[nodiscard]] bool is_primary(Index row) const {
    return problem_.is_primary(root_.demand(row).item);
  }
  [[nodiscard]] bool is_dropped(Index row) const {
    return rewrite_.drops_item[root_.demand(row).item];
  }
  void drop(Index row, std::string_view why) {
    context_.note(why);
    rewrite_.drops_item[root_.demand(row).item] = true;
    saved_ += live_.size(row);
  }

  /// False if there is no cover.
  bool strike_blockers() {
    bool is_possible = live_.propagate();
    apply([&] { return is_possible ? live_.next_changed() : std::nullopt; },
          [&](Index row) {
            if (live_.need(row) == 0) return;
            live_.list_live(row, members_);
            rivals_.of_all(row, members_, others_);
            if (!others_.empty()) context_.note("blocking option");
            for (const Index column : others_) live_.strike(column);
            if (live_.need(row) > 1 && !root_.is_weighted(row)) strike_beyond(row);
            is_possible = live_.propagate();
          });
    return is_possible;
  }

  /// An item that has all the options of `row`, and room for no more than it needs, can have no
  /// other.
  void strike_beyond(Index row) {
    for (const Index wider : rows_with_all(members_)) {
      if (live_.room(wider) > live_.need(row) || !is_primary(wider)) continue;
      live_.list_live(wider, others_);
      if (others_.size() > members_.size()) context_.note("dominated quota");
      for (const Index column : others_) {
        if (!std::ranges::binary_search(members_, column)) live_.strike(column);
      }
    }
  }

  /// Those that every one of `columns` holds without a color or weights.
  std::vector<Index> rows_with_all(std::span<const Index> columns) {
    std::vector<Index> rows;
    for (const auto [row, color] : root_.entries(columns.front())) {
      if (live_.size(row) >= columns.size() && !root_.is_weighted(row)) rows.push_back(row);
    }
    for (std::size_t seen = 0; seen < columns.size() && rows.size() > 1; ++seen) {
      const auto entries = root_.entries(columns[seen]);
      live_.work += 10 + 3 * entries.size();
      for (const auto [row, color] : entries) shared_[row] = color == 0 ? 1 : 0;
      std::erase_if(rows, [this](Index row) { return shared_[row] == 0; });
      for (const auto [row, color] : entries) shared_[row] = 0;
    }
    return rows;
  }

  void note_fates() {
    // Whatever is not in the matrix is forbidden, clashes or has no primary item.
    rewrite_.drops_option.flip();
    is_pinned_.resize(problem_.item_count());
    const auto pin = [this](OptionId option) {
      rewrite_.drops_option[option] = false;
      for (const Use use : problem_.uses(option)) is_pinned_[use.item] = true;
    };
    std::ranges::for_each(root_.cover({}), pin);
    for (Index column = 0; column < root_.column_count(); ++column) {
      if (live_.trail().is_true(affirmed(column))) pin(root_.option(column));
      if (live_.trail().is_false(affirmed(column))) saved_ += root_.entries(column).size();
      if (!live_.is_live(column)) continue;
      rewrite_.drops_option[root_.option(column)] = false;
      for (const auto [row, color] : root_.entries(column)) {
        if (color != 0) is_colored_[row] = true;
      }
    }
    live_.work += 3 * root_.entry_count();
  }

  /// A secondary item whose options cannot clash in it.
  void drop_if_vacuous(Index row) {
    if (is_primary(row)) return;
    if (live_.size(row) == 1) return drop(row, "vacuous item");
    if (!is_colored_[row]) return;
    const auto columns = root_.columns(row);
    live_.work += 2 * columns.size();
    std::uint32_t only = 0;
    for (std::size_t place = 0; place < columns.size(); ++place) {
      if (!live_.is_live(columns[place])) continue;
      const std::uint32_t color = root_.color(row, place);
      if (color == 0 || (only != 0 && color != only)) return;
      only = color;
    }
    drop(row, "vacuous item");
  }

  /// Every option must keep a primary item. So a primary item gives way only to another, and not at
  /// all if a forced option has it.
  void drop_if_implied(Index row) {
    if (is_colored_[row] || root_.is_weighted(row) ||
        (is_primary(row) && is_pinned_[root_.demand(row).item]))
      return;
    live_.list_live(row, members_);
    for (const Index wider : rows_with_all(members_)) {
      if (wider == row || is_dropped(wider) || (is_primary(row) && !is_primary(wider))) continue;
      const std::uint32_t others = live_.size(wider) - live_.size(row);
      const bool is_enough = live_.need(row) == 0 || live_.need(wider) >= live_.need(row) + others;
      if (is_enough && std::min<Weight>(live_.room(wider), live_.size(row)) <= live_.room(row))
        return drop(row, "implied item");
    }
  }

  /// False if some item with weights cannot be met.
  bool rescale_sums() {
    std::vector<std::vector<Weight>> weights(root_.has_weights() ? problem_.item_count() : 0);
    for (OptionId option = 0; !weights.empty() && option < problem_.option_count(); ++option) {
      if (rewrite_.drops_option[option]) continue;
      for (const auto [item, color, weight] : uses_with_weights(problem_, option))
        weights[item].push_back(weight);
    }
    Work allowance = context_.tuning<PresolveTuning>().for_reachable_sums;
    for (Index row = 0; row < root_.row_count(); ++row) {
      if (!root_.is_weighted(row)) continue;
      const ItemId item = root_.demand(row).item;
      const Work before = allowance;
      const auto tight = tightened(weights[item], problem_.multiplicity(item), allowance);
      live_.work += 10 * weights[item].size() + before - allowance;
      if (!tight) return false;
      if (tight->unit == 1 && tight->multiplicity == problem_.multiplicity(item)) continue;
      context_.note(tight->unit > 1 ? "common factor" : "sums out of reach");
      rewrite_.rescaled[item] = *tight;
      saved_ += live_.size(row);
    }
    return true;
  }

  /// One item for a whole clique is shorter than one for each pair, and tells arithmetic more.
  void grow_clique(Index row) {
    if (is_primary(row) || is_colored_[row] ||
        problem_.item_count() + rewrite_.new_items.size() == max_items)
      return;
    live_.list_live(row, members_);
    rivals_.of_all(row, members_, others_);
    if (others_.empty()) return;
    while (!others_.empty()) {
      members_.push_back(others_.back());
      others_.pop_back();
      rivals_.narrow(std::span(members_).last(1), others_);
    }
    const std::vector<Index> within = secondary_rows_within(members_);
    std::size_t replaced = 0;
    for (const Index each : within) replaced += live_.size(each);
    if (replaced < members_.size()) return;
    for (const Index each : within) drop(each, "clique");
    saved_ -= members_.size();
    auto& options = rewrite_.new_items.emplace_back().options;
    for (const Index column : members_) options.push_back(root_.option(column));
  }

  std::vector<Index> secondary_rows_within(std::span<const Index> columns) {
    std::vector<Index> rows;
    for (const Index column : columns) {
      live_.work += 5 * root_.entries(column).size();
      for (const auto [row, color] : root_.entries(column)) {
        if (++shared_[row] == live_.size(row) && !is_primary(row) && !is_dropped(row))
          rows.push_back(row);
      }
    }
    for (const Index column : columns) {
      for (const auto [row, color] : root_.entries(column)) shared_[row] = 0;
    }
    return rows;
  }

  Context& context_;
  const Problem& problem_;
  const Incidence& root_;
  LiveOptions live_;
  Rivals rivals_;
  Rewrite rewrite_;
  /// By item: whether a forced option holds it.
  std::vector<bool> is_pinned_;
  /// By row: whether a live option gives it a color.
  std::vector<bool> is_colored_;
  /// In uses.
  std::size_t saved_ = 0;
  /// For the row at hand. `shared_` is by row, and 0 in between.
  std::vector<Index> members_;
  std::vector<Index> others_;
  std::vector<std::uint32_t> shared_;
};

}  // namespace

Presolved presolve(Context& context, const Problem& problem, const Incidence& root) {
  return Presolver(context, problem, root).run();
}

}  // namespace dlx::detail
