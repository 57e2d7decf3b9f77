#pragma once

#include "core/branch_and_bound/domain.hpp"
#include "core/branch_and_bound/pseudocosts.hpp"

#include <any>
#include <memory>
#include <optional>

namespace dlx::detail {

/// How a node is split in two.
struct Split {
  /// A free variable, and about how much of it the node's relaxation takes.
  Variable variable = 0;
  double value = 0;
  /// No cover of the node costs less; and about the same, before it was rounded up.
  Total bound = 0;
  double estimate = 0;
  /// What the bounder needs to take up one side later, such as a basis or prices.
  std::any start{};
};

/// A node that has been split: what it has fixed since the one above it. It never changes.
struct Fork {
  Fork(std::shared_ptr<const Fork> its_above, std::vector<Literal> its_fixings)
      : above(std::move(its_above)),
        level(above ? above->level + 1 : 1),
        fixings(std::move(its_fixings)) {}
  Fork(const Fork&) = delete;
  Fork& operator=(const Fork&) = delete;
  /// By a loop, as a chain can be too long for the stack.
  ~Fork() {
    while (above.use_count() == 1) above = std::shared_ptr(above->above);
  }

  std::shared_ptr<const Fork> above;
  std::size_t level;
  std::vector<Literal> fixings;
};

/// A node that is yet to be bounded: one side of a split. The root has no side.
struct Branch {
  std::shared_ptr<const Fork> fork;
  std::shared_ptr<const Split> split;
  std::optional<Pseudocosts::Side> side{};
};

/// One thread's way to bound the nodes of a tree, and to choose where to split them.
class Bounder {
 public:
  enum class Verdict {
    paused,
    /// It has no cover within the limit that has not been offered. Only a proof says so.
    closed,
    /// Its domain is settled, and it must be split.
    open,
  };

  Bounder() = default;
  Bounder(const Bounder&) = delete;
  Bounder& operator=(const Bounder&) = delete;
  virtual ~Bounder() = default;

  virtual Domain& domain() = 0;
  /// The domain is at the branch, and is not yet settled. If `has_jumped`, the bounder's last node
  /// was not the one that was split.
  virtual void begin(const Branch& branch, bool has_jumped) = 0;
  /// One step on that node. It may fix more. Before a verdict it closes any level that it has
  /// opened.
  virtual Verdict advance(Work end_of_work) = 0;
  virtual Split split() = 0;
};

}  // namespace dlx::detail
