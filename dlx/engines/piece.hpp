#pragma once

#include "engines/engine.hpp"

namespace dlx::detail {

/// A subproblem as a problem of its own, which an engine asks about in turn. Options and
/// totals go in and come out in the terms of the whole.
class Piece {
 public:
  /// As in a question.
  struct Terms {
    Question::Kind kind = Question::Kind::find;
    std::optional<std::uint64_t> limit{};
    std::optional<Total> highest{};
    bool is_small = false;
    bool is_orbital_leaf = false;
  };
  struct Ranked {
    Total total = 0;
    Cover cover;
  };

  /// What `part` has taken is left out. Its options must be in ascending order.
  Piece(const EngineContext& env, const Subproblem& part);
  Piece(const Piece&) = delete;
  Piece& operator=(const Piece&) = delete;

  void ask(const Terms& terms);
  /// Frees its engines and findings.
  void drop_question() { subsolve_.reset(); }
  /// As for an engine. The first includes the work of setting up.
  Work advance(Work budget);
  [[nodiscard]] Findings& findings() { return subsolve_->findings(); }

  /// The cover of a `find`, or the cheapest of a ranking so far, in ascending order.
  [[nodiscard]] std::optional<Cover> best_cover();
  /// No cover costs less.
  [[nodiscard]] Total bound();
  /// The best first. It leaves none.
  std::vector<Ranked> take_ranking();

 private:
  [[nodiscard]] Cover in_whole(Cover cover) const;

  EngineContext env_;
  std::vector<OptionId> options_;
  Problem problem_;
  std::optional<Subproblem> left_;
  std::optional<Objective> objective_;
  std::unique_ptr<Subsolve> subsolve_;
  Work unpaid_ = 0;
};

}  // namespace dlx::detail
