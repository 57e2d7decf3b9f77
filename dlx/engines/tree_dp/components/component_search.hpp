#pragma once

#include "engines/tree_dp/circuit.hpp"
#include "engines/tree_dp/components/descent.hpp"

namespace dlx::detail::tree_dp {

/// For a subproblem with no narrow decomposition: a search whose forced moves break it into
/// components, each worked out once. It counts as it goes, and any other value comes from its edges
/// at the end.
class ComponentSearch : public Circuit {
 public:
  /// It first branches where `heights`, by option, are greatest.
  ComponentSearch(Context& context, const Problem& problem, const Subproblem& subproblem,
                  const Request& request, std::span<const float> heights);

  Work step() override;
  [[nodiscard]] bool is_done() const override { return descents_.empty(); }
  [[nodiscard]] double forecast() const override;
  [[nodiscard]] std::optional<Entry> result() const override { return result_; }
  void rewind(const std::function<void(const Record&)>& visit) override { visit(record_.value()); }

  /// The covers of the richest component so far, for each unit of work.
  [[nodiscard]] double yield() const;

 private:
  Work conclude(const Outcome& outcome);

  Context& context_;
  const Values& kind_;
  std::span<const OptionId> options_;
  Incidence incidence_;
  /// By column.
  std::vector<float> heights_;
  std::optional<Cache> cache_;
  std::optional<Wiring> wiring_;
  std::vector<std::unique_ptr<Descent>> descents_;
  Work spent_ = 0;
  std::vector<Choice> choices_;
  std::optional<Record> record_;
  std::optional<Entry> result_;
};

}  // namespace dlx::detail::tree_dp
