#pragma once

#include "core/question/findings.hpp"
#include "engines/turn_request.hpp"

#include <list>
#include <optional>
#include <vector>

namespace dlx::detail {

/// How the dual bound that one engine has proved by itself has risen with its work.
class BoundHistory {
 public:
  void record(Work more_work, std::optional<Total> bound);

  [[nodiscard]] Work spent() const { return spent_; }
  [[nodiscard]] std::optional<Total> bound() const {
    return marks_.empty() ? std::nullopt : std::optional(marks_.back().bound);
  }
  /// The work at which it first got above `bound`.
  [[nodiscard]] std::optional<Work> work_to_pass(Total bound) const;
  /// How many more times its work must double to pass `limit`, if each doubling gains as the last
  /// two have. A search tree keeps to that fairly well. 0 if it is too soon to tell.
  [[nodiscard]] double doublings_to_pass(Total limit) const;

 private:
  struct Mark {
    Work spent = 0;
    Total bound = 0;
  };

  Work spent_ = 0;
  std::vector<Mark> marks_;
};

/// An engine that raises a dual bound cannot forecast its end, so such engines are compared with
/// each other instead. Each writes its own history in its turn, and they are read between turns.
class BoundRace {
 public:
  BoundRace(const Context& context, const Findings& findings)
      : context_(context), findings_(findings) {}

  BoundHistory& enter() { return histories_.emplace_back(); }

  /// Lowers the priority of an engine whose bound another has passed with less work, and the budget
  /// of one whose bound rises too slowly to reach the best cover.
  [[nodiscard]] TurnRequest handicap(const BoundHistory& history, TurnRequest request) const;
  /// From 0 to 1, that the leading bound will reach the best cover.
  [[nodiscard]] double chance_of_proof() const;
  /// Nears 1 the longer no engine has had any bound, and is 0 once one has.
  [[nodiscard]] double lateness() const;

 private:
  [[nodiscard]] double chance_of(const BoundHistory& history) const;
  [[nodiscard]] double pace_of(const BoundHistory& history) const;

  const Context& context_;
  const Findings& findings_;
  std::list<BoundHistory> histories_;
};

}  // namespace dlx::detail
