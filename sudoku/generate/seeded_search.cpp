#include "generate/seeded_search.hpp"

#include <dlx/random.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace dlx::sudoku::detail {
namespace {

/// Algorithm X with a count of the live options in each item.
class Backtracker {
 public:
  enum class State { searching, solved, exhausted };

  /// `weights` are empty unless it is to learn which items fail.
  Backtracker(const Problem& problem, const Cover& options, const std::vector<ItemId>& items,
              std::span<float> weights)
      : problem_(problem),
        weights_(weights),
        ring_(problem.item_count() + 1),
        starts_(ring_.size()),
        sizes_(ring_.size()),
        blocks_(problem.option_count()) {
    const auto head = static_cast<ItemId>(problem.item_count());
    for (ItemId item = 0; item <= head; ++item) ring_[item] = {item, item};
    for (const ItemId item : items) {
      ring_[item] = {ring_[head].left, head};
      relink(item);
    }
    for (const OptionId option : options) resize_items(option, 1);
    std::partial_sum(sizes_.begin(), sizes_.end(), starts_.begin());
    holders_.resize(static_cast<std::size_t>(starts_.back()));
    colors_.resize(holders_.size());
    for (std::size_t i = options.size(); i-- > 0;) {
      for (const Use use : problem.uses(options[i])) {
        holders_[--starts_[use.item]] = options[i];
        colors_[starts_[use.item]] = use.color;
      }
    }
  }

  /// Looks at one node, and moves to the next.
  State step() {
    const ItemId item = choose();
    if (item == head()) return State::solved;
    if (sizes_[item] == 0 && !weights_.empty()) weights_[item] += 1;
    for (path_.emplace_back(item, starts_[item]); !path_.empty();) {
      auto& [branching, place] = path_.back();
      while (place < starts_[branching + 1] && blocks_[holders_[place]] != 0) ++place;
      if (place < starts_[branching + 1]) {
        take(holders_[place]);
        return State::searching;
      }
      path_.pop_back();
      if (!path_.empty()) give_back(holders_[path_.back().second++]);
    }
    return State::exhausted;
  }

  [[nodiscard]] Cover cover() const {
    Cover options;
    for (const auto& [item, place] : path_) options.push_back(holders_[place]);
    return options;
  }

 private:
  struct Neighbors {
    ItemId left = 0;
    ItemId right = 0;
  };

  [[nodiscard]] ItemId head() const { return static_cast<ItemId>(ring_.size() - 1); }
  void relink(ItemId item) { ring_[ring_[item].left].right = ring_[ring_[item].right].left = item; }
  [[nodiscard]] bool clashes(Use use, int place) const {
    return use.color == 0 || use.color != colors_[place];
  }
  void resize_items(OptionId option, int change) {
    for (const Use use : problem_.uses(option)) sizes_[use.item] += change;
  }

  [[nodiscard]] ItemId choose() const {
    constexpr int lookahead = 200;
    ItemId best = head();
    int fewest = std::numeric_limits<int>::max();
    ItemId item = ring_[head()].right;
    for (; item != head() && fewest > 1; item = ring_[item].right) {
      if (sizes_[item] < fewest) fewest = sizes_[best = item];
    }
    for (int left = lookahead; fewest == 1 && item != head() && left > 0;
         --left, item = ring_[item].right) {
      if (sizes_[item] == 0) return item;
    }
    if (fewest <= 1 || weights_.empty()) return best;
    float least = std::numeric_limits<float>::max();
    for (item = ring_[head()].right; item != head(); item = ring_[item].right) {
      const float score = static_cast<float>(sizes_[item]) / weights_[item];
      if (score >= least) continue;
      least = score;
      best = item;
    }
    return best;
  }

  void take(OptionId option) {
    for (const Use use : problem_.uses(option)) {
      const auto [left, right] = ring_[use.item];
      ring_[left].right = right;
      ring_[right].left = left;
      for (int place = starts_[use.item]; place < starts_[use.item + 1]; ++place) {
        if (clashes(use, place) && blocks_[holders_[place]]++ == 0)
          resize_items(holders_[place], -1);
      }
    }
  }

  void give_back(OptionId option) {
    const auto uses = problem_.uses(option);
    for (std::size_t i = uses.size(); i-- > 0;) {
      const ItemId item = uses[i].item;
      relink(item);
      for (int place = starts_[item]; place < starts_[item + 1]; ++place) {
        if (clashes(uses[i], place) && --blocks_[holders_[place]] == 0)
          resize_items(holders_[place], 1);
      }
    }
  }

  const Problem& problem_;
  std::span<float> weights_;
  /// The items that are still to be covered, and a head after the last. A secondary item is in a
  /// ring by itself.
  std::vector<Neighbors> ring_;
  /// The options of each item, end to end.
  std::vector<OptionId> holders_;
  std::vector<std::uint32_t> colors_;
  std::vector<int> starts_;
  std::vector<int> sizes_;
  /// By option: how many uses of taken options rule it out.
  std::vector<int> blocks_;
  /// Each item branched on, and the place of the option that it has.
  std::vector<std::pair<ItemId, int>> path_;
};

struct Root {
  std::vector<ItemId> items;
  Cover options;
};

/// Nothing if the forced options clash. None of them is forbidden.
std::optional<Root> root_of(const Problem& problem, const Settings& settings) {
  std::vector<std::optional<Use>> held(problem.item_count());
  const auto is_free = [&](OptionId option) {
    return std::ranges::all_of(problem.uses(option), [&](Use use) {
      return !held[use.item] || (use.color != 0 && held[use.item] == use);
    });
  };
  for (const OptionId option : settings.force) {
    if (!is_free(option)) return std::nullopt;
    for (const Use use : problem.uses(option)) held[use.item] = use;
  }
  Root root;
  for (ItemId item = 0; item < held.size(); ++item) {
    if (!problem.is_primary(item)) continue;
    if (problem.multiplicity(item) != Multiplicity{})
      throw Error("puzzles cannot be generated for a rule whose items have multiplicities");
    if (!held[item]) root.items.push_back(item);
  }
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    if (is_free(option)) root.options.push_back(option);
  }
  for (const OptionId option : settings.forbid) std::erase(root.options, option);
  return root;
}

}  // namespace

// One search never restarts. It takes turns with others that shuffle the options and learn, for
// 1 1 2 1 1 2 4 ... units of nodes each.
Result<std::optional<Cover>> solve_repeatably(const Problem& problem, const Settings& settings) {
  Watchdog watchdog(settings);
  Result<std::optional<Cover>> result;
  const auto root = root_of(problem, settings);
  if (!root) return result;
  Statistics& statistics = result.statistics;
  const auto has_ended_in = [&](Backtracker& search, std::uint64_t nodes) {
    for (; nodes > 0; --nodes) {
      const Backtracker::State state = search.step();
      ++statistics.nodes;
      if (state == Backtracker::State::solved) result.value = search.cover();
      if (state != Backtracker::State::searching) return true;
      statistics.stop_reason = watchdog.stop_reason(statistics.nodes);
      if (statistics.stop_reason == StopReason::none) continue;
      result.status = Status::stopped;
      return true;
    }
    watchdog.report(0, statistics.nodes);
    return false;
  };
  const std::uint64_t unit = 64 + problem.item_count() / 2 + problem.option_count() / 64;
  Backtracker steady(problem, root->options, root->items, {});
  if (has_ended_in(steady, 2 * unit)) return result;
  std::vector<float> weights(problem.item_count(), 1);
  Random random(0);
  for (std::uint64_t series = 1;; ++series) {
    for (std::uint64_t units = 1; units <= (series & (0 - series)); units *= 2) {
      Cover shuffled = root->options;
      random.shuffle(shuffled);
      for (float& weight : weights) weight -= (weight - 1) / 16;
      Backtracker scout(problem, shuffled, root->items, weights);
      if (has_ended_in(scout, units * unit) || has_ended_in(steady, units * unit)) return result;
    }
  }
}

}  // namespace dlx::sudoku::detail
