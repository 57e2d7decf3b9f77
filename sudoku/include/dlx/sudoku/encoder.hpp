#pragma once

#include <dlx/problem.hpp>
#include <dlx/sudoku/grid.hpp>

#include <functional>
#include <optional>
#include <span>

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

  [[nodiscard]] Shape shape() const;

  void require_digits(int cell, Digits digits);
  void require_pair(int first, int second, const std::function<bool(int, int)>& allows);
  void require_distinct(std::span<const int> cells, std::optional<int> sum = std::nullopt);
  /// Digits may repeat. There may be 100 terms, with factors whose sizes add up to 1,000.
  void require_sum(std::span<const Term> terms, int total);

  /// For what those cannot say: items and options to add to the model. For counts to be right,
  /// each solution must leave just one way to choose among these options.
  Problem& extension();
  /// The option of this digit in this cell holds an item of the extension too.
  void hold(int cell, int digit, Use use);

 private:
  friend detail::Constraints;
  Encoder(detail::Constraints& constraints, const Rule& rule)
      : constraints_(constraints), rule_(rule) {}

  detail::Constraints& constraints_;
  const Rule& rule_;
};

}  // namespace dlx::sudoku
