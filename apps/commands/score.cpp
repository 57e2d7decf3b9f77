// The commands for target Sudoku.
#include "cli/console.hpp"
#include "cli/grid_batch.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/results.hpp"
#include "cli/signals.hpp"
#include "commands/commands.hpp"
#include "draw/grid_picture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>
#include <mutex>
#include <set>

namespace dlx::cli {
namespace {

using scoring::Completions;
using scoring::Method;

/// A scorer for each method and size that is asked for, made once.
class Scorers {
 public:
  explicit Scorers(const Arguments& arguments)
      : query_{.goal = arguments.reverse_goal ? Goal::minimize : Goal::maximize,
               .top = arguments.top} {
    if (arguments.weights.empty()) return;
    Input input(arguments.weights);
    query_.weights = scoring::read_weights(input.stream(), input.name());
    weights_file_ = input.name();
  }

  /// Reports the grid as invalid if the weights are for another size.
  bool accept(const Arguments& arguments, const Puzzles& puzzles, Report& report) const {
    const int cells = puzzles.grids[0].shape().cells();
    if (query_.weights.empty() || std::ssize(query_.weights) == cells) return true;
    report = invalid_record(
        arguments,
        fmt::format("{}: this grid has {} cells, but {} has {} weights; give one a cell",
                    puzzles.place(0), cells, printable(weights_file_), query_.weights.size()));
    return false;
  }

  const scoring::Scorer& get(Method method, sudoku::Shape shape) {
    const std::scoped_lock lock(mutex_);
    const std::pair key(method, shape.size());
    if (const auto found = scorers_.find(key); found != scorers_.end()) return found->second;
    scoring::ScoreQuery query = query_;
    query.method = method;
    return scorers_.try_emplace(key, std::move(query), shape).first->second;
  }

 private:
  scoring::ScoreQuery query_;
  std::string weights_file_;
  std::mutex mutex_;
  std::map<std::pair<Method, int>, scoring::Scorer> scorers_;
};

std::vector<scoring::Score> scores_of(const Completions& completions) {
  std::vector<scoring::Score> scores;
  for (const auto& completion : completions.best) scores.push_back(completion.score);
  return scores;
}

std::string score_text(const Arguments& arguments, const Result<Completions>& result) {
  const bool stopped = result.status == Status::stopped;
  if (result.value.best.empty()) return stopped ? "unknown" : "-1";
  const std::string_view hedge = !stopped ? "" : arguments.reverse_goal ? "at most " : "at least ";
  return fmt::format("{}{}", hedge, fmt::join(scores_of(result.value), " "));
}

JsonObject score_json(const Result<Completions>& result, std::string_view symbols) {
  const auto& [best, count, bound] = result.value;
  JsonObject line = json_with_status(to_string(result.status));
  if (best.empty()) {
    std::optional<scoring::Score> score;
    if (result.status != Status::stopped) score = -1;
    line.add("score", score).add("grid", nullptr);
  } else {
    line.add("score", best.front().score).add("grid", to_line(best.front().grid, symbols));
  }
  line.add("scores", scores_of(result.value));
  if (count) line.add("count", std::to_string(*count));
  if (bound) line.add("bound", *bound);
  return line;
}

void score_one(const Arguments& arguments, const Puzzles& puzzles,
               const Result<Completions>& result, Report& report) {
  const std::string text = score_text(arguments, result);
  report.output = arguments.json ? score_json(result, puzzles.symbols[0]).line() : text + '\n';
  const auto& [best, count, bound] = result.value;
  const draw::GridPicture picture{
      puzzles.grids[0], best.empty() ? puzzles.grids[0] : best.front().grid, puzzles.symbols[0],
      true,
      best.empty() && result.status != Status::stopped ? "no completion"
                                                       : "score " + text.substr(0, 40)};
  add_pictures(arguments, picture, report);
  if (best.empty()) puzzles.explain_no_solution(0, sudoku::Rules::standard, report);
  if (result.status == Status::stopped && bound)
    report.errors +=
        complaint(fmt::format("{}: stopped; the bound is {}", puzzles.place(0), *bound));
  report.errors += stats_line(arguments, result.statistics,
                              count ? fmt::format("completions={}", *count) : "method=bound");
  report.nodes = result.statistics.nodes;
  report.exit = exit_for(result.status);
}

void compare_one(const Arguments& arguments, Scorers& scorers, const Puzzles& puzzles,
                 const Settings& settings, Report& report) {
  constexpr std::array<std::pair<Method, std::string_view>, 4> methods{
      {{Method::dlx, "dlx"},
       {Method::bitmask, "bitmask"},
       {Method::rows, "rows"},
       {Method::bound, "bound"}}};
  if (!arguments.json)
    report.output = fmt::format("{}\n  {:<8} {:>10} {:>14} {:>10}\n", puzzles.place(0), "method",
                                "answer", "nodes", "seconds");
  std::set<std::string> answers;
  for (const auto& [method, name] : methods) {
    const auto result =
        scorers.get(method, puzzles.grids[0].shape()).best(puzzles.grids[0], settings);
    const std::uint64_t nodes = result.statistics.nodes;
    const double seconds = result.statistics.seconds;
    const std::string answer = result.status == Status::stopped
                                   ? "stopped"
                                   : *answers.insert(score_text(arguments, result)).first;
    report.output += arguments.json ? score_json(result, puzzles.symbols[0])
                                          .add("method", std::string(name))
                                          .add("place", puzzles.place(0))
                                          .add("nodes", nodes)
                                          .add("seconds", seconds)
                                          .line()
                                    : fmt::format("  {:<8} {:>10} {:>14} {:>10.6f}\n", name, answer,
                                                  nodes, seconds);
    report.errors += stats_line(arguments, result.statistics, fmt::format("method={}", name));
  }
  if (answers.contains("-1")) puzzles.explain_no_solution(0, sudoku::Rules::standard, report);
  if (answers.size() > 1) {
    report.errors +=
        complaint(puzzles.place(0) + ": the methods disagree; please report this grid as a bug");
    report.worsen(Exit::no_solution);
  }
  if (interrupted()) report.worsen(Exit::stopped);
}

std::size_t one_grid(sudoku::Shape /*shape*/) { return 1; }

}  // namespace

Exit run_score(const Arguments& arguments) {
  Scorers scorers(arguments);
  const auto answer = [&](const Puzzles& puzzles, const Settings& settings, Report& report) {
    if (!scorers.accept(arguments, puzzles, report)) return;
    score_one(
        arguments, puzzles,
        scorers.get(arguments.method, puzzles.grids[0].shape()).best(puzzles.grids[0], settings),
        report);
  };
  return run_grid_batch(arguments, {one_grid, answer});
}

Exit run_compare(const Arguments& arguments) {
  Scorers scorers(arguments);
  // The threads go to each method in turn, not to several grids, or the times would mean little.
  Arguments one_at_a_time = arguments;
  one_at_a_time.settings.threads = 1;
  const auto answer = [&](const Puzzles& puzzles, Settings settings, Report& report) {
    settings.threads = arguments.settings.threads;
    if (scorers.accept(arguments, puzzles, report))
      compare_one(arguments, scorers, puzzles, settings, report);
  };
  return run_grid_batch(one_at_a_time, {one_grid, answer});
}

}  // namespace dlx::cli
