#pragma once

#include "core/links.hpp"

#include <vector>

namespace dlx::detail {

/// Dancing links for a search that decides about any option it likes, and goes back to a mark.
class UndoableLinks {
 public:
  explicit UndoableLinks(Context& context) : context_(context), tick_(context) {}

  void load(const Problem& problem, const Subproblem& subproblem);
  /// Loads what `task` leaves, and propagates. False if that shows there is no cover.
  bool load(const Problem& problem, std::span<const Step> task);
  void describe(Subproblem& subproblem) const;

  /// The option must be live.
  void take(OptionId option);
  void exclude(OptionId option);
  /// Makes every forced move. False at a dead end.
  bool propagate();

  /// The ways on from a node where no move is forced. They share no cover and miss none.
  struct Branches {
    std::vector<OptionId> options;
    /// One more than the options if a last branch takes none of them; 0 at a cover.
    std::size_t count = 0;
    /// Whether taking one of the options rules out the others. If not, a branch must forbid those
    /// before its own.
    bool exclusive = true;

    /// Appends the steps of one branch.
    void append(std::size_t branch, Task& task) const;
  };
  Branches branches();
  /// Makes the moves of `steps`, whose options must be live, and propagates.
  bool follow(std::span<const Step> steps);

  [[nodiscard]] const std::vector<OptionId>& taken() const { return taken_; }
  [[nodiscard]] const Links& links() const { return links_; }
  [[nodiscard]] std::size_t live_options() const { return links_.live_options(); }
  [[nodiscard]] std::size_t mark() const { return moves_.size(); }
  void undo_to(std::size_t mark);
  [[nodiscard]] Work work() const { return links_.work(); }

 private:
  struct Move {
    enum class Kind : std::uint8_t { take, exclude, close_item };
    Kind kind;
    Links::Node node;
  };

  void take_at(Links::Node node);

  Context& context_;
  Ticker tick_;
  Links links_;
  std::vector<Move> moves_;
  std::vector<OptionId> taken_;
};

}  // namespace dlx::detail
