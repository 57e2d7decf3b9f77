#pragma once

#include "engines/findings.hpp"
#include "engines/question.hpp"
#include "engines/root.hpp"
#include "run/context.hpp"

#include <limits>
#include <memory>
#include <optional>

namespace dlx::detail {

/// What an engine tells the scheduler before each turn.
struct Outlook {
  enum class State {
    ready,
    waiting,  ///< It has nothing to do until others have found more.
    reserve,  ///< It runs only when no other is ready.
    retired,  ///< It has nothing more to add, and is destroyed.
  };
  static constexpr double any_stake = std::numeric_limits<double>::infinity();

  State state = State::ready;
  /// The least work that its next turn can use.
  Work set_up = 0;
  /// The work that it needs to reach the answer, if it can tell.
  std::optional<double> forecast{};
  /// If it cannot, or not well: the share of the best forecast that is worth betting on it, and the
  /// least work that such a bet takes.
  double stake = 0;
  Work need = 0;
  /// Its weight for as long as that bet lasts.
  double weight = 1;
  /// It gets this weight whatever the forecasts say. The winner's is 1.
  double least_weight = 0;
  /// In a ranking: the floor that it has proved by itself, if it raises that step by step.
  std::optional<Total> floor{};
  /// If it only finds better covers: its weight where no floor is likely to reach them.
  double weight_without_proof = 0;
  /// After the opening it has the turns to itself, and holds off simplifying. This must end soon.
  bool goes_first = false;
};

/// One algorithm at work on one question. It tells what it learns to the findings. It reads no
/// clock and knows no other engine, and making it must cost next to nothing.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  [[nodiscard]] virtual Outlook outlook() const = 0;
  /// Goes on where it was, for about `budget` or until the context or the findings say to stop.
  /// Returns the work done; with several threads, that of the busiest. It may throw `Stopped`.
  virtual Work advance(Work budget) = 0;
  /// Its way to the end of a count, if a checkpoint can hold that.
  [[nodiscard]] virtual std::optional<Snapshot> snapshot() const { return std::nullopt; }
};

/// A question under way, with its own engines and findings.
class Inquiry {
 public:
  Inquiry() = default;
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;
  virtual ~Inquiry() = default;

  /// As for an engine.
  virtual Work advance(Work budget) = 0;
  virtual Findings& findings() = 0;
  /// The least of its engines'.
  [[nodiscard]] virtual std::optional<double> forecast() const = 0;
  /// Whether the engine that has answered, or else has that forecast, merges partial covers.
  [[nodiscard]] virtual bool is_memo_ahead() const = 0;
  /// The nearest way to the end of a count.
  [[nodiscard]] virtual Snapshot snapshot() const = 0;
};

/// What an engine is made with. All of it outlives the engine.
struct Brief {
  Context& context;
  const Question& question;
  Findings& findings;
  Root& root;
  /// Hands a smaller question back to the scheduler, within the same limits.
  std::unique_ptr<Inquiry> (*ask)(Context& context, Question question);

  [[nodiscard]] bool should_pause() const { return findings.ends_turn() || context.should_stop(); }
  [[nodiscard]] unsigned threads() const { return question.is_errand ? 1 : context.threads(); }
  [[nodiscard]] const Tuning& tuning() const { return context.tuning(); }
};

/// Gives null if the engine does not suit the question.
using MakeEngine = std::unique_ptr<Engine>(const Brief& brief);

}  // namespace dlx::detail
