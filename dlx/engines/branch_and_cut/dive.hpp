#pragma once

#include "engines/branch_and_cut/node.hpp"

namespace dlx::detail::branch_and_cut {

/// Looks for a good cover under an open node, by taking what the relaxation has most of, again and
/// again. Where that closes the node, it goes one step back.
class Dive {
 public:
  Dive(Domain& domain, const Node& start)
      : domain_(domain), first_level_(domain.open_level()), node_(start), before_(start) {}

  /// False once it is over, with the domain as it was.
  bool advance(Work end_of_work);

 private:
  bool descend();

  Domain& domain_;
  std::size_t first_level_;
  Node node_;
  /// The node before the last step, and the first column that this took.
  Node before_;
  std::optional<Index> taken_;
};

}  // namespace dlx::detail::branch_and_cut
