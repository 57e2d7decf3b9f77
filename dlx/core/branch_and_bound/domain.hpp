#pragma once

#include "core/propagation/trail.hpp"
#include "core/question/findings.hpp"

namespace dlx::detail {

/// One thread's node in a search for the cheapest covers: the variables that are fixed. All of it
/// is exact. It offers the covers that it comes upon.
class Domain {
 public:
  Domain(Context& context, const Incidence& incidence, Findings& findings)
      : trail_(context, incidence), findings_(findings) {}

  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] bool is_free(Variable variable) const { return trail_.is_free(variable); }
  [[nodiscard]] bool is_one(Variable variable) const { return trail_.is_true(affirmed(variable)); }
  /// The greatest total that is of interest: one that could win a place, and is within the aim.
  [[nodiscard]] Total limit() const { return std::min(aim, findings_.limit()); }

  /// What is fixed from now on can be undone by going back to the level that this returns.
  std::size_t open_level() { return trail_.open_level() - 1; }
  void undo_to(std::size_t level) { trail_.undo_to(level); }
  /// Does nothing unless the variable is free.
  void fix(Literal literal) {
    if (is_free(variable_of(literal))) trail_.assume(literal);
  }
  /// Fixes all that follows. False if that leaves nothing to search: no cover, or one that it has
  /// offered.
  bool settle();
  [[nodiscard]] bool is_cover() const { return is_cover_; }
  /// What `fix` has done on the last level.
  [[nodiscard]] std::vector<Literal> fixings();

  Total aim = Total{1} << 120;
  /// All that its thread has done.
  Work work = 0;

 private:
  Trail trail_;
  Findings& findings_;
  bool is_cover_ = false;
  Work work_of_trail_ = 0;
};

}  // namespace dlx::detail
