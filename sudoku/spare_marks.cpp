// A mark can go if no solution of the puzzle without it breaks any constraint that went with it.
#include "trials.hpp"

#include <dlx/sudoku/draft.hpp>

#include <cstdlib>

namespace dlx::sudoku {
namespace {

using detail::Constraints;

/// A rule that holds just where a constraint does not.
using Breach = std::function<void(Encoder&)>;

Breach breach_of(const Constraints::Limit& limit) {
  return [limit](Encoder& encoder) { encoder.require_digits(limit.cell, ~limit.digits); };
}

Breach breach_of(const Constraints::Pair& pair) {
  return [pair](Encoder& encoder) {
    encoder.require_pair(pair.first, pair.second,
                         [&](int a, int b) { return (pair.partners[a - 1] & only(b)) == 0; });
  };
}

/// The state is the terms read and what they leave of the total, until the rest cannot make that.
Breach breach_of(const Constraints::Sum& sum) {
  return [sum](Encoder& encoder) {
    std::vector<Encoder::Term> terms = sum.terms;
    std::ranges::stable_sort(terms, std::greater{},
                             [](Encoder::Term term) { return std::abs(term.factor); });
    std::vector<int> cells(terms.size());
    std::vector<std::pair<long long, long long>> reach(terms.size() + 1);
    for (std::size_t i = terms.size(); i-- > 0;) {
      const auto [low, high] =
          std::minmax({terms[i].factor, terms[i].factor * encoder.shape().size()});
      reach[i] = {reach[i + 1].first + low, reach[i + 1].second + high};
      cells[i] = terms[i].cell;
    }
    using State = std::optional<std::pair<std::size_t, long long>>;
    const auto next = [&](State state, int digit) -> std::optional<State> {
      if (!state) return std::optional<State>(std::in_place);
      const std::size_t read = state->first + 1;
      const long long left = state->second - 1LL * terms[read - 1].factor * digit;
      const bool is_in_reach = reach[read].first <= left && left <= reach[read].second;
      return std::optional<State>(std::in_place, is_in_reach ? State({read, left}) : std::nullopt);
    };
    encoder.require_automaton(cells, State({0, sum.total}), next,
                              [](State state) { return !state; });
  };
}

Breach breach_of(const Constraints::Line& line) {
  return [line](Encoder& encoder) {
    constexpr int astray = -1;
    const auto next = [&](int state, int digit) {
      const auto node = static_cast<detail::Diagram::Node>(state);
      return state == astray || (line.diagram.edges(node) & only(digit)) == 0
                 ? astray
                 : line.diagram.target(node, digit);
    };
    encoder.require_automaton(line.cells, 0, next, [](int state) { return state == astray; });
  };
}

std::vector<Breach> breaches_of(const Rule& rule, const Constraints& with,
                                const Constraints& without) {
  std::vector<Breach> breaches;
  const auto add_own = [&](const auto& constraints) {
    for (const auto& constraint : constraints) {
      if (constraint.rule == &rule) breaches.push_back(breach_of(constraint));
    }
  };
  add_own(with.limits);
  add_own(with.sums);
  add_own(with.lines);
  // A mark may also change what another rule asks of a pair.
  for (const Constraints::Pair& pair : with.pairs) {
    const auto is_same = [&](const Constraints::Pair& other) {
      return other.first == pair.first && other.second == pair.second &&
             other.partners == pair.partners;
    };
    if (std::ranges::none_of(without.pairs, is_same)) breaches.push_back(breach_of(pair));
  }
  for (const Constraints::Group& group : with.groups) {
    if (group.rule == &rule && group.sum) breaches.push_back(breach_of(sum_of(group)));
  }
  for (int first = 0; first < with.shape.cells(); ++first) {
    for (int second = 0; second < first; ++second) {
      if (with.peers[first][second] && !without.peers[first][second])
        breaches.emplace_back(
            [=](Encoder& encoder) { encoder.require_pair(first, second, std::equal_to{}); });
    }
  }
  return breaches;
}

bool has_same_extension(const Constraints& a, const Constraints& b) {
  return a.extension.item_count() == b.extension.item_count() &&
         a.extension.option_count() == b.extension.option_count() &&
         a.extension_uses.size() == b.extension_uses.size();
}

}  // namespace

Result<std::optional<std::vector<std::size_t>>> spare_marks(const Grid& puzzle,
                                                            const Settings& settings) {
  using Places = std::vector<std::size_t>;
  detail::Trials trials(settings);
  const std::optional<Grid> solution = trials.solve({&puzzle, 1}).front();
  if (!solution) return trials.result<Places>(std::nullopt);
  const Constraints with(puzzle);
  Places spare;
  for (std::size_t place = 0; place < puzzle.rules().size() && !trials.should_stop(); ++place) {
    const Rule& rule = puzzle.rules()[place];
    if (rule.cells.empty()) continue;
    Grid rest = puzzle;
    rest.remove_rule(place);
    const Constraints without(rest);
    const auto is_possible = [&](const Breach& breach) {
      Grid breaking = rest;
      breaking.add_rule({"breach", breach});
      return trials.has_solution(breaking).value_or(true);
    };
    if (!has_same_extension(with, without) ||
        std::ranges::any_of(breaches_of(rule, with, without), is_possible))
      continue;
    Grid solved = *solution;
    solved.share_rules_of(rest);
    if (trials.has_solution(solved) == true || trials.has_solution(rest) == true)
      spare.push_back(place);
  }
  return trials.result<Places>(std::move(spare));
}

}  // namespace dlx::sudoku
