#pragma once

#include "engines/consistency/probing.hpp"
#include "run/pool.hpp"

#include <functional>

namespace dlx::detail {

/// Backtracking that keeps every node consistent. It takes an option, and later goes on without it.
/// The steps of its tasks name columns of the incidence.
class ConsistentSearch : public Worker {
 public:
  /// Returns whether the search may go on.
  using Found = std::function<bool(const Cover&)>;

  /// The probing must be done, and have left a root.
  ConsistentSearch(Context& context, const Probing& probing, Found found);

  void start(const Task& task) override;
  Stage advance(std::uint64_t nodes, Work work) override;
  [[nodiscard]] Task remainder() const override { return path_; }
  [[nodiscard]] Tally done() const override { return {nodes_, covers_, work_ + domains_.work()}; }

 private:
  bool branch(Impacts::Choice choice);
  bool next_branch();
  [[nodiscard]] Cover cover() const;

  const Probing& probing_;
  float memory_;
  Found found_;
  Domains domains_;
  Impacts impacts_;
  /// The node before each fork of the path, and then the one at hand.
  std::vector<Domains::Node> nodes_on_path_;
  std::size_t depth_ = 0;
  Task path_;
  bool is_at_node_ = false;
  std::uint64_t nodes_ = 0;
  std::uint64_t covers_ = 0;
  Work work_ = 0;
};

}  // namespace dlx::detail
