#pragma once

#include <dlx/problem.hpp>
#include <dlx/random.hpp>

#include <string>
#include <vector>

// Random problems of the shapes that have an engine of their own. Costs are up to `dearest`.
namespace dlx::test {

inline Cost random_cost(Random& random, Cost dearest) {
  return static_cast<Cost>(random.below(static_cast<std::uint64_t>(dearest) + 1));
}

/// Each pair of options clashes with a chance in percent: on a secondary item, or by their colors.
inline Problem random_packing(Random& random, std::size_t count, std::uint64_t percent,
                              Cost dearest, bool has_colors = false) {
  Problem problem;
  std::vector<std::vector<Use>> options;
  options.reserve(count);
  for (std::size_t option = 0; option < count; ++option)
    options.push_back({problem.add_primary("v" + std::to_string(option), {0, 1})});
  for (std::size_t pair = 0; pair < count * count; ++pair) {
    if (pair / count >= pair % count || random.below(100) >= percent) continue;
    const ItemId edge = problem.add_secondary("e" + std::to_string(pair));
    for (const std::size_t end : {pair / count, pair % count})
      options[end].push_back(has_colors ? problem.colored(edge, std::to_string(random.below(5)))
                                        : Use(edge));
  }
  for (const auto& uses : options) problem.add_option(uses, -1 - random_cost(random, dearest - 1));
  return problem;
}

/// Each item is in `length` options or fewer, and needs up to `most_needed` of them.
inline Problem random_covering(Random& random, ItemId items, std::size_t count, std::size_t length,
                               Weight most_needed, Cost dearest) {
  Problem problem;
  std::vector<std::vector<Use>> options(count);
  for (ItemId item = 0; item < items; ++item) {
    problem.add_primary("i" + std::to_string(item), {1 + random.below(most_needed), count});
    random.shuffle(options);
    for (std::size_t place = 0; place < length; ++place) options[place].emplace_back(item);
  }
  for (const auto& uses : options) problem.add_option(uses, random_cost(random, dearest));
  return problem;
}

/// A client can use a site with a chance in percent. With a `quota`, it says how many sites open.
inline Problem random_locations(Random& random, std::size_t sites, std::size_t clients,
                                std::uint64_t percent, Cost dearest,
                                std::optional<Multiplicity> quota = std::nullopt) {
  Problem problem;
  if (quota) problem.add_primary("open", *quota);
  for (std::size_t site = 0; site < sites; ++site) {
    const std::string name = std::to_string(site);
    problem.add_primary("site" + name);
    problem.add_secondary("state" + name);
    std::vector<std::string> opening{"site" + name, "state" + name + ":open"};
    if (quota) opening.emplace_back("open");
    problem.add_option(opening, dearest / 2 + random_cost(random, dearest));
    problem.add_option(std::vector{"site" + name, "state" + name + ":closed"},
                       random_cost(random, dearest / 4));
  }
  for (std::size_t client = 0; client < clients; ++client) {
    const ItemId item = problem.add_primary("client" + std::to_string(client));
    for (std::size_t site = 0; site < sites; ++site) {
      if (random.below(100) < percent)
        problem.add_option({item, problem.use("state" + std::to_string(site) + ":open")},
                           random_cost(random, dearest) - dearest / 4);
    }
    if (random.below(5) == 0) problem.add_option({item}, dearest);
  }
  return problem;
}

/// Two sides of `size` items, whose multiplicities are random unless they are `plain`.
inline Problem random_matching(Random& random, ItemId size, std::size_t count, Cost dearest,
                               bool are_plain) {
  Problem problem;
  for (ItemId item = 0; item < 2 * size; ++item) {
    const Weight least = random.below(3) / (item % 2 + 1);
    if (!are_plain && item >= size && random.below(4) == 0)
      problem.add_secondary("i" + std::to_string(item));
    else
      problem.add_primary(
          "i" + std::to_string(item),
          are_plain ? Multiplicity{} : Multiplicity{least, least + random.below(3)});
  }
  for (std::size_t option = 0; option < count; ++option) {
    std::vector<Use> uses{static_cast<ItemId>(random.below(size)),
                          static_cast<ItemId>(size + random.below(size))};
    if (random.below(6) == 0)
      uses.erase(uses.begin() + static_cast<std::ptrdiff_t>(random.below(2)));
    problem.add_option(uses, random_cost(random, dearest) - dearest / 2);
  }
  return problem;
}

}  // namespace dlx::test
