#pragma once

#include "engines/engine.hpp"
#include "solver/shares.hpp"

#include <functional>
#include <vector>

namespace dlx::detail {

/// Gives turns to engines by their requests alone. Its course depends on work and not on the clock
/// or the limits, so a run that is cut short is the start of a longer one.
class Scheduler {
 public:
  /// Is called with an engine's place as its turn ends, on the thread that ran it.
  using AfterTurn = std::function<void(std::size_t place)>;

  Scheduler(const Context& context, unsigned threads, AfterTurn after_turn);

  /// The first that is ready takes the first turn. If it `goes_side_by_side`, it has one thread
  /// and runs beside others of that kind, until it is clearly winning.
  void add(std::unique_ptr<Engine> engine, bool goes_side_by_side = false);

  /// Asks each engine for its request, and destroys those that retire. It comes before each turn.
  void poll();
  [[nodiscard]] bool has_urgent() const { return urgent().has_value(); }
  /// Returns the work of the turn, which is about `most` at most. Nothing if no engine can run.
  std::optional<Work> take_turn(Work most);

  [[nodiscard]] Work spent() const { return spent_; }
  [[nodiscard]] const unsigned& threads_of_turn() const { return threads_of_turn_; }
  /// Both are by place. An engine that has retired is null.
  [[nodiscard]] const std::vector<Standing>& standings() const { return standings_; }
  [[nodiscard]] const Engine* engine(std::size_t place) const { return seats_[place].engine.get(); }

 private:
  struct Seat {
    std::unique_ptr<Engine> engine;
    bool goes_side_by_side = false;
  };

  [[nodiscard]] std::optional<std::size_t> urgent() const;
  [[nodiscard]] std::optional<std::size_t> next_in_turn() const;
  [[nodiscard]] std::vector<std::size_t> with_rivals(std::size_t place, Work budget) const;
  void cap_credits();
  Work run(std::size_t place, Work budget);
  Work advance(std::size_t place, Work budget);

  const SchedulerTuning& tuning_;
  const ThreadTuning& thread_tuning_;
  unsigned threads_;
  unsigned threads_of_turn_;
  AfterTurn after_turn_;
  std::vector<Seat> seats_;
  std::vector<Standing> standings_;
  Work spent_ = 0;
};

}  // namespace dlx::detail
