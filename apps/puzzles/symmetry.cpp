#include <dlx/puzzles/symmetry.hpp>

#include <dlx/count.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace dlx::puzzles {
namespace {

bool is_wanted_once(const Problem& problem, ItemId item) {
  return problem.multiplicity(item) == Multiplicity{1, 1};
}

void check(const Problem& problem, const Symmetries& symmetries) {
  for (const Permutation& image : symmetries) {
    if (image.size() != problem.option_count() ||
        std::ranges::any_of(image, [&](OptionId option) { return option >= image.size(); }))
      throw Error("a symmetry is of another problem; give an image for each option");
  }
}

/// The options of one item, grouped under the symmetries that keep that item in place. Every cover
/// has one of these options, and those of an orbit are each in equally many covers.
struct Orbits {
  std::vector<OptionId> options;
  /// By size of orbit, the first option of each.
  std::map<std::size_t, std::vector<OptionId>> leaders;
  std::size_t count = 0;
};

Orbits orbits_of(const std::vector<OptionId>& options, const Symmetries& symmetries) {
  std::vector<const Permutation*> keeping;
  for (const Permutation& image : symmetries) {
    if (std::ranges::all_of(options, [&](OptionId option) {
          return std::ranges::binary_search(options, image[option]);
        }))
      keeping.push_back(&image);
  }
  Orbits orbits{options, {}, 0};
  for (const OptionId option : options) {
    std::set<OptionId> orbit{option};
    for (const Permutation* image : keeping) orbit.insert((*image)[option]);
    if (*orbit.begin() != option) continue;
    orbits.leaders[orbit.size()].push_back(option);
    ++orbits.count;
  }
  return orbits;
}

/// Few orbits make the item an early choice, and large ones save more. Nothing if none saves much.
std::optional<Orbits> best_orbits(const Problem& problem, const Symmetries& symmetries,
                                  const Watchdog& watchdog) {
  if (symmetries.empty()) return std::nullopt;
  std::vector<std::vector<OptionId>> holders(problem.item_count());
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    for (const Use use : problem.uses(option)) {
      if (is_wanted_once(problem, use.item)) holders[use.item].push_back(option);
    }
  }
  std::optional<Orbits> best;
  for (const auto& options : holders) {
    if (watchdog.should_stop(0)) break;
    Orbits orbits = orbits_of(options, symmetries);
    if (options.empty() || 3 * orbits.count > 2 * options.size()) continue;
    if (!best || orbits.count * orbits.count * best->options.size() <
                     best->count * best->count * options.size())
      best = std::move(orbits);
  }
  return best;
}

/// The problem whose covers are those that `image` maps onto themselves. An option's *anchor* is an
/// item of it that is wanted once. Each option paints its own name on a copy of each anchor that it
/// holds, and its image's name on the copy of its image's anchor. So it can be taken only with its
/// image. Nothing if the time runs out.
std::optional<Problem> fixed_by(const Problem& problem, const Permutation& image,
                                const Watchdog& watchdog) {
  const auto is_late = [&](std::size_t index) {
    return index % 1024 == 1023 && watchdog.should_stop(0);
  };
  Problem fixed;
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    if (is_late(item)) return std::nullopt;
    const std::string name = std::to_string(item);
    problem.is_primary(item) ? fixed.add_primary(name, problem.multiplicity(item))
                             : fixed.add_secondary(name);
  }
  const auto overlaps_image = [&](OptionId option) {
    return image[option] != option && std::ranges::any_of(problem.uses(option), [&](Use use) {
             return problem.multiplicity(use.item).most == 1 &&
                    std::ranges::count(problem.uses(image[option]), use) != 0;
           });
  };
  const auto anchor = [&](OptionId option) {
    return std::ranges::find_if(problem.uses(option),
                                [&](Use use) { return is_wanted_once(problem, use.item); })
        ->item;
  };
  std::map<ItemId, ItemId> copies;
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    if (is_late(option)) return std::nullopt;
    if (image[option] == option || overlaps_image(option) || copies.contains(anchor(option)))
      continue;
    copies[anchor(option)] = fixed.add_secondary("copy" + std::to_string(anchor(option)));
  }
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    if (is_late(option)) return std::nullopt;
    if (overlaps_image(option)) continue;
    std::vector<Use> uses(problem.uses(option).begin(), problem.uses(option).end());
    for (const Use use : problem.uses(option)) {
      if (copies.contains(use.item))
        uses.push_back(fixed.colored(copies[use.item], std::to_string(option)));
    }
    if (image[option] != option)
      uses.push_back(
          fixed.colored(copies.at(anchor(image[option])), std::to_string(image[option])));
    fixed.add_option(uses);
  }
  return fixed;
}

/// Adds up several counts under one set of limits.
class Sum {
 public:
  explicit Sum(const Settings& settings) : watchdog_(settings) {}

  [[nodiscard]] Settings settings() const { return watchdog_.remaining(total_.statistics.nodes); }
  [[nodiscard]] const Watchdog& watchdog() const { return watchdog_; }
  [[nodiscard]] bool is_stopped() const { return total_.status == Status::stopped; }
  [[nodiscard]] const Result<BigCount>& total() const { return total_; }

  void add(const Result<BigCount>& term, std::size_t times = 1) {
    total_.value += term.value * times;
    if (term.status == Status::stopped) total_.status = Status::stopped;
    Statistics& statistics = total_.statistics;
    statistics = {statistics.nodes + term.statistics.nodes, watchdog_.seconds(),
                  statistics.memoized || term.statistics.memoized, term.statistics.stop_reason,
                  term.statistics.engine};
  }

 private:
  Watchdog watchdog_;
  Result<BigCount> total_;
};

}  // namespace

Symmetries distinct(Symmetries permutations) {
  std::erase_if(permutations,
                [](const Permutation& image) { return std::ranges::is_sorted(image); });
  std::ranges::sort(permutations);
  permutations.erase(std::unique(permutations.begin(), permutations.end()), permutations.end());
  return permutations;
}

Result<BigCount> count_with_symmetry(const Problem& problem, const Symmetries& symmetries,
                                     const Settings& settings) {
  check(problem, symmetries);
  Sum sum(settings);
  // Forced and forbidden options may break the symmetry.
  const bool is_whole = settings.force.empty() && settings.forbid.empty();
  const auto orbits = is_whole ? best_orbits(problem, symmetries, sum.watchdog()) : std::nullopt;
  if (!orbits) {
    sum.add(count(problem, sum.settings()));
    return sum.total();
  }
  for (const auto& [size, leaders] : orbits->leaders) {
    Settings restricted = sum.settings();
    std::ranges::set_difference(orbits->options, leaders, std::back_inserter(restricted.forbid));
    if (!sum.is_stopped()) sum.add(count(problem, restricted), size);
  }
  return sum.total();
}

// Burnside's lemma: the classes are the mean, over the group, of the covers that a member fixes.
// A sum that is cut short gives a lower bound.
Result<BigCount> count_classes(const Problem& problem, const Symmetries& symmetries,
                               const Settings& settings) {
  if (!settings.force.empty() || !settings.forbid.empty())
    throw Error("forced or forbidden options break the symmetry; count the classes without them");
  for (OptionId option = 0; option < problem.option_count() && !symmetries.empty(); ++option) {
    const auto uses = problem.uses(option);
    if (std::ranges::any_of(uses, &Use::color) ||
        std::ranges::none_of(uses, [&](Use use) { return is_wanted_once(problem, use.item); }))
      throw Error("to count classes, every option needs an item that is wanted once, and no color");
  }
  Sum sum(settings);
  sum.add(count_with_symmetry(problem, symmetries, settings));
  for (const Permutation& image : symmetries) {
    if (sum.is_stopped() || sum.total().value == 0) break;
    const auto fixed = fixed_by(problem, image, sum.watchdog());
    sum.add(fixed ? count(*fixed, sum.settings())
                  : Result<BigCount>{
                        0, Status::stopped, {.stop_reason = sum.watchdog().stop_reason(0)}});
  }
  Result<BigCount> classes = sum.total();
  classes.value /= symmetries.size() + 1;
  return classes;
}

bool is_first_of_class(const Cover& cover, const Symmetries& symmetries) {
  Cover moved(cover.size());
  return std::ranges::all_of(symmetries, [&](const Permutation& image) {
    std::ranges::transform(cover, moved.begin(), [&](OptionId option) { return image.at(option); });
    std::ranges::sort(moved);
    return cover <= moved;
  });
}

}  // namespace dlx::puzzles
