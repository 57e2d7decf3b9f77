#pragma once

#include "engines/cuts/node.hpp"
#include "engines/gains.hpp"

#include <array>

namespace dlx::detail::cuts {

/// Chooses the column to branch on, by what each side is likely to gain. Until a column's gains are
/// known, both sides are probed (Achterberg, Koch and Martin, 2005).
class Branching {
 public:
  struct Choice {
    Index column = 0;
    double value = 0;
    /// By `Gains::Side`.
    std::array<double, 2> gains{};

    [[nodiscard]] double score() const;
  };
  enum class Step {
    probed,
    /// A probe has closed one side, and the node is fixed to the other.
    fixed,
    chosen,
  };

  Branching(Bench& bench, Gains gains) : bench_(bench), gains_(std::move(gains)), trial_(bench) {}

  /// The node must be open, and stay as it is until a choice is made.
  void start(const Node& node);
  Step step(Node& node);
  [[nodiscard]] const Choice& choice() const { return best_; }

  /// Tells it what one side of a choice has gained.
  void learn(const Choice& choice, Gains::Side side, double gain);
  [[nodiscard]] const Gains& gains() const { return gains_; }

 private:
  [[nodiscard]] bool should_probe(Index column) const;

  Bench& bench_;
  Gains gains_;
  Node trial_;
  /// The most promising is last.
  std::vector<Choice> candidates_;
  Choice best_;
  double best_score_ = 0;
  std::size_t probes_since_best_ = 0;
  Work probing_ = 0;
  Work start_ = bench_.work();
};

}  // namespace dlx::detail::cuts
