#pragma once

#include <dlx/big_count.hpp>
#include <dlx/settings.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace dlx::detail {

/// One decision on the way down the search tree, in input numbers.
struct Step {
  enum class Kind : std::uint8_t {
    forced,
    forbidden,
    open,      ///< Forced, and the covers without the option are still to be searched too.
    deferred,  ///< Forbidden, and the covers with the option are still to be searched too.
  };

  OptionId option = 0;
  Kind kind = Kind::forced;
  /// The branches that were left, this one included, or 0 if unknown. It serves progress alone.
  std::uint32_t branches = 0;

  [[nodiscard]] bool takes() const { return kind == Kind::forced || kind == Kind::open; }
  [[nodiscard]] bool is_fork() const { return kind == Kind::open || kind == Kind::deferred; }
  /// Each side of a fork as a plain step.
  [[nodiscard]] Step this_side() const {
    return {option, takes() ? Kind::forced : Kind::forbidden, branches};
  }
  [[nodiscard]] Step other_side() const {
    return {option, takes() ? Kind::forbidden : Kind::forced, branches};
  }
};

/// The covers that have every forced option and no forbidden one. A fork makes it stand for a
/// second task too: the steps before it, then its other side. So all that a search has left fits
/// in one task as long as the search is deep, where a list of them would be quadratic.
using Task = std::vector<Step>;

/// A count under way: the covers counted, and tasks that hold exactly the others.
struct Snapshot {
  BigCount covers;
  std::vector<Task> open;
  /// By task, how many times its covers count, if it stands for its mirror images too. Or none.
  std::vector<BigCount> multiples{};
};

/// The task of a whole search. Throws `Error` if the settings do not suit the problem.
Task root_task(const Problem& problem, const Settings& settings);

std::size_t fork_count(const Task& task);
/// The place of the first fork, or else the task's length.
std::size_t first_fork(const Task& task);

/// Each of these takes one task without forks out of `task` and leaves the rest there, or returns
/// nothing if `task` has no fork.
std::optional<Task> split_off_largest(Task& task);
std::optional<Task> split_off_next(Task& task);

/// Parts of the search tree, supposing that sibling branches are equally large.
struct Share {
  double whole = 0;
  /// Under the last step alone.
  double innermost = 0;

  Share& operator+=(Share other) {
    return *this = {whole + other.whole, innermost + other.innermost};
  }
};
Share share(const Task& task);
double total_share(std::span<const Task> tasks);

}  // namespace dlx::detail
