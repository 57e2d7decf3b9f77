#include "engines/branch_and_cut/separation/separation.hpp"

#include <boost/dynamic_bitset.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include <functional>
#include <numeric>

namespace dlx::detail::branch_and_cut {
namespace {

/// Each row is an equation in the columns and its own slack, all of them whole numbers. Measured
/// from its nearer bound, each has a small *distance*. A sum of equations with an odd right side is
/// a cut if the distances of the unknowns with odd factors add up to less than 1.
class OddSetSearch {
 public:
  OddSetSearch(Bench& bench, const Residual& residual, const Sparse& support)
      : tick_(bench.env.context),
        tuning_(bench.tuning()),
        program_(bench.program),
        domain_(bench.domain),
        work_(bench.work()),
        values_(program_.column_count()),
        sides_(program_.row_count()),
        is_near_(program_.row_count()),
        places_(program_.row_count(), no_index) {
    const std::vector<double> sums = row_sums(program_, support);
    for (Index row = 0; row < program_.row_count(); ++row) {
      const auto [least, most] = residual.left(row);
      const double below = sums[row] - static_cast<double>(least);
      const double above = static_cast<double>(most) - sums[row];
      const bool is_upper = !residual.binds_below(row) ||
                            (residual.binds_above(row) && above < below) || least == most;
      sides_[row] =
          is_upper ? Side{1, most, above, most % 2 != 0} : Side{-1, -least, below, least % 2 != 0};
      is_near_[row] = residual.binds(row) && sides_[row].slack < farthest();
    }
    for (const Entry entry : support) {
      values_[entry.index] = entry.value;
      if (is_fractional(entry)) fractions_.push_back(entry.index);
      if (entry.value <= 0.5) continue;
      for (const auto [row, factor] : program_.column(entry.index))
        sides_[row].is_odd = sides_[row].is_odd != (factor % 2 != 0);
    }
    sum_.resize(program_.column_count());
  }

  std::vector<Cut> run() {
    const Lists<Index> parts = linked_fractions();
    std::vector<Cut> cuts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (parts[part].empty() || !load(parts[part])) continue;
      eliminate();
      for (const std::vector<Index>& rows : best_sums()) {
        if (std::optional<Cut> cut = halved(rows)) cuts.push_back(std::move(*cut));
      }
    }
    return cuts;
  }

 private:
  using Bits = boost::dynamic_bitset<std::uint64_t>;
  /// The side of a row that is nearer, as `sign * terms <= limit`.
  struct Side {
    int sign = 0;
    std::int64_t limit = 0;
    double slack = 0;
    bool is_odd = false;
  };

  [[nodiscard]] double farthest() const { return 1 - 2 * tuning_.least_violation; }
  void spend(std::size_t steps) {
    work_ += steps;
    tick_(steps / 4);
  }

  /// The fractional columns, in sets that share no row that is near. Some sets are empty.
  Lists<Index> linked_fractions() {
    boost::disjoint_sets_with_storage<> sets(fractions_.size());
    std::vector<Index> first_in_row(program_.row_count(), no_index);
    for (Index place = 0; place < fractions_.size(); ++place) {
      for (const Term term : program_.column(fractions_[place])) {
        Index& first = first_in_row[term.index] = std::min(first_in_row[term.index], place);
        if (is_near_[term.index]) sets.union_set(first, place);
      }
      spend(20 + 8 * program_.column(fractions_[place]).size());
    }
    return Lists<Index>::gather(fractions_.size(), [&](auto add) {
      for (std::size_t place = 0; place < fractions_.size(); ++place)
        add(sets.find_set(place), fractions_[place]);
    });
  }

  /// The unknowns are the slacks of the rows, and then the columns. The last bit is the right side.
  bool load(std::span<const Index> columns) {
    rows_.clear();
    distances_.clear();
    for (const Index column : columns) {
      for (const Term term : program_.column(column)) {
        if (!is_near_[term.index] || places_[term.index] != no_index) continue;
        places_[term.index] = static_cast<Index>(rows_.size());
        rows_.push_back(term.index);
        distances_.push_back(std::max(sides_[term.index].slack, 0.0));
      }
    }
    if (rows_.size() > tuning_.most_rows_to_eliminate) return false;
    equations_.assign(rows_.size(), Bits(rows_.size() + columns.size() + 1));
    for (const Index column : columns) {
      for (const auto [row, factor] : program_.column(column)) {
        if (is_near_[row] && factor % 2 != 0) equations_[places_[row]].set(distances_.size());
      }
      distances_.push_back(std::min(values_[column], 1 - values_[column]));
    }
    for (std::size_t place = 0; place < rows_.size(); ++place)
      equations_[place].set(place).set(distances_.size(), sides_[rows_[place]].is_odd);
    return true;
  }

  /// The farthest unknowns go first, so each is left in one equation only.
  void eliminate() {
    std::vector<Index> order(distances_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](Index i) { return distances_[i]; });
    std::vector<bool> is_used(equations_.size());
    std::vector<std::size_t> lengths(equations_.size(), 1);
    std::vector<Index> holders;
    for (const Index unknown : order) {
      if (distances_[unknown] < whole_tolerance) break;
      holders.clear();
      Index pivot = no_index;
      for (Index i = 0; i < equations_.size(); ++i) {
        if (!equations_[i][unknown]) continue;
        holders.push_back(i);
        if (!is_used[i] && (pivot == no_index || lengths[i] < lengths[pivot])) pivot = i;
      }
      spend(2 * equations_.size());
      if (pivot == no_index) continue;
      is_used[pivot] = true;
      for (const Index i : holders) {
        if (i == pivot) continue;
        equations_[i] ^= equations_[pivot];
        lengths[i] += lengths[pivot] / 2 + 1;
      }
      spend(holders.size() * (4 + equations_[pivot].num_blocks() / 2));
    }
  }

  /// The sets of rows that make cuts. Fewer rows make a sparser cut.
  std::vector<std::vector<Index>> best_sums() {
    std::vector<std::vector<Index>> sums;
    for (const Bits& equation : equations_) {
      if (!equation[distances_.size()]) continue;
      double distance = 0;
      std::vector<Index> rows;
      for (auto i = equation.find_first(); i < distances_.size(); i = equation.find_next(i)) {
        distance += distances_[i];
        if (i < rows_.size()) rows.push_back(rows_[i]);
        spend(8);
      }
      if (distance < farthest()) sums.push_back(std::move(rows));
    }
    std::ranges::stable_sort(sums, {}, &std::vector<Index>::size);
    sums.resize(std::min(sums.size(), tuning_.odd_sets_a_part));
    return sums;
  }

  /// It is valid for any rows. A factor that is odd is made even with a bound of its column.
  std::optional<Cut> halved(std::span<const Index> rows) {
    std::int64_t limit = 0;
    for (const Index row : rows) {
      sum_.add(program_.row(row), sides_[row].sign);  // Exact, as the sums are small.
      limit += sides_[row].limit;
      spend(6 * program_.row(row).size());
    }
    Cut cut;
    for (const auto [column, value] : sum_.drain()) {
      if (!domain_.is_free(column)) continue;
      auto factor = static_cast<std::int64_t>(value);
      if (factor % 2 != 0 && values_[column] > 0.5) {
        ++factor;
        ++limit;
      }
      factor >>= 1;
      if (std::abs(factor) > largest_cut_factor) return std::nullopt;
      if (factor != 0) cut.terms.push_back({column, static_cast<std::int32_t>(factor)});
    }
    cut.most = limit >> 1;
    return cut;
  }

  Ticker tick_;
  const BranchAndCutTuning& tuning_;
  const Program& program_;
  const Domain& domain_;
  Work& work_;
  std::vector<double> values_;
  std::vector<Index> fractions_;
  std::vector<Side> sides_;
  std::vector<bool> is_near_;
  Scatter<double> sum_;

  /// Of one part: its rows, and by row the place among them.
  std::vector<Index> rows_;
  std::vector<Index> places_;
  std::vector<double> distances_;
  std::vector<Bits> equations_;
};

}  // namespace

std::vector<Cut> odd_set_cuts(Bench& bench, const Residual& residual, const Sparse& support) {
  return OddSetSearch(bench, residual, support).run();
}

}  // namespace dlx::detail::branch_and_cut
