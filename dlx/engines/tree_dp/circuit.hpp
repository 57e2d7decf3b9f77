#pragma once

#include "engines/tree_dp/values/values.hpp"

#include <functional>

namespace dlx::detail::tree_dp {

/// Values under a number, which is the same whenever they are worked out. Their first entries may
/// stand for choices, and any other is the sum of its edges.
struct Node {
  std::size_t id = 0;
  std::shared_ptr<Values> values{};
  std::span<const Choice> choices{};
};

/// Edges that were followed together.
struct Record {
  Node to;
  Node from;
  Node with;
  BudgetedVector<Edge> edges;
  /// Whether no earlier record leads to the same node.
  bool is_first = false;
};

struct Entry {
  Node node;
  std::uint32_t entry = 0;
};

/// Works out the value of all the covers of a subproblem by sums and products, a little at a time.
/// Any method may throw `MemoryBudget::Exhausted`, after which it is of no use.
class Circuit {
 public:
  Circuit() = default;
  Circuit(const Circuit&) = delete;
  Circuit& operator=(const Circuit&) = delete;
  virtual ~Circuit() = default;

  virtual Work step() = 0;
  [[nodiscard]] virtual bool is_done() const = 0;
  /// The work that it may still need.
  [[nodiscard]] virtual double forecast() const = 0;

  // The rest are for when it is done.
  /// Nothing if there is no cover.
  [[nodiscard]] virtual std::optional<Entry> result() const = 0;
  /// Shows all its records, last to first, if it was told to keep them. Throws `Stopped`.
  virtual void rewind(const std::function<void(const Record&)>& visit) = 0;
};

/// What a circuit is asked for.
struct Request {
  const Values& kind;
  unsigned threads = 1;
  /// Whether it will be rewound.
  bool keeps_records = false;
};

}  // namespace dlx::detail::tree_dp
