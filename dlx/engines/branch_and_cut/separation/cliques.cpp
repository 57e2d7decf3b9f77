#include "engines/branch_and_cut/separation/separation.hpp"

#include <functional>

namespace dlx::detail::branch_and_cut {
namespace {

class CliqueSearch {
 public:
  CliqueSearch(Bench& bench, const Residual& residual, const Sparse& support)
      : tick_(bench.env.context),
        tuning_(bench.tuning()),
        program_(bench.program),
        domain_(bench.domain),
        work_(bench.work()),
        values_(program_.column_count()),
        is_exclusive_(program_.row_count()),
        row_marks_(program_.row_count(), no_index),
        column_marks_(program_.column_count()) {
    for (Index row = 0; row < program_.row_count(); ++row)
      is_exclusive_[row] = !program_.is_cut(row) && residual.is_exclusive(row);
    for (const Entry entry : support) {
      if (is_fractional(entry)) fractions_.push_back(entry);
      values_[entry.index] = entry.value;
    }
    std::ranges::stable_sort(fractions_, std::greater<>(), &Entry::value);
    fractions_by_row_ = Lists<Term>::gather(program_.row_count(), [&](auto add) {
      for (const Entry entry : fractions_) {
        for (const auto [row, factor] : program_.column(entry.index))
          add(row, {entry.index, factor});
      }
    });
  }

  std::vector<Cut> run() {
    std::vector<Cut> cuts;
    std::vector<bool> is_in_cut(program_.column_count());
    for (const auto [seed, value] : fractions_) {
      if (is_in_cut[seed]) continue;
      clique_ = {seed};
      best_.clear();
      heaviest_ = 1 + tuning_.least_violation;
      tries_left_ = tuning_.tries_a_clique;
      grow(value, rivals(seed, [&](Index row) { return fractions_by_row_[row]; }));
      if (best_.empty()) continue;
      for (const Index column : best_) is_in_cut[column] = true;
      cuts.push_back(lifted(best_));
    }
    return cuts;
  }

 private:
  [[nodiscard]] bool excludes(Term term) const {
    return term.factor > 0 && is_exclusive_[term.index];
  }
  void spend(std::size_t steps) {
    work_ += 3 * steps;
    tick_(steps);
  }

  /// The free columns that `column` excludes, the greatest values first.
  template <class TermsOf>
  std::vector<Index> rivals(Index column, TermsOf terms_of) {
    std::vector<Index> found;
    column_marks_[column] = ++mark_;
    for (const Term term : program_.column(column)) {
      if (!excludes(term)) continue;
      spend(terms_of(term.index).size());
      for (const auto [other, factor] : terms_of(term.index)) {
        if (factor <= 0 || column_marks_[other] == mark_ || !domain_.is_free(other)) continue;
        column_marks_[other] = mark_;
        found.push_back(other);
      }
    }
    const auto zeros =
        std::stable_partition(found.begin(), found.end(), [&](Index c) { return values_[c] > 0; });
    std::ranges::stable_sort(found.begin(), zeros, std::greater<>(),
                             [&](Index c) { return values_[c]; });
    return found;
  }

  /// Those of `columns` that `column` excludes.
  std::vector<Index> rivals_among(std::span<const Index> columns, Index column) {
    for (const Term term : program_.column(column)) {
      if (excludes(term)) row_marks_[term.index] = column;
    }
    const auto is_shared = [&](Term term) {
      return term.factor > 0 && row_marks_[term.index] == column;
    };
    std::vector<Index> found;
    for (const Index other : columns) {
      spend(program_.column(other).size());
      if (other != column && std::ranges::any_of(program_.column(other), is_shared))
        found.push_back(other);
    }
    for (const Term term : program_.column(column)) row_marks_[term.index] = no_index;
    return found;
  }

  void grow(double weight, std::span<const Index> candidates) {
    if (weight > heaviest_) {
      heaviest_ = weight;
      best_ = clique_;
    }
    double within_reach = weight;
    for (const Index column : candidates) within_reach += values_[column];
    for (; !candidates.empty() && within_reach > heaviest_ && tries_left_ > 0;) {
      --tries_left_;
      const Index column = candidates.front();
      candidates = candidates.subspan(1);
      clique_.push_back(column);
      grow(weight + values_[column], rivals_among(candidates, column));
      clique_.pop_back();
      within_reach -= values_[column];
    }
  }

  Cut lifted(std::vector<Index> clique) {
    std::vector<Index> others = rivals(clique.back(), [&](Index row) { return program_.row(row); });
    for (std::size_t next = 0; !others.empty(); ++next) {
      if (next == clique.size()) {
        others.resize(std::min(others.size(), tuning_.most_lifted));
        clique.push_back(others.front());
      }
      others = rivals_among(others, clique[next]);
    }
    std::ranges::sort(clique);
    Cut cut{{}, 1};
    for (const Index column : clique) cut.terms.push_back({column, 1});
    return cut;
  }

  Ticker tick_;
  const BranchAndCutTuning& tuning_;
  const Program& program_;
  const Domain& domain_;
  Work& work_;
  std::vector<double> values_;
  std::vector<bool> is_exclusive_;
  Sparse fractions_;
  Lists<Term> fractions_by_row_;
  std::vector<Index> row_marks_;
  std::vector<Index> column_marks_;
  Index mark_ = 0;

  /// Of the search from one seed.
  std::vector<Index> clique_;
  std::vector<Index> best_;
  double heaviest_ = 0;
  std::uint32_t tries_left_ = 0;
};

}  // namespace

std::vector<Cut> clique_cuts(Bench& bench, const Residual& residual, const Sparse& support) {
  return CliqueSearch(bench, residual, support).run();
}

}  // namespace dlx::detail::branch_and_cut
