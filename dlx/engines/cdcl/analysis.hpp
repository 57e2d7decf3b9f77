#pragma once

#include "core/propagation/trail.hpp"

#include <span>
#include <vector>

namespace dlx::detail {

/// Turns a conflict into a clause that would have avoided it, by resolving back to the first point
/// on its level through which all of it passes (Marques-Silva and Sakallah, 1999).
class Analysis {
 public:
  explicit Analysis(Trail& trail)
      : trail_(trail), marks_(trail.variable_count()), has_level_(trail.variable_count() + 1) {}

  /// Learns from the trail's conflict, goes back to where the clause forces a move, and makes it.
  Work learn();
  /// Those that had a part in the last conflict.
  [[nodiscard]] std::span<const Variable> involved() const { return involved_; }
  /// The last clause, and the decision levels in it.
  [[nodiscard]] const std::vector<Literal>& clause() const { return clause_; }
  [[nodiscard]] std::uint32_t glue() const { return glue_; }

 private:
  enum class Mark : std::uint8_t { none, involved, cause_of_one, implied, not_implied };

  void resolve();
  void name_common_causes();
  bool is_implied(Variable variable, int depth);
  void mark(Variable variable, Mark mark);

  Trail& trail_;
  /// Its first literal is the only one from the level of the conflict.
  std::vector<Literal> clause_;
  std::vector<Variable> involved_;
  std::vector<Mark> marks_;
  std::vector<Variable> marked_;
  std::vector<bool> has_level_;
  std::uint32_t glue_ = 0;
  Work work_ = 0;
};

}  // namespace dlx::detail
