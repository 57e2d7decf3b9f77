#pragma once

#include "core/question/findings.hpp"
#include "core/question/question.hpp"
#include "engines/bound_race.hpp"
#include "engines/root.hpp"
#include "engines/turn_request.hpp"
#include "run/context.hpp"

#include <memory>
#include <optional>

namespace dlx::detail {

/// One algorithm at work on one question. It tells what it learns to the findings. It reads no
/// clock and knows no other engine, and making it must cost next to nothing.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Is called between turns, when no engine runs.
  [[nodiscard]] virtual TurnRequest request() const = 0;
  /// Goes on where it was, for about `budget` or until the context or the findings say to stop.
  /// Returns the work done; with several threads, that of the busiest. It may throw `Stopped`.
  virtual Work advance(Work budget) = 0;
  /// Its way to the end of a count, if a checkpoint can hold that.
  [[nodiscard]] virtual std::optional<Snapshot> snapshot() const { return std::nullopt; }
};

/// A question that an engine has asked in turn, with its own engines and findings.
class Subsolve {
 public:
  Subsolve() = default;
  Subsolve(const Subsolve&) = delete;
  Subsolve& operator=(const Subsolve&) = delete;
  virtual ~Subsolve() = default;

  /// As for an engine.
  virtual Work advance(Work budget) = 0;
  virtual Findings& findings() = 0;
  /// The shortest of its engines'.
  [[nodiscard]] virtual std::optional<double> forecast() const = 0;
  /// Whether the engine that has answered, or else has that forecast, counts without visiting.
  [[nodiscard]] virtual bool is_dp_ahead() const = 0;
  /// The nearest way to the end of a count.
  [[nodiscard]] virtual Snapshot snapshot() const = 0;
};

/// What an engine is made with. All of it outlives the engine.
struct EngineContext {
  Context& context;
  const Question& question;
  Findings& findings;
  Root& root;
  BoundRace& race;
  const unsigned& threads_of_turn;
  /// Starts on a smaller question, within the same limits.
  std::unique_ptr<Subsolve> (*ask)(Context& context, Question question);

  [[nodiscard]] bool should_pause() const { return findings.ends_turn() || context.should_stop(); }
  /// For this turn. An engine never gets fewer than in its last turn.
  [[nodiscard]] unsigned threads() const { return threads_of_turn; }
  [[nodiscard]] bool wants_few() const { return question.wants_few(context); }
  template <class Values>
  [[nodiscard]] const Values& tuning() const {
    return context.tuning<Values>();
  }
};

/// Gives null if the engine is of no use for this question, though its row in the table admits it.
using MakeEngine = std::unique_ptr<Engine>(const EngineContext& env);

}  // namespace dlx::detail
