#include "digit_search/digit_search.hpp"

#include <algorithm>
#include <cstdlib>

namespace dlx::sudoku::detail {
namespace {

/// Each constraint starts with the weight of so many dead ends, which its cells share.
constexpr float first_weight = 40;
/// A dead end counts once for the cell of the guess, and so often for the check that met it.
constexpr float weight_of_check = 3;
constexpr float growth = 1.001F;
/// Restarts only guard against a long stay under an early wrong guess, so they are few. Nodes
/// with lines take far longer.
constexpr std::uint64_t first_restart = 30'000;
constexpr std::uint64_t first_restart_with_lines = 1000;
constexpr std::uint64_t restart_factor = 5;

std::vector<float> first_weights_of(const Constraints& constraints) {
  std::vector<float> weights(constraints.shape.cells(), 1);
  const auto share = [&](std::span<const int> cells, float weight) {
    for (const int cell : cells) weights[cell] += weight / static_cast<float>(cells.size());
  };
  for (const Constraints::Group& group : constraints.groups)
    share(group.cells, group.sets ? first_weight : 0);
  for (const Constraints::Line& line : constraints.lines) share(line.cells, first_weight);
  for (const Constraints::Pair& pair : constraints.pairs)
    share(std::array{pair.first, pair.second}, first_weight / 2);
  for (const Constraints::Sum& sum : constraints.sums) {
    for (const auto [cell, factor] : sum.terms)
      weights[cell] += first_weight * static_cast<float>(std::abs(factor)) /
                       static_cast<float>(sum.terms.size());
  }
  return weights;
}

/// `std::popcount` is a call, unless the build is for newer processors only.
int count_of(Digits digits) {
  digits -= digits >> 1 & 0x55555555;
  digits = (digits & 0x33333333) + (digits >> 2 & 0x33333333);
  return static_cast<int>(((digits + (digits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

}  // namespace

DigitSearch::DigitSearch(Constraints constraints)
    : propagator_(std::move(constraints)),
      cells_(propagator_.constraints().shape.cells()),
      levels_(cells_),
      first_weights_(first_weights_of(propagator_.constraints())) {}

void DigitSearch::start(const Grid& puzzle) {
  nodes_ = 0;
  work_before_ = propagator_.work();
  guesses_.clear();
  share_ = 1;
  next_restart_ =
      propagator_.constraints().lines.empty() ? first_restart : first_restart_with_lines;
  weights_ = first_weights_;
  bump_ = 1;
  for (std::size_t cell = 0; cell < cells_; ++cell)
    levels_[cell] = puzzle.candidates(static_cast<int>(cell));
  is_alive_ = propagator_.narrow_all(level(0));
}

DigitSearch::Stage DigitSearch::advance(std::uint64_t most_nodes) {
  for (; is_alive_ || !guesses_.empty(); ++nodes_) {
    if (nodes_ >= most_nodes) return Stage::paused;
    if (!is_alive_) {
      take_back();
    } else if (const std::optional<Candidate> candidate = choose()) {
      guess(*candidate);
    } else {
      is_alive_ = false;
      next_restart_.reset();
      return Stage::at_solution;
    }
  }
  return Stage::done;
}

void DigitSearch::guess(Candidate candidate) {
  const double share = share_ / count_of(level(guesses_.size())[candidate.cell]);
  guesses_.push_back({candidate, share_ - share});
  share_ = share;
  levels_.resize(std::max(levels_.size(), (guesses_.size() + 1) * cells_));
  std::ranges::copy(level(guesses_.size() - 1), level(guesses_.size()).begin());
  is_alive_ = narrow(candidate.cell, only(candidate.digit));
}

void DigitSearch::take_back() {
  if (next_restart_ && nodes_ >= *next_restart_) {
    *next_restart_ *= restart_factor;
    guesses_.clear();
    share_ = 1;
    is_alive_ = true;
    return;
  }
  const auto [tried, other_share] = guesses_.back();
  guesses_.pop_back();
  share_ = other_share;
  is_alive_ = narrow(tried.cell, ~only(tried.digit));
}

std::optional<Candidate> DigitSearch::choose() {
  const std::span<const Digits> cells = level(guesses_.size());
  std::size_t best = 0;
  float best_score = 0;
  for (std::size_t cell = 0; cell < cells_; ++cell) {
    const int count = count_of(cells[cell]);
    const float score = (weights_[cell] + bump_ / 100) * (count > 1 ? 1.0F : 0.0F) /
                        static_cast<float>(2 * count - 1);
    best = score > best_score ? cell : best;
    best_score = std::max(best_score, score);
  }
  if (best_score == 0) return std::nullopt;
  return Candidate{static_cast<int>(best), lowest(cells[best])};
}

bool DigitSearch::narrow(int cell, Digits kept) {
  if (propagator_.narrow(level(guesses_.size()), cell, kept)) return true;
  const std::span<const int> culprits = propagator_.culprits();
  for (const int culprit : culprits)
    weights_[culprit] += weight_of_check * bump_ / static_cast<float>(culprits.size());
  weights_[cell] += bump_;
  constexpr float greatest_bump = 1e20F;
  if ((bump_ *= growth) > greatest_bump) {
    for (float& weight : weights_) weight = std::max(weight / bump_, 1 / greatest_bump);
    bump_ = 1;
  }
  return false;
}

void DigitSearch::fill(Grid& grid) const {
  for (std::size_t cell = 0; cell < cells_; ++cell)
    grid.set_candidates(static_cast<int>(cell), levels_[guesses_.size() * cells_ + cell]);
}

double DigitSearch::fraction() const {
  double left = is_alive_ ? share_ : 0;
  for (const Guess& open : guesses_) left += open.other_share;
  return std::clamp(1 - left, 0.0, 1.0);
}

}  // namespace dlx::sudoku::detail
