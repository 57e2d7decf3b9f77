#pragma once

#include <dlx/problem.hpp>
#include <dlx/sudoku/grid.hpp>

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace dlx::sudoku {

namespace detail {
struct Constraints;
}

/// What a rule says itself with. Each method throws `Error` if it is given a cell or a digit that
/// the grid does not have, or one cell twice.
class Encoder {
 public:
  struct Term {
    int cell = 0;
    int factor = 1;

    friend auto operator<=>(Term, Term) = default;
  };

  [[nodiscard]] Shape shape() const { return grid_.shape(); }
  /// For a rule that depends on the regions, or on the marks of other rules. It must not depend on
  /// the digits, since grids that share their rules share one model.
  [[nodiscard]] const Grid& grid() const { return grid_; }

  void require_digits(int cell, Digits digits);
  void require_pair(int first, int second, const std::function<bool(int, int)>& allows);
  void require_distinct(std::span<const int> cells, std::optional<int> sum = std::nullopt);
  /// Digits may repeat. There may be 100 terms, with factors whose sizes add up to 1,000.
  void require_sum(std::span<const Term> terms, int total);
  /// Reads the digits of the cells in turn, from the state `start`. `next(state, digit)` gives the
  /// state after that digit, or nothing to refuse it, and `accepts(state)` judges the last state.
  /// A state is any value that `<` can order. There may be `most_states`, over all the cells.
  template <class State, class Next, class Accepts>
  void require_automaton(std::span<const int> cells, State start, Next next, Accepts accepts) {
    std::map<State, int> numbers{{start, 0}};
    std::vector<State> states{std::move(start)};
    const auto next_number = [&](int number, int digit) {
      const std::optional<State> state = next(states[number], digit);
      if (!state) return refused;
      const auto [entry, is_new] = numbers.try_emplace(*state, static_cast<int>(states.size()));
      if (is_new) states.push_back(*state);
      return entry->second;
    };
    require_numbered(cells, next_number, [&](int number) { return accepts(states[number]); });
  }
  static constexpr std::size_t most_states = 60'000;

  /// For what those cannot say: items and options to add to the model. For counts to be right,
  /// each solution must leave just one way to choose among these options.
  Problem& extension();
  /// The option of this digit in this cell holds an item of the extension too.
  void hold(int cell, int digit, Use use);

 private:
  friend detail::Constraints;
  static constexpr int refused = -1;

  Encoder(detail::Constraints& constraints, const Grid& grid, const Rule& rule)
      : constraints_(constraints), grid_(grid), rule_(rule) {}
  /// The states are numbered from 0, which is the start.
  void require_numbered(std::span<const int> cells, const std::function<int(int, int)>& next,
                        const std::function<bool(int)>& accepts);

  detail::Constraints& constraints_;
  const Grid& grid_;
  const Rule& rule_;
};

}  // namespace dlx::sudoku
