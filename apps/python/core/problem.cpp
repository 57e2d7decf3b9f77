// A problem crosses over as flat arrays in `bytes`, which also pickle at once.
#include "bindings.hpp"

#include <dlx/io.hpp>
#include <dlx/solver.hpp>

#include <algorithm>
#include <cstring>
#include <sstream>

namespace dlx::python {
namespace {

/// In place of the least of a multiplicity.
constexpr Weight secondary = ~Weight{0};

template <class Number>
std::vector<Number> unpack(const nb::bytes& bytes) {
  std::vector<Number> numbers(bytes.size() / sizeof(Number));
  if (!numbers.empty()) std::memcpy(numbers.data(), bytes.c_str(), numbers.size() * sizeof(Number));
  return numbers;
}

template <class Number>
nb::bytes pack(const std::vector<Number>& numbers) {
  return nb::bytes(numbers.data(), numbers.size() * sizeof(Number));
}

struct Arrays {
  /// The least and the most of each item.
  std::vector<Weight> bounds;
  /// The uses of all options end to end, and where each option starts. Colors count from 1.
  std::vector<std::uint32_t> starts{0};
  std::vector<std::uint32_t> items;
  std::vector<std::uint32_t> colors;
  std::vector<Cost> costs;
  /// Of the uses, or empty if all weigh 1.
  std::vector<Weight> weights;
};

/// Items are named "#0" and on, and colors "@1" and on, for the package to put its own words in.
Problem build(const Arrays& arrays) {
  const auto& [bounds, starts, items, colors, costs, weights] = arrays;
  Problem problem;
  for (std::size_t i = 0; i + 1 < bounds.size(); i += 2) {
    const std::string name = '#' + std::to_string(i / 2);
    bounds[i] == secondary ? problem.add_secondary(name)
                           : problem.add_primary(name, {bounds[i], bounds[i + 1]});
  }
  std::vector<WeightedUse> uses;
  for (std::size_t option = 0; option + 1 < starts.size(); ++option) {
    uses.clear();
    for (std::size_t i = starts[option]; i < starts[option + 1]; ++i) {
      const bool is_colored = i < colors.size() && colors[i] != 0;
      uses.emplace_back(is_colored ? problem.colored(items.at(i), '@' + std::to_string(colors[i]))
                                   : Use(items.at(i)),
                        i < weights.size() ? weights[i] : 1);
    }
    problem.add_weighted_option(uses, option < costs.size() ? costs[option] : 0);
  }
  return problem;
}

void make_solver(Solver* place, const nb::bytes& bounds, const nb::bytes& starts,
                 const nb::bytes& items, const nb::bytes& colors, const nb::bytes& costs,
                 const nb::bytes& weights) {
  new (place) Solver(
      build({unpack<Weight>(bounds), unpack<std::uint32_t>(starts), unpack<std::uint32_t>(items),
             unpack<std::uint32_t>(colors), unpack<Cost>(costs), unpack<Weight>(weights)}));
}

nb::tuple read(const nb::bytes& text, const std::string& name, Format format,
               std::optional<bool> header, nb::handle warn) {
  std::istringstream input(std::string(text.c_str(), text.size()));
  return to_python(read_problem(
      input, name, {format, header, [warn](const std::string& message) { warn(message); }}));
}

}  // namespace

nb::tuple to_python(const Problem& problem) {
  Arrays arrays;
  std::vector<std::string_view> names;
  std::vector<std::string_view> colors(problem.color_count());
  std::vector<std::string_view> labels;
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    const auto [least, most] = problem.multiplicity(item);
    arrays.bounds.insert(arrays.bounds.end(), {problem.is_primary(item) ? least : secondary, most});
    names.emplace_back(problem.name(item));
  }
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    for (const Use use : problem.uses(option)) {
      arrays.items.push_back(use.item);
      arrays.colors.push_back(use.color);
      if (use.color != 0) colors[use.color - 1] = problem.color_name(use);
    }
    if (problem.has_weights())
      std::ranges::copy(problem.weights(option), std::back_inserter(arrays.weights));
    arrays.starts.push_back(static_cast<std::uint32_t>(arrays.items.size()));
    arrays.costs.push_back(problem.cost(option));
    if (!problem.label(option).empty()) labels.push_back(problem.label(option));
  }
  return nb::make_tuple(
      names, colors, labels,
      nb::make_tuple(pack(arrays.bounds), pack(arrays.starts), pack(arrays.items),
                     pack(arrays.colors), pack(arrays.costs), pack(arrays.weights)));
}

void bind_problem(nb::module_& core) {
  core.attr("SECONDARY") = secondary;
  core.attr("MAX_WEIGHT") = max_weight;
  nb::enum_<Format>(core, "Format")
      .value("auto", Format::automatic)
      .value("dlx", Format::dlx)
      .value("matrix", Format::matrix)
      .value("orlib", Format::orlib)
      .value("covering", Format::covering);
  nb::class_<Solver>(core, "Solver")
      .def("__init__", make_solver)
      .def("has_primary", [](const Solver& solver, OptionId option) {
        return solver.problem().has_primary(option);
      });
  const nb::arg any;
  core.def("read_problem", read, any, any, any, nb::arg().none(), any);
}

}  // namespace dlx::python
