#pragma once

#include "search/search.hpp"
#include "state/undoable_links.hpp"

#include <dlx/count.hpp>
#include <dlx/random.hpp>

namespace dlx::detail {

struct Turn {
  /// How many there were to choose from; 0 at a cover.
  std::size_t branches = 0;
  /// False at a dead end.
  bool alive = true;
};
/// Follows the branch in `links`, and appends its steps to `path`.
Turn take_random_branch(UndoableLinks& links, Random& random, Task& path);

/// Knuth's estimate (Mathematics of Computation, 1975): walk down at random, and let what is found
/// stand for all the branches not taken. A walk here ends as soon as the real search can finish the
/// subtree quickly, which cuts the variance and measures the real time.
class Prober {
 public:
  /// A probe aims to search for about `seconds_a_probe`.
  Prober(const Problem& problem, const Settings& settings, Task task, std::uint64_t seed,
         double seconds_a_probe);

  /// A walk that comes to stand for `most_weight` nodes ends there, as if at a cover.
  void probe(long double most_weight);
  [[nodiscard]] Estimate estimate() const;
  /// Whether one probe saw the whole task.
  [[nodiscard]] bool is_exact() const { return is_exact_; }
  [[nodiscard]] std::uint64_t nodes() const { return search_.done().nodes + steps_; }

 private:
  /// Welford's running mean and variance.
  struct Mean {
    void add(long double sample, std::uint64_t count);
    [[nodiscard]] long double error(std::uint64_t count) const;
    long double value = 0;
    long double squares = 0;
  };

  bool search_below(const Task& path, long double weight);
  void record(long double covers, long double seconds);

  Task task_;
  UndoableLinks links_;
  Search search_;
  Random random_;
  double seconds_a_probe_;
  Mean covers_;
  Mean seconds_;
  std::uint64_t probes_ = 0;
  std::uint64_t steps_ = 0;
  bool is_exact_ = false;
  bool has_only_first_walk_ = true;
};

}  // namespace dlx::detail
