#include "model/builder.hpp"
#include "model/implied.hpp"

#include <map>

namespace dlx::sudoku {
namespace {

using detail::Builder;
using detail::Constraints;

/// Numbers the parts of a model that rules of one name add, as in "cage3".
class Names {
 public:
  std::string next(const Rule* rule) {
    std::string stem = rule == nullptr ? "implied" : rule->name == "diagonal" ? "d" : rule->name;
    // A library user's rule may have any name, and these could be taken for a unit's or a color.
    std::erase_if(stem, [](char c) { return (c < 'a' || c > 'z') && c != '-'; });
    if (stem != "d" && stem.size() < 2) stem = "rule";
    return stem + std::to_string(++counts_[stem]);
  }

 private:
  std::map<std::string, int> counts_;
};

/// An option for each way to fill the cells from the term `chosen.size()` on, so that they add
/// `rest`.
void add_fillings(Builder& builder, ItemId item, const Constraints& constraints,
                  const Constraints::Sum& sum, std::vector<Candidate>& chosen, long long rest) {
  if (chosen.size() == sum.terms.size()) {
    if (rest != 0) return;
    std::vector<WeightedUse> uses{item};
    for (const auto [cell, digit] : chosen) uses.emplace_back(builder.digit_in(cell, digit));
    return builder.add_option(std::move(uses));
  }
  const auto [cell, factor] = sum.terms[chosen.size()];
  for (int digit = 1; digit <= builder.shape().size(); ++digit) {
    const auto clashes = [&, own = cell](Candidate other) {
      return other.digit == digit && constraints.peers[own][other.cell];
    };
    if (std::ranges::any_of(chosen, clashes)) continue;
    chosen.push_back({cell, digit});
    add_fillings(builder, item, constraints, sum, chosen, rest - 1LL * factor * digit);
    chosen.pop_back();
  }
}

/// A short sum lists its fillings, which rules out more than bounds do. Any other is one item,
/// which each cell uses by its digit. A term that is taken away counts down from the top digit
/// instead, as no weight is negative.
void add_sum(Builder& builder, const std::string& name, const Constraints& constraints,
             const Constraints::Sum& sum) {
  constexpr std::size_t longest_listed = 3;
  if (std::vector<Candidate> chosen; sum.terms.size() <= longest_listed)
    return add_fillings(builder, builder.problem().add_primary(name), constraints, sum, chosen,
                        sum.total);
  const int top = builder.shape().size();
  std::map<int, long long> factors;
  for (const auto [cell, factor] : sum.terms) factors[cell] += factor;
  long long total = sum.total;
  for (const auto& [cell, factor] : factors) total -= std::min(factor, 0LL) * (top + 1);
  const auto wanted = static_cast<Weight>(total < 0 ? 1 : total);
  const ItemId item = builder.problem().add_primary(name, {wanted, wanted});
  if (total < 0) return;
  for (const auto& [cell, factor] : factors) {
    for (int digit = 1; digit <= top && factor != 0; ++digit)
      builder.hold(cell, digit,
                   {item, static_cast<Weight>(factor * (factor > 0 ? digit : digit - top - 1))});
  }
}

/// If its sets of digits are listed, an option for each covers the items of those that it leaves
/// out.
void add_group(Builder& builder, const std::string& name, const Constraints& constraints,
               const Constraints::Group& group) {
  const int size = builder.shape().size();
  const auto& sets = group.sets;
  const ItemId first =
      builder.add_digit_items(name, group.cells, sets || constraints.is_house(group));
  if (sets) {
    const ItemId item = builder.problem().add_primary(name);
    for (const Digits digits : *sets) {
      std::vector<WeightedUse> uses{item};
      detail::for_each_digit(digits ^ (only(size + 1) - 1),
                             [&](int digit) { uses.emplace_back(first + digit - 1); });
      builder.add_option(std::move(uses));
    }
  } else if (group.sum && group.rule != nullptr) {
    add_sum(builder, name, constraints, sum_of(group));
  }
}

void add_limit(Builder& builder, const std::string& name, const Constraints::Limit& limit) {
  const ItemId item = builder.problem().add_primary(name);
  detail::for_each_digit(limit.digits, [&](int digit) { builder.hold(limit.cell, digit, item); });
}

/// Each digit of the first cell shares an item with those of the second that cannot go with it.
void add_pair(Builder& builder, const std::string& name, const Constraints::Pair& pair) {
  const int size = builder.shape().size();
  const ItemId first = builder.add_digit_items(name, {&pair.first, 1}, false);
  for (int digit = 1; digit <= size; ++digit) {
    detail::for_each_digit(pair.partners[digit - 1] ^ (only(size + 1) - 1),
                           [&](int other) { builder.hold(pair.second, other, first + digit - 1); });
  }
}

/// An option for each edge. Those on both sides of a layer agree on its node by a color.
void add_line(Builder& builder, const std::string& name, const Constraints::Line& line) {
  Problem& problem = builder.problem();
  const detail::Diagram& diagram = line.diagram;
  ItemId before = 0;
  for (std::size_t place = 0; place < line.cells.size(); ++place) {
    const std::string step = name + '.' + std::to_string(place + 1);
    const ItemId item = problem.add_primary(step);
    const bool is_last = place + 1 == line.cells.size();
    const ItemId after = is_last ? 0 : problem.add_secondary(step + '=');
    for (auto node = diagram.first_node(place); node < diagram.first_node(place + 1); ++node) {
      detail::for_each_digit(diagram.edges(node), [&](int digit) {
        std::vector<WeightedUse> uses{item, builder.digit_in(line.cells[place], digit)};
        if (place > 0) uses.emplace_back(problem.colored(before, std::to_string(node)));
        if (!is_last)
          uses.emplace_back(problem.colored(after, std::to_string(diagram.target(node, digit))));
        builder.add_option(std::move(uses));
      });
    }
    before = after;
  }
}

void add_extension(Builder& builder, const Constraints& constraints) {
  const Problem& extension = constraints.extension;
  Problem& problem = builder.problem();
  const auto first = static_cast<ItemId>(problem.item_count());
  for (ItemId item = 0; item < extension.item_count(); ++item) {
    extension.is_primary(item)
        ? problem.add_primary(extension.name(item), extension.multiplicity(item))
        : problem.add_secondary(extension.name(item));
  }
  const auto moved = [&](Use use) {
    return use.color == 0 ? Use(first + use.item)
                          : problem.colored(first + use.item, extension.color_name(use));
  };
  for (const auto& [candidate, use] : constraints.extension_uses)
    builder.hold(candidate.cell, candidate.digit, moved(use));
  for (OptionId option = 0; option < extension.option_count(); ++option) {
    std::vector<WeightedUse> uses;
    for (const Use use : extension.uses(option))
      uses.emplace_back(moved(use),
                        extension.has_weights() ? extension.weights(option)[uses.size()] : 1);
    builder.add_option(std::move(uses), extension.cost(option));
  }
}

}  // namespace

Problem encode(const Grid& grid, const CostOfDigit& cost_of) {
  Constraints constraints(grid);
  add_implied(constraints, detail::Reading::model);
  Builder builder(grid.shape());
  Names names;
  const auto size = static_cast<std::size_t>(grid.shape().size());
  for (std::size_t i = 0; i < constraints.groups.size(); ++i) {
    const Constraints::Group& group = constraints.groups[i];
    if (group.cells.empty()) continue;
    add_group(
        builder,
        i < 3 * size ? "rcb"[i / size] + std::to_string(i % size + 1) : names.next(group.rule),
        constraints, group);
  }
  for (const auto& limit : constraints.limits) add_limit(builder, names.next(limit.rule), limit);
  for (const auto& pair : constraints.pairs) add_pair(builder, names.next(pair.rule), pair);
  for (const auto& sum : constraints.sums) add_sum(builder, names.next(sum.rule), constraints, sum);
  for (const auto& line : constraints.lines) add_line(builder, names.next(line.rule), line);
  add_extension(builder, constraints);
  return builder.finish(grid, cost_of);
}

}  // namespace dlx::sudoku
