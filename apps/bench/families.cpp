// Writes the benchmark's problems that the program cannot emit itself.
#include <dlx/fields.hpp>
#include <dlx/io.hpp>
#include <dlx/puzzles/graph.hpp>
#include <dlx/random.hpp>

#include <fmt/format.h>

#include <array>
#include <iostream>
#include <map>
#include <set>

namespace dlx::bench {
namespace {

using Names = std::vector<std::string>;
using Sizes = std::vector<int>;

std::string name(char kind, int a, int b = 0) { return fmt::format("{}{}.{}", kind, a, b); }

void need(Problem& problem, char kind, int rows, int columns = 1, int least = 1, int most = 1) {
  for (int cell = 0; cell < rows * columns; ++cell) {
    problem.add_primary(name(kind, cell / columns, cell % columns),
                        {static_cast<std::uint32_t>(least), static_cast<std::uint32_t>(most)});
  }
}

void allow(Problem& problem, char kind, int rows, int columns) {
  for (int cell = 0; cell < rows * columns; ++cell)
    problem.add_secondary(name(kind, cell / columns, cell % columns));
}

Problem langford(const Sizes& sizes) {
  const int n = sizes[0];
  Problem problem;
  need(problem, 'd', n);
  need(problem, 's', 2 * n);
  for (int digit = 0; digit < n; ++digit) {
    for (int slot = 0; slot + digit + 2 < 2 * n; ++slot)
      problem.add_option(Names{name('d', digit), name('s', slot), name('s', slot + digit + 2)});
  }
  return problem;
}

/// With a fixed first row.
Problem latin(const Sizes& sizes) {
  const int n = sizes[0];
  Problem problem;
  for (const char kind : {'p', 'r', 'c'}) need(problem, kind, n, n);
  for (int cell = 0; cell < n * n; ++cell) {
    const auto [row, column] = std::div(cell, n);
    for (int digit = 0; digit < n; ++digit) {
      if (row == 0 && digit != column) continue;
      problem.add_option(
          Names{name('p', row, column), name('r', row, digit), name('c', column, digit)});
    }
  }
  return problem;
}

/// Of the cyclic Latin square.
Problem transversals(const Sizes& sizes) {
  const int n = sizes[0];
  Problem problem;
  for (const char kind : {'r', 'c', 's'}) need(problem, kind, n);
  for (int cell = 0; cell < n * n; ++cell) {
    const auto [row, column] = std::div(cell, n);
    problem.add_option(Names{name('r', row), name('c', column), name('s', (row + column) % n)});
  }
  return problem;
}

/// Tiles that may turn, cut from a random square board with a plain rim.
Problem edge_matching(const Sizes& sizes) {
  const int n = sizes[0];
  Random random(sizes[2]);
  Problem problem;
  for (const char kind : {'p', 't'}) need(problem, kind, n, n);
  std::map<std::string, std::uint64_t> paint;
  for (int cell = 0; cell < n * (n - 1); ++cell) {
    for (const char kind : {'h', 'v'}) {
      const std::string edge = name(kind, 1 + cell / n, cell % n);
      problem.add_secondary(edge);
      paint[edge] = 1 + random.below(sizes[1]);
    }
  }
  const auto edges_of = [n](int cell) {
    const auto [row, column] = std::div(cell, n);
    return Names{name('h', row, column), name('v', column + 1, row), name('h', row + 1, column),
                 name('v', column, row)};
  };
  for (int tile = 0; tile < n * n; ++tile) {
    std::set<Names> options;
    for (int pose = 0; pose < 4 * n * n; ++pose) {
      const auto [cell, turn] = std::div(pose, 4);
      Names uses{name('p', cell / n, cell % n), name('t', tile / n, tile % n)};
      bool fits = true;
      for (int side = 0; side < 4; ++side) {
        const std::string edge = edges_of(cell)[side];
        const std::uint64_t color = paint[edges_of(tile)[(side + turn) % 4]];
        fits = fits && (color == 0) == (paint[edge] == 0);
        if (color != 0) uses.push_back(fmt::format("{}:{}", edge, color));
      }
      if (fits && options.insert(uses).second) problem.add_option(uses);
    }
  }
  return problem;
}

/// Of a random graph.
Problem colorings(const Sizes& sizes) {
  Random random(sizes[3]);
  puzzles::Graph graph;
  for (int vertex = 0; vertex < sizes[0]; ++vertex) {
    graph.names.push_back(name('v', vertex));
    for (int other = 0; other < vertex; ++other) graph.edges.emplace_back(other, vertex);
  }
  random.shuffle(graph.edges);
  graph.edges.resize(std::min<std::size_t>(graph.edges.size(), sizes[1]));
  return puzzles::colorings(graph, sizes[2]).problem;
}

Problem regular_graphs(const Sizes& sizes) {
  Problem problem;
  need(problem, 'v', sizes[0], 1, sizes[1], sizes[1]);
  for (int a = 0; a < sizes[0]; ++a) {
    for (int b = a + 1; b < sizes[0]; ++b) problem.add_option(Names{name('v', a), name('v', b)});
  }
  return problem;
}

/// Three shifts a day, of which each nurse could do four in five. Nurses share the work about
/// evenly, and have one shift a day at most and no early one after a night.
Problem roster(const Sizes& sizes) {
  const auto [nurses, days, staff, seed] = std::array{sizes[0], sizes[1], sizes[2], sizes[3]};
  Random random(seed);
  Problem problem;
  need(problem, 's', days, 3, staff, staff);
  const int share = 3 * days * staff / nurses;
  need(problem, 'n', nurses, 1, share, share + 1);
  allow(problem, 'd', nurses, days);
  allow(problem, 'r', nurses, days + 1);
  for (int choice = 0; choice < nurses * days * 3; ++choice) {
    const auto [nurse, day] = std::div(choice / 3, days);
    const int shift = choice % 3;
    Names uses{name('s', day, shift), name('n', nurse), name('d', nurse, day)};
    if (shift != 1) uses.push_back(name('r', nurse, day + shift / 2));
    if (random.below(5) != 0) problem.add_option(uses);
  }
  return problem;
}

/// Queens that attack or occupy every square.
Problem domination(const Sizes& sizes) {
  const int n = sizes[0];
  Problem problem;
  need(problem, 'q', 1, 1, sizes[1], sizes[1]);
  need(problem, 'p', n, n, 1, sizes[1]);
  for (int queen = 0; queen < n * n; ++queen) {
    Names uses{name('q', 0)};
    for (int cell = 0; cell < n * n; ++cell) {
      const int down = std::abs(cell / n - queen / n);
      const int across = std::abs(cell % n - queen % n);
      if (down == 0 || across == 0 || down == across) uses.push_back(name('p', cell / n, cell % n));
    }
    problem.add_option(uses);
  }
  return problem;
}

/// Sets of four points, so that every three points are in one.
Problem quadruples(const Sizes& sizes) {
  const int n = sizes[0];
  Problem problem;
  const auto triple = [&](int a, int b, int c) {
    const std::string item = name('t', a * n + b, c);
    const std::optional<ItemId> known = problem.find_item(item);
    return Use(known ? *known : problem.add_primary(item));
  };
  for (int a = 0; a < n; ++a) {
    for (int b = a + 1; b < n; ++b) {
      for (int c = b + 1; c < n; ++c) {
        for (int d = c + 1; d < n; ++d)
          problem.add_option({triple(a, b, c), triple(a, b, d), triple(a, c, d), triple(b, c, d)});
      }
    }
  }
  return problem;
}

Problem latin_with_costs(const Sizes& sizes) {
  Random random(sizes[1]);
  Problem problem = latin(sizes);
  for (OptionId option = 0; option < problem.option_count(); ++option)
    problem.set_cost(option, static_cast<Cost>(random.below(100)));
  return problem;
}

/// Of a random graph. The cheapest is the heaviest.
Problem independent_sets(const Sizes& sizes) {
  const int n = sizes[0];
  Random random(sizes[2]);
  Problem problem;
  need(problem, 'v', n, 1, 0, 1);
  allow(problem, 'e', sizes[1], 1);
  std::vector<Names> options;
  options.reserve(n);
  for (int vertex = 0; vertex < n; ++vertex) options.push_back({name('v', vertex)});
  for (int edge = 0; edge < sizes[1] && n > 1; ++edge) {
    const auto from = static_cast<std::size_t>(random.below(n));
    options[from].push_back(name('e', edge));
    options[(from + 1 + random.below(n - 1)) % n].push_back(name('e', edge));
  }
  for (const Names& uses : options)
    problem.add_option(uses, -1 - static_cast<Cost>(random.below(100)));
  return problem;
}

/// Each item is worth its weight and a little more, which makes all about as good a buy.
Problem knapsack(const Sizes& sizes) {
  Random random(sizes[1]);
  Problem problem;
  const ItemId load = problem.add_primary("load", {0, Weight{20'000} * sizes[0]});
  for (int item = 0; item < sizes[0]; ++item) {
    const Weight weight = 1 + random.below(100'000);
    problem.add_weighted_option({{load, weight}}, -static_cast<Cost>(weight + random.below(1000)));
  }
  return problem;
}

/// Equations in zeros and ones, with a planted solution.
Problem market_split(const Sizes& sizes) {
  Random random(sizes[2]);
  std::vector<std::vector<WeightedUse>> options(sizes[1]);
  Problem problem;
  for (ItemId row = 0; row < static_cast<ItemId>(sizes[0]); ++row) {
    Weight sum = 0;
    for (auto& uses : options) uses.emplace_back(row, 1 + random.below(100));
    for (std::size_t option = 0; option < options.size(); option += 2)
      sum += options[option].back().weight;
    problem.add_primary(name('r', static_cast<int>(row)), {sum, sum});
  }
  random.shuffle(options);
  for (const auto& uses : options) problem.add_weighted_option(uses);
  return problem;
}

/// Three things fill each bin to the brim.
Problem triplets(const Sizes& sizes) {
  const int bins = sizes[0];
  Random random(sizes[1]);
  Problem problem;
  need(problem, 'b', bins, 1, 0, 1000);
  need(problem, 't', bins, 3);
  for (int triplet = 0; triplet < bins; ++triplet) {
    const Weight first = 380 + random.below(110);
    const Weight second = 250 + random.below((1000 - first) / 2 - 250);
    for (int place = 0; const Weight size : {first, second, 1000 - first - second}) {
      for (int bin = 0; bin < bins; ++bin)
        problem.add_option(
            Names{name('t', triplet, place), fmt::format("{}*{}", name('b', bin), size)});
      ++place;
    }
  }
  return problem;
}

/// Each client takes an open site.
Problem sites(const Sizes& sizes) {
  Random random(sizes[2]);
  Problem problem;
  need(problem, 's', sizes[0]);
  need(problem, 'c', sizes[1]);
  allow(problem, 'o', sizes[0], 1);
  for (int site = 0; site < sizes[0]; ++site) {
    const std::string open = name('o', site) + ":1";
    problem.add_option(Names{name('s', site), open}, 2000 + static_cast<Cost>(random.below(2000)));
    problem.add_option(Names{name('s', site), name('o', site) + ":0"});
    for (int client = 0; client < sizes[1]; ++client)
      problem.add_option(Names{name('c', client), open}, static_cast<Cost>(random.below(1000)));
  }
  return problem;
}

/// Each of some thousands of people can do ten of as many jobs.
Problem assignment(const Sizes& sizes) {
  const int n = 1000 * sizes[0];
  Random random(sizes[1]);
  Problem problem;
  for (const char kind : {'p', 'j'}) need(problem, kind, n);
  for (int choice = 0; choice < 10 * n; ++choice) {
    const int job = choice < n ? choice : static_cast<int>(random.below(n));
    problem.add_option(Names{name('p', choice % n), name('j', job)},
                       static_cast<Cost>(random.below(1000)));
  }
  return problem;
}

/// Each of some thousands of items is in one of ten random options at least.
Problem covering(const Sizes& sizes) {
  const int n = 1000 * sizes[0];
  Random random(sizes[1]);
  Problem problem;
  need(problem, 'i', n, 1, 1, 10);
  std::vector<std::set<std::string>> options(n);
  for (int use = 0; use < 10 * n; ++use) options[random.below(n)].insert(name('i', use / 10));
  for (const auto& uses : options) {
    if (!uses.empty()) problem.add_option(uses, 1);
  }
  return problem;
}

struct Family {
  std::string_view usage;
  Problem (*make)(const Sizes&);
  /// Knuth's programs are the peers for counting, and cannot read weights, or all costs.
  bool is_beyond_knuth = false;
};

constexpr auto families = std::to_array<Family>({
    {"langford PAIRS", langford},
    {"latin ORDER", latin},
    {"transversals ORDER", transversals},
    {"edge-matching SIDE COLORS SEED", edge_matching},
    {"colorings VERTICES EDGES COLORS SEED", colorings},
    {"regular-graphs VERTICES DEGREE", regular_graphs},
    {"roster NURSES DAYS STAFF SEED", roster},
    {"domination SIDE QUEENS", domination},
    {"quadruples POINTS", quadruples},
    {"latin-with-costs ORDER SEED", latin_with_costs, true},
    {"independent-sets VERTICES EDGES SEED", independent_sets, true},
    {"knapsack ITEMS SEED", knapsack, true},
    {"market-split EQUATIONS OPTIONS SEED", market_split, true},
    {"triplets BINS SEED", triplets, true},
    {"sites SITES CLIENTS SEED", sites, true},
    {"assignment THOUSANDS SEED", assignment, true},
    {"covering THOUSANDS SEED", covering, true},
});

void write_problem(const Names& words) {
  std::string usage = "give one of these, with numbers from 1 to 1000:";
  Sizes sizes;
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (const auto size = parse_integer(words[i]); size >= 1 && size <= 1000)
      sizes.push_back(static_cast<int>(size.value()));
  }
  for (const Family& family : families) {
    const Names wanted = split_fields(family.usage);
    if (wanted.size() == words.size() && wanted[0] == words[0] && sizes.size() + 1 == words.size())
      return family.is_beyond_knuth ? write_dlx(family.make(sizes), std::cout)
                                    : write_knuth(family.make(sizes), std::cout);
    usage.append("\n  ").append(family.usage);
  }
  throw Error(usage);
}

}  // namespace
}  // namespace dlx::bench

int main(int argc, char** argv) {
  try {
    dlx::bench::write_problem({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "dlx-families: " << error.what() << '\n';
    return 2;
  }
}
