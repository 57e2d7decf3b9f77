#pragma once

#include "core/search/search.hpp"
#include "core/undoable_links.hpp"

#include <dlx/count.hpp>
#include <dlx/random.hpp>

namespace dlx::detail {

/// Knuth's estimate (Mathematics of Computation, 1975): walk down at random, and let what is found
/// stand for all the branches not taken. A walk here ends as soon as the real search can finish the
/// subtree quickly, which cuts the variance and measures the real work.
class Prober {
 public:
  /// A probe aims to search for about `work_a_probe`.
  Prober(Context& context, const Problem& problem, Task task, std::uint64_t seed,
         double work_a_probe);

  /// A walk that comes to stand for `most_multiple` nodes ends there, as if at a cover.
  void probe(long double most_multiple);
  [[nodiscard]] Estimate estimate(double seconds_a_work) const;
  /// Whether one probe saw the whole task.
  [[nodiscard]] bool is_exact() const { return is_exact_; }
  [[nodiscard]] Work work() const { return search_.done().work + links_.work(); }

 private:
  /// Welford's running mean and variance.
  struct Mean {
    void add(long double sample, std::uint64_t count);
    [[nodiscard]] long double error(std::uint64_t count) const;
    long double value = 0;
    long double squares = 0;
  };

  bool search_below(const Task& path, long double multiple);
  void record(long double covers, long double work);

  Context& context_;
  Task task_;
  UndoableLinks links_;
  Search search_;
  Random random_;
  double work_a_probe_;
  Mean covers_;
  Mean work_;
  std::uint64_t probes_ = 0;
  bool is_exact_ = false;
  bool has_only_first_walk_ = true;
};

}  // namespace dlx::detail
