#pragma once

#include "engines/branch_and_cut/node.hpp"

#include <array>

namespace dlx::detail::branch_and_cut {

/// Chooses the column to branch on, by what each side is likely to gain. Until a column's gains are
/// known, both sides are probed (Achterberg, Koch and Martin, 2005).
class Branching {
 public:
  struct Choice {
    Index column = 0;
    double value = 0;
    /// By `Pseudocosts::Side`.
    std::array<double, 2> gains{};

    [[nodiscard]] double score() const;
  };
  enum class Step {
    probed,
    /// A probe has closed one side, and the node is fixed to the other.
    fixed,
    chosen,
  };

  Branching(Bench& bench, Pseudocosts pseudocosts)
      : bench_(bench), pseudocosts_(std::move(pseudocosts)), trial_(bench) {}

  /// The node must be open, and stay as it is until a choice is made.
  void start(const Node& node);
  Step step(const Node& node);
  [[nodiscard]] const Choice& choice() const { return best_; }

  /// Tells it what one side of a choice has gained.
  void learn(const Choice& choice, Pseudocosts::Side side, double gain);
  [[nodiscard]] const Pseudocosts& pseudocosts() const { return pseudocosts_; }

 private:
  [[nodiscard]] bool should_probe(Index column) const;

  Bench& bench_;
  Pseudocosts pseudocosts_;
  Node trial_;
  /// The most promising is last.
  std::vector<Choice> candidates_;
  Choice best_;
  double best_score_ = 0;
  std::size_t probes_since_best_ = 0;
  Work probing_ = 0;
  Work start_ = bench_.work();
};

}  // namespace dlx::detail::branch_and_cut
