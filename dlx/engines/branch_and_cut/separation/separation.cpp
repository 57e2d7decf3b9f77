#include "engines/branch_and_cut/separation/separation.hpp"

#include "engines/branch_and_cut/tuning.hpp"

#include <functional>

namespace dlx::detail::branch_and_cut {
namespace {

struct Candidate {
  Cut cut;
  /// Its factors on the support, as a vector of length 1.
  Sparse direction;
  /// How far the solution lies beyond it.
  double depth = 0;
};

Candidate rated(Cut cut, const Scatter<double>& values) {
  Sparse direction;
  double violation = -static_cast<double>(cut.most);
  double square = 0;
  for (const auto [column, factor] : cut.terms) {
    if (values[column] == 0) continue;
    direction.push_back({column, static_cast<double>(factor)});
    violation += factor * values[column];
    square += factor * factor;
  }
  const double length = std::sqrt(std::max(square, 1.0));
  for (Entry& entry : direction) entry.value /= length;
  return {std::move(cut), std::move(direction), violation / length};
}

}  // namespace

// Each cut slows every later step of the simplex. So the deepest go first, none that is much like
// another, and only up to a share of the terms that there are.
std::vector<Cut> separate(Bench& bench, const Residual& residual, const Sparse& support) {
  const BranchAndCutTuning& tuning = bench.tuning();
  Context& context = bench.env.context;
  Scatter<double> scatter;
  scatter.resize(bench.program.column_count());
  scatter.add(support, 1);

  std::vector<Candidate> candidates;
  for (const auto find : {clique_cuts, odd_set_cuts, cover_cuts}) {
    for (Cut& cut : find(bench, residual, support)) {
      context.note(find == clique_cuts ? "clique" : find == cover_cuts ? "cover cut" : "odd set");
      bench.work() += 4 * cut.terms.size();
      candidates.push_back(rated(std::move(cut), scatter));
    }
  }
  std::ranges::stable_sort(candidates, std::greater<>(), &Candidate::depth);
  scatter.drain();

  double terms_left = tuning.terms_a_round * static_cast<double>(residual.free_terms());
  std::vector<Cut> cuts;
  std::vector<Sparse> directions;
  for (auto& [cut, direction, depth] : candidates) {
    if (depth < tuning.least_depth || terms_left <= 0) break;
    scatter.add(direction, 1);
    const std::size_t compared = std::min(directions.size(), tuning.cuts_compared);
    const bool is_new =
        std::ranges::none_of(std::span(directions).last(compared), [&](auto& other) {
          bench.work() += 5 + other.size();
          return scatter.dot(other) > tuning.most_overlap;
        });
    scatter.drain();
    if (!is_new) continue;
    terms_left -= static_cast<double>(cut.terms.size());
    cuts.push_back(std::move(cut));
    directions.push_back(std::move(direction));
  }
  return cuts;
}

}  // namespace dlx::detail::branch_and_cut
