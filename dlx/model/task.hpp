#pragma once

#include <dlx/settings.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace dlx::detail {

/// One decision on the way down the search tree, in input numbers.
struct Step {
  enum class Kind : std::uint8_t {
    forced,
    forbidden,
    open,  ///< Forced, and the covers without the option are still to be searched too.
  };

  OptionId option = 0;
  Kind kind = Kind::forced;
  /// The branches that were left, this one included, or 0 if unknown. It serves progress alone.
  std::uint32_t branches = 0;
};

/// The covers that have every forced option and no forbidden one. An open step makes it stand for
/// a second task too: the steps before it, then that option forbidden. So all that a search has
/// left fits in one task as long as the search is deep, where a list of them would be quadratic.
using Task = std::vector<Step>;

/// The task of a whole search. Throws `Error` if the settings do not suit the problem.
Task root_task(const Problem& problem, const Settings& settings);

/// Each of these takes one task without open steps out of `task` and leaves the rest there, or
/// returns nothing if `task` has no open step.
std::optional<Task> split_off_largest(Task& task);
std::optional<Task> split_off_next(Task& task);

/// The share of the search tree under `task`, supposing that sibling branches are equally large.
double share(const Task& task);

}  // namespace dlx::detail
