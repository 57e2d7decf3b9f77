#pragma once

#include "core/objective.hpp"
#include "core/question/tuning.hpp"
#include "model/task.hpp"

#include <dlx/count.hpp>
#include <dlx/search.hpp>

namespace dlx::detail {

class SearchShelf;

/// What is asked of the covers of a problem.
struct Question {
  enum class Kind {
    find,    ///< One of them.
    list,    ///< Each of them once, for `visit`.
    count,   ///< Their number, up to `limit`.
    best,    ///< The `limit` cheapest by `objective`.
    sample,  ///< `limit` uniform draws, for `visit`.
    tally,   ///< Their number in each bin of `by`.
  };

  const Problem& problem;
  Kind kind = Kind::find;
  /// The forced and forbidden options. It has no fork.
  Task root{};
  std::optional<std::uint64_t> limit{};
  Visitor visit{};
  /// For a ranking: the costs, and what `root` leaves of the problem.
  const Objective* objective = nullptr;
  const Subproblem* left = nullptr;
  /// `never` asks that every cover be visited, in a ranking too.
  Memo memo = Memo::automatic;
  std::uint64_t seed = 0;

  /// Whether a list pauses after each batch of covers, for a caller that pulls them.
  bool is_pulled = false;
  /// For a count of a part: tasks that hold only some of the covers of `root`.
  std::optional<std::vector<Task>> part{};
  /// For a count with a checkpoint: how far earlier runs have come.
  std::optional<Snapshot> saved{};
  /// For a tally. Unless it is by option, a cover's bin is the sum of its options' amounts.
  By by = By::option;
  std::span<const Cost> amounts{};
  /// Null unless searches are kept from one question to the next.
  SearchShelf* shelf = nullptr;
  /// For a ranking: the greatest total that is of interest, and the user's gap and callbacks.
  std::optional<Total> highest{};
  const BestQuery* query = nullptr;
  /// An engine asks it from one of its threads, as one of many. So it gets no threads of its own,
  /// and only the engines that finish a small problem.
  bool is_small = false;
  /// It is a leaf, whose symmetry has been spent.
  bool is_orbital_leaf = false;
  /// What `problem` was before it was presolved, if it was.
  const Problem* given = nullptr;

  /// The same of another problem with the same covers, of which `root` leaves `its_left`.
  [[nodiscard]] Question about(const Problem& other, const Subproblem* its_left) const {
    return {other,   kind,    root,      limit,    visit,           objective,  its_left,
            memo,    seed,    is_pulled, part,     saved,           by,         amounts,
            nullptr, highest, query,     is_small, is_orbital_leaf, &as_given()};
  }
  [[nodiscard]] const Problem& as_given() const { return given != nullptr ? *given : problem; }
  [[nodiscard]] bool has_multiples() const { return saved && !saved->multiples.empty(); }
  /// Tasks that hold exactly the covers asked about.
  [[nodiscard]] std::vector<Task> tasks() const {
    return part ? *part : std::vector<Task>(1, root);
  }
  /// Whether it will take an answer from engines that do not go through the tree in order.
  [[nodiscard]] bool takes_shortcuts() const {
    return memo == Memo::automatic || (memo == Memo::never && kind == Kind::count && limit);
  }
  /// Whether a few covers, from anywhere in the tree, may well be all that it takes.
  [[nodiscard]] bool wants_few(const Context& context) const {
    return kind == Kind::find || kind == Kind::sample ||
           (kind == Kind::count && limit && *limit < context.tuning<CommonTuning>().few_covers);
  }
};

}  // namespace dlx::detail
