#pragma once

#include "engines/tree_dp/plan/network.hpp"
#include "engines/tree_dp/plan/plan.hpp"
#include "engines/tree_dp/tuning.hpp"

namespace dlx::detail::tree_dp {

/// Looks for a narrow decomposition, for as long as that is cheap beside running the best so far.
/// Its course is the same on every platform.
class Planner {
 public:
  /// No move may be forced in `subproblem`. `forks` are as for `Path`, and must be distinct options
  /// of it.
  Planner(Context& context, const Problem& problem, const Subproblem& subproblem,
          const Values& kind, Task forks);

  /// Makes one attempt.
  Work step();
  [[nodiscard]] bool is_done() const;
  /// Whether it has tried each shape once.
  [[nodiscard]] bool has_looked_around() const { return is_done() || trees_tried_ >= 3; }
  /// The best so far. It lasts as long as the planner, once that is done.
  [[nodiscard]] const std::optional<Plan>& plan() const { return plan_; }
  /// The most work that it can take.
  [[nodiscard]] double bound() const;

  /// By option, from 0 to 1: how near it is to the root of a tree decomposition, however wide.
  std::vector<float> heights(Work& work);

 private:
  Work try_path();
  Work try_tree(double most);
  Work consider(Outline outline, std::string_view shape);
  const Network& network(bool by_owner, Work& work);

  Context& context_;
  const TreeDpTuning& tuning_;
  const Problem& problem_;
  const Subproblem& subproblem_;
  Task forks_;
  Units units_;
  /// What planning a path takes.
  Work work_of_path_;
  std::array<std::optional<Network>, 2> networks_;
  std::optional<Plan> plan_;
  bool has_tried_path_ = false;
  std::uint64_t trees_tried_ = 0;
  /// Of the eliminations that came to an end, the one with the lowest bound.
  double tree_bound_;
  bool is_by_owner_ = true;
  std::uint64_t tree_seed_ = 0;
  Work spent_ = 0;
};

}  // namespace dlx::detail::tree_dp
