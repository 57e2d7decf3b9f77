#include "support/symmetric.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace dlx::test {
namespace {

/// Items, each with a color from 1 to 3 or with 0.
using Holding = std::set<std::pair<ItemId, int>>;

struct Shuffle {
  std::vector<ItemId> items;
  std::vector<int> colors{0, 1, 2, 3};
};

/// Items of one kind are side by side, and `ends` says where each kind ends.
Shuffle random_shuffle(Random& random, const std::vector<ItemId>& ends) {
  Shuffle shuffle;
  for (const ItemId end : ends) {
    std::vector<ItemId> kind(end - shuffle.items.size());
    std::iota(kind.begin(), kind.end(), static_cast<ItemId>(shuffle.items.size()));
    random.shuffle(kind);
    shuffle.items.insert(shuffle.items.end(), kind.begin(), kind.end());
  }
  std::swap(shuffle.colors[1 + random.below(3)], shuffle.colors[1 + random.below(3)]);
  return shuffle;
}

std::set<Holding> orbit_of(const Holding& first, const std::vector<Shuffle>& shuffles) {
  std::set<Holding> orbit{first};
  for (std::vector<Holding> waiting{first}; !waiting.empty();) {
    const Holding holding = waiting.back();
    waiting.pop_back();
    for (const auto& [items, colors] : shuffles) {
      Holding image;
      for (const auto& [item, color] : holding) image.emplace(items[item], colors[color]);
      if (orbit.insert(image).second) waiting.push_back(image);
    }
  }
  return orbit;
}

class SymmetryHunt {
 public:
  SymmetryHunt(const Problem& problem, const Settings& settings)
      : problem_(problem), settings_(settings), items_(problem.item_count()) {
    std::iota(items_.begin(), items_.end(), 0);
  }

  std::vector<Permutation> run() {
    do {
      bool keeps_kinds = true;
      for (ItemId item = 0; item < items_.size(); ++item) {
        keeps_kinds = keeps_kinds &&
                      problem_.is_primary(item) == problem_.is_primary(items_[item]) &&
                      problem_.multiplicity(item) == problem_.multiplicity(items_[item]);
      }
      if (keeps_kinds) extend({}, {});
    } while (std::next_permutation(items_.begin(), items_.end()));
    return found_;
  }

 private:
  using Colors = std::map<std::uint32_t, std::uint32_t>;

  void extend(const Permutation& image, const Colors& colors) {
    if (image.size() == problem_.option_count()) return found_.push_back(image);
    for (OptionId to = 0; to < problem_.option_count(); ++to) {
      Colors more = colors;
      if (std::ranges::count(image, to) > 0 || !maps(static_cast<OptionId>(image.size()), to, more))
        continue;
      Permutation longer = image;
      longer.push_back(to);
      extend(longer, more);
    }
  }

  bool maps(OptionId from, OptionId to, Colors& colors) const {
    for (const auto* list : {&settings_.force, &settings_.forbid}) {
      if (std::ranges::count(*list, from) != std::ranges::count(*list, to)) return false;
    }
    const auto targets = problem_.uses(to);
    return problem_.uses(from).size() == targets.size() &&
           std::ranges::all_of(problem_.uses(from), [&](Use use) {
             const auto target = std::ranges::find(targets, items_[use.item], &Use::item);
             if (target == targets.end() || (use.color == 0) != (target->color == 0)) return false;
             colors.try_emplace(use.color, target->color);
             return std::ranges::all_of(colors, [&](const auto& pair) {
               return (pair.first == use.color) == (pair.second == target->color);
             });
           });
  }

  const Problem& problem_;
  const Settings& settings_;
  std::vector<ItemId> items_;
  std::vector<Permutation> found_;
};

}  // namespace

std::pair<Problem, Settings> symmetric_case(std::uint64_t seed) {
  Random random(seed);
  Problem problem;
  std::vector<ItemId> ends;
  for (const std::uint64_t size : {2 + random.below(4), random.below(3)}) {
    const auto least = static_cast<std::uint32_t>(random.below(3));
    const Multiplicity varied{least, least + static_cast<std::uint32_t>(random.below(3))};
    const Multiplicity wanted = random.below(2) == 0 ? varied : Multiplicity{};
    for (std::uint64_t i = 0; i < size; ++i)
      problem.add_primary(fmt::format("p{}", problem.item_count()), wanted);
    ends.push_back(static_cast<ItemId>(problem.item_count()));
  }
  for (std::uint64_t i = random.below(4); i > 0; --i) problem.add_secondary(fmt::format("s{}", i));
  ends.push_back(static_cast<ItemId>(problem.item_count()));
  std::vector<Shuffle> shuffles{random_shuffle(random, ends)};
  if (random.below(2) == 0) shuffles.push_back(random_shuffle(random, ends));

  Settings settings;
  for (int tries = 0; tries < 10; ++tries) {
    std::map<ItemId, int> uses;
    for (std::uint64_t length = 1 + random.below(3); length > 0; --length) {
      const auto item = static_cast<ItemId>(random.below(problem.item_count()));
      uses[item] = problem.is_primary(item) ? 0 : static_cast<int>(random.below(4));
    }
    const std::set<Holding> orbit = orbit_of({uses.begin(), uses.end()}, shuffles);
    if (problem.option_count() + orbit.size() > 24) continue;
    const Cost cost = static_cast<Cost>(random.below(5)) - 2;
    const std::uint64_t fate = random.below(30);
    for (const Holding& holding : orbit) {
      std::vector<Use> option;
      for (const auto& [item, color] : holding)
        option.push_back(color == 0 ? Use(item) : problem.colored(item, std::to_string(color)));
      // Now and then a cost breaks the symmetry of a ranking.
      const OptionId added = problem.add_option(option, cost - (random.below(40) == 0 ? 1 : 0));
      if (fate == 0) settings.forbid.push_back(added);
      if (fate == 1 && problem.has_primary(added)) settings.force.push_back(added);
    }
  }
  return {std::move(problem), settings};
}

Problem mirrored_case(std::uint64_t seed) {
  Random random(seed);
  constexpr ItemId side = 5;
  Problem problem;
  for (ItemId item = 0; item < 2 * side; ++item) problem.add_primary(fmt::format("p{}", item));
  const ItemId wide = problem.add_primary("wide");
  const auto add_with_image = [&](const std::set<ItemId>& items) {
    std::set<ItemId> image;
    for (const ItemId item : items) image.insert(item == wide ? wide : (item + side) % (2 * side));
    const auto cost = static_cast<Cost>(random.below(5));
    for (const std::set<ItemId>& option : std::set{items, image})
      problem.add_option(std::vector<Use>(option.begin(), option.end()), cost);
  };
  // The first item of each side is kept narrow.
  const auto any = [&] {
    return static_cast<ItemId>(side * random.below(2) + 1 + random.below(side - 1));
  };
  for (ItemId item = 0; item < side; ++item) add_with_image({item});
  add_with_image({0, any()});
  for (int i = 0; i < 10; ++i) add_with_image({wide, any(), any(), any()});
  return problem;
}

std::vector<Permutation> brute_force_symmetries(const Problem& problem, const Settings& settings) {
  return SymmetryHunt(problem, settings).run();
}

Cover least_of_class(const Cover& cover, const std::vector<Permutation>& generators) {
  std::set<Cover> seen{cover};
  for (std::vector<Cover> waiting{cover}; !waiting.empty();) {
    const Cover next = waiting.back();
    waiting.pop_back();
    for (const Permutation& image : generators) {
      Cover moved;
      for (const OptionId option : next) moved.push_back(image[option]);
      std::ranges::sort(moved);
      if (seen.insert(moved).second) waiting.push_back(moved);
    }
  }
  return *seen.begin();
}

Problem triple_systems(int points) {
  Problem problem;
  const auto pair = [](int a, int b) { return fmt::format("{}-{}", a, b); };
  for (int c = 0; c < points; ++c) {
    for (int b = 0; b < c; ++b) {
      problem.add_primary(pair(b, c));
      for (int a = 0; a < b; ++a) problem.add_option({pair(a, b), pair(a, c), pair(b, c)});
    }
  }
  return problem;
}

Problem regular_graphs(int vertices, std::uint32_t degree) {
  Problem problem;
  for (int b = 0; b < vertices; ++b) {
    problem.add_primary(std::to_string(b), {degree, degree});
    for (int a = 0; a < b; ++a) problem.add_option({Use(a), Use(b)});
  }
  return problem;
}

}  // namespace dlx::test
