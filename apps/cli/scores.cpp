#include "cli/scores.hpp"

#include "cli/input.hpp"
#include "cli/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dlx::cli {
namespace {

using scoring::Completions;

std::vector<scoring::Score> scores_of(const Completions& completions) {
  std::vector<scoring::Score> scores;
  for (const auto& completion : completions.best) scores.push_back(completion.score);
  return scores;
}

}  // namespace

Scorers::Scorers(const Arguments& arguments)
    : query_{.goal = arguments.goal, .top = arguments.top} {
  if (arguments.weights.empty()) return;
  Input input(arguments.weights);
  query_.weights = scoring::read_weights(input.stream(), input.name());
  weights_file_ = input.name();
}

bool Scorers::accept(const Arguments& arguments, const Puzzles& puzzles, bool must_be_plain,
                     Report& report) const {
  if (must_be_plain && !puzzles.grids[0].is_plain()) {
    report = invalid_record(arguments,
                            puzzles.place(0) +
                                ": the methods bitmask and rows, and traces, "
                                "know only plain Sudoku; use dlx score without them for a variant");
    return false;
  }
  const int cells = puzzles.grids[0].shape().cells();
  if (query_.weights.empty() || std::ssize(query_.weights) == cells) return true;
  report = invalid_record(
      arguments,
      fmt::format("{}: this grid has {} cells, but {} has {} weights; give one a cell",
                  puzzles.place(0), cells, printable(weights_file_), query_.weights.size()));
  return false;
}

const scoring::Scorer& Scorers::get(scoring::Method method, sudoku::Shape shape) {
  const std::scoped_lock lock(mutex_);
  const std::pair key(method, shape.size());
  if (const auto found = scorers_.find(key); found != scorers_.end()) return found->second;
  scoring::ScoreQuery query = query_;
  query.method = method;
  return scorers_.try_emplace(key, std::move(query), shape).first->second;
}

std::string score_text(const Arguments& arguments, const Result<Completions>& result) {
  if (result.value.best.empty()) return result.status == Status::stopped ? "unknown" : "-1";
  return fmt::format("{}{}", hedge_of(arguments.goal, result.status),
                     fmt::join(scores_of(result.value), " "));
}

JsonObject score_json(const Arguments& arguments, const Result<Completions>& result,
                      std::string_view symbols) {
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
  if (arguments.top > 1) {
    std::vector<std::string> grids;
    grids.reserve(best.size());
    for (const auto& completion : best) grids.push_back(to_line(completion.grid, symbols));
    line.add("grids", grids);
  }
  if (count) line.add("count", std::to_string(*count));
  if (bound) line.add("bound", *bound);
  return line;
}

}  // namespace dlx::cli
