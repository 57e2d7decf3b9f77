#include "support/oracle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <numeric>
#include <sstream>

namespace dlx::test {

Problem random_problem(Random& random, const Recipe& recipe) {
  Problem problem;
  std::vector<bool> is_weighted(recipe.primary + recipe.secondary);
  // It tells sums apart that rounding would not.
  const auto wobble = [&] { return recipe.unit > 100 && random.below(3) == 0 ? 1 : 0; };
  for (std::size_t i = 0; i < recipe.primary; ++i) {
    const auto least = static_cast<std::uint32_t>(random.below(3));
    const Multiplicity varied{least, least + static_cast<std::uint32_t>(random.below(3))};
    if (recipe.unit > 0 && random.below(2) == 0) {
      const Weight low = random.below(3) == 0 ? 0 : random.below(10);
      const Weight high = std::max<Weight>(low + random.below(2) * random.below(9), 2);
      is_weighted[i] = true;
      problem.add_primary(fmt::format("p{}", i),
                          {low * recipe.unit, high * recipe.unit + wobble()});
      continue;
    }
    problem.add_primary(fmt::format("p{}", i),
                        recipe.multiplicities && random.below(2) == 0 ? varied : Multiplicity{});
  }
  for (std::size_t i = 0; i < recipe.secondary; ++i) problem.add_secondary(fmt::format("s{}", i));
  std::vector<ItemId> items(problem.item_count());
  std::iota(items.begin(), items.end(), 0);
  std::vector<std::vector<WeightedUse>> options(recipe.options);
  for (auto& uses : options) {
    random.shuffle(items);
    const std::size_t length = recipe.shortest + random.below(recipe.longest - recipe.shortest + 1);
    for (const ItemId item : std::span(items).first(std::min(items.size(), length))) {
      const auto color = recipe.colors && !problem.is_primary(item) ? random.below(4) : 0;
      uses.emplace_back(color == 0 ? Use(item) : problem.colored(item, std::to_string(color)));
      if (is_weighted[item]) uses.back().weight = (1 + random.below(6)) * recipe.unit + wobble();
    }
  }
  // In this order the brute force learns early that an item has missed its last chance.
  std::ranges::stable_sort(options, {}, [](const auto& uses) {
    return uses.empty() ? 0 : std::ranges::min(uses, {}, &WeightedUse::item).item;
  });
  for (const auto& uses : options) {
    problem.add_weighted_option(uses, recipe.base_cost - recipe.spread +
                                          static_cast<Cost>(random.below(2 * recipe.spread + 1)));
  }
  return problem;
}

std::pair<Problem, Settings> random_case(std::uint64_t seed, Cost spread, Cost base_cost) {
  Random random(seed);
  constexpr std::array<Weight, 5> units{1, 1, 3, 1000, max_weight / 20};
  Recipe recipe{random.below(8),      random.below(4),      random.below(22), 1 + random.below(4),
                random.below(2) == 0, random.below(2) == 0, spread,           base_cost};
  if (seed % 11 >= 7) recipe.unit = units.at(seed / 11 % units.size());
  Problem problem = random_problem(random, recipe);
  Settings settings;
  while (recipe.options > 0 && random.below(4) == 0) {
    const auto option = static_cast<OptionId>(random.below(recipe.options));
    (random.below(2) == 0 && problem.has_primary(option) ? settings.force : settings.forbid)
        .push_back(option);
  }
  return {std::move(problem), settings};
}

std::vector<Settings> every_way(const Settings& base) {
  std::vector<Settings> ways;
  const auto add = [&](Engine engine, Kernel kernel, unsigned threads) {
    Settings& way = ways.emplace_back(base);
    way.engine = engine;
    way.kernel = kernel;
    way.threads = threads;
  };
  for (const unsigned threads : {1, 3}) {
    add(Engine::links, Kernel::automatic, threads);
    for (const Kernel kernel : {Kernel::portable, Kernel::avx2, Kernel::avx512}) {
      if (is_supported(kernel)) add(Engine::simd, kernel, threads);
    }
  }
  add(Engine::automatic, Kernel::automatic, 2);
  return ways;
}

std::string describe(const Settings& settings) {
  return fmt::format("engine {}, kernel {}, {} threads, force {}, forbid {}",
                     static_cast<int>(settings.engine), static_cast<int>(settings.kernel),
                     settings.threads, fmt::join(settings.force, ","),
                     fmt::join(settings.forbid, ","));
}

double chi_squared(const std::vector<Cover>& covers, const std::vector<Cover>& draws) {
  std::vector<double> seen(covers.size());
  for (const Cover& draw : draws) {
    const auto found = std::ranges::lower_bound(covers, draw);
    if (found == covers.end() || *found != draw) return std::numeric_limits<double>::infinity();
    ++seen[static_cast<std::size_t>(found - covers.begin())];
  }
  const double expected = static_cast<double>(draws.size()) / static_cast<double>(covers.size());
  double sum = 0;
  for (const double times : seen) sum += (times - expected) * (times - expected) / expected;
  return sum;
}

Visitor keeping_in(std::vector<Cover>& covers) {
  return [&covers](std::span<const OptionId> cover) {
    std::ranges::sort(covers.emplace_back(cover.begin(), cover.end()));
    return true;
  };
}

std::vector<Cover> all_covers(const Problem& problem, const Settings& settings) {
  std::vector<Cover> covers;
  for_each(problem, keeping_in(covers), settings);
  std::ranges::sort(covers);
  return covers;
}

Problem parse(const std::string& text, Format format) {
  std::istringstream input(text);
  return read_problem(input, "in", format);
}

std::string to_text(const Problem& problem) {
  std::ostringstream output;
  write_dlx(problem, output);
  return output.str();
}

Problem side_by_side(const std::vector<Problem>& parts) {
  Problem whole;
  for (const Problem& part : parts) {
    const auto first = static_cast<ItemId>(whole.item_count());
    for (ItemId item = 0; item < part.item_count(); ++item) {
      const std::string name = "i" + std::to_string(first + item);
      part.is_primary(item) ? whole.add_primary(name, part.multiplicity(item))
                            : whole.add_secondary(name);
    }
    for (OptionId option = 0; option < part.option_count(); ++option) {
      std::vector<WeightedUse> uses = part.weighted_uses(option);
      for (std::size_t place = 0; place < uses.size(); ++place) {
        const Use use = part.uses(option)[place];
        uses[place].item += first;
        if (use.color != 0) uses[place] = whole.colored(first + use.item, part.color_name(use));
      }
      whole.add_weighted_option(uses, part.cost(option));
    }
  }
  return whole;
}

Problem dominoes(int rows, int columns) {
  Problem problem;
  for (int cell = 0; cell < rows * columns; ++cell) problem.add_primary(fmt::format("c{}", cell));
  for (int cell = 0; cell < rows * columns; ++cell) {
    if (cell % columns + 1 < columns) problem.add_option({Use(cell), Use(cell + 1)});
    if (cell / columns + 1 < rows) problem.add_option({Use(cell), Use(cell + columns)});
  }
  return problem;
}

Problem mutilated_board(int side) {
  Problem problem = dominoes(side, side);
  const ItemId corners = problem.add_primary("corners");
  problem.add_option({corners, ItemId{0}, static_cast<ItemId>(side * side - 1)}, 1);
  return problem;
}

Problem latin_squares(int order) {
  Problem problem;
  const int cells = order * order;
  for (int item = 0; item < 3 * cells; ++item) problem.add_primary(fmt::format("i{}", item));
  for (int cell = 0; cell < cells; ++cell) {
    for (int digit = 0; digit < order; ++digit) {
      if (cell < order && digit != cell) continue;
      problem.add_option({Use(cell), Use(cells + cell / order * order + digit),
                          Use(2 * cells + cell % order * order + digit)});
    }
  }
  return problem;
}

Scratch::Scratch() {
  std::string pattern = (std::filesystem::temp_directory_path() / "dlx-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& content) const {
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string read_file(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace dlx::test
