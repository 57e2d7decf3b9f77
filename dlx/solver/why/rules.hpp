#pragma once

#include "model/task.hpp"
#include "run/context.hpp"

#include <dlx/why.hpp>

#include <vector>

namespace dlx::detail {

/// All that a cover must satisfy, as numbered *rules*: first the items, then that an option is in
/// the cover, then that it is not. It knows which of them are still part of a conflict.
class Rules {
 public:
  using Rule = std::size_t;
  enum class Role : std::uint8_t { spared, doubtful, needed };

  /// Without `blames_items`, all items count as needed.
  Rules(const Problem& problem, const Task& root, bool blames_items);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] Rule forcing(OptionId option) const { return problem_.item_count() + option; }
  [[nodiscard]] Rule forbidding(OptionId option) const {
    return forcing(option) + problem_.option_count();
  }
  Role& role(Rule rule) { return roles_[rule]; }
  [[nodiscard]] bool holds(Rule rule) const { return roles_[rule] != Role::spared; }
  [[nodiscard]] std::vector<Rule> doubtful() const;

  /// The rules that hold, as a task and the problem that it is about, in the same numbers. There is
  /// no problem if it would be the given one.
  [[nodiscard]] Task task() const;
  [[nodiscard]] std::optional<Problem> loosened(Context& context) const;
  [[nodiscard]] Conflict conflict() const;

 private:
  const Problem& problem_;
  bool blames_items_;
  std::vector<Role> roles_;
};

}  // namespace dlx::detail
