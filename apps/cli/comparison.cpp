#include "cli/comparison.hpp"

#include "draw/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace dlx::cli {
namespace {

/// Runs are repeated until they add up to this.
constexpr double seconds_to_time = 0.02;
/// Quick runs are timed together, as a browser's clock ticks only every tenth of this.
constexpr double seconds_a_batch = 0.001;
/// Depth first and watched, a search can be this many times slower.
constexpr double slowness_of_watching = 30;

bool is_stopped(const ComparisonRow& row) { return row.trial.status == Status::stopped; }

}  // namespace

void StepCounts::see(const SearchStep& step) {
  covers += step.kind == SearchStep::Kind::cover ? 1 : 0;
  dead_ends += step.kind == SearchStep::Kind::dead_end ? 1 : 0;
  if (step.kind != SearchStep::Kind::guess && step.kind != SearchStep::Kind::forced_move) return;
  ++(step.kind == SearchStep::Kind::guess ? guesses : forced_moves);
  if (step.depth >= nodes_by_depth.size()) nodes_by_depth.resize(step.depth + 1);
  ++nodes_by_depth[step.depth];
}

StepCounts& StepCounts::operator+=(const StepCounts& other) {
  covers += other.covers;
  guesses += other.guesses;
  forced_moves += other.forced_moves;
  dead_ends += other.dead_ends;
  nodes_by_depth.resize(std::max(nodes_by_depth.size(), other.nodes_by_depth.size()));
  for (std::size_t depth = 0; depth < other.nodes_by_depth.size(); ++depth)
    nodes_by_depth[depth] += other.nodes_by_depth[depth];
  return *this;
}

ComparisonRow measure(const Contestant& contestant, const Settings& settings) {
  ComparisonRow row{contestant.name, contestant.about, {}};
  for (double spent = 0; spent < seconds_to_time && !is_stopped(row);) {
    const auto began = std::chrono::steady_clock::now();
    double seconds = 0;
    int runs = 0;
    for (; seconds < seconds_a_batch && !is_stopped(row); ++runs) {
      Trial trial = contestant.run(settings);
      if (spent > 0 && trial.status == Status::stopped) return row;
      row.trial = std::move(trial);
      seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    }
    row.seconds = spent == 0 ? seconds / runs : std::min(row.seconds, seconds / runs);
    spent += seconds;
  }
  if (is_stopped(row) || row.trial.statistics.memoized) return row;
  StepCounts steps;
  Settings watched = settings;
  watched.on_step = [&steps](const SearchStep& step) { steps.see(step); };
  watched.node_limit.reset();
  watched.time_limit = 1 + slowness_of_watching * row.seconds;
  if (contestant.run(watched).status != Status::stopped) row.steps = std::move(steps);
  return row;
}

std::string Comparison::add(const std::string& place, const std::vector<ComparisonRow>& rows,
                            bool as_json) {
  if (added_++ == 0) totals_ = rows;
  for (std::size_t i = 0; i < rows.size() && added_ > 1; ++i) {
    ComparisonRow& total = totals_.at(i);
    total.seconds += rows[i].seconds;
    if (is_stopped(rows[i])) total.trial.status = Status::stopped;
    total.trial.answer = "-";
    if (!rows[i].steps) total.steps.reset();
    if (total.steps) *total.steps += *rows[i].steps;
  }
  return as_json ? json(place, rows) : table(place, rows);
}

std::string Comparison::totals() const {
  return added_ > 1 ? table(fmt::format("total of {}", added_), totals_) : "";
}

std::vector<draw::Figure> Comparison::charts() const {
  std::vector<draw::Series> methods;
  methods.reserve(totals_.size());
  for (const ComparisonRow& row : totals_)
    methods.push_back(
        {row.name, row.seconds, is_stopped(row), row.steps.value_or(StepCounts{}).nodes_by_depth});
  if (methods.empty()) return {};
  return {draw::time_chart(methods), draw::depth_chart(methods)};
}

std::optional<double> Comparison::ratio(const ComparisonRow& row,
                                        const std::vector<ComparisonRow>& rows) const {
  const ComparisonRow& baseline = *std::ranges::find(rows, baseline_, &ComparisonRow::name);
  if (is_stopped(row) || is_stopped(baseline)) return std::nullopt;
  return row.seconds / baseline.seconds;
}

std::string Comparison::table(const std::string& heading,
                              const std::vector<ComparisonRow>& rows) const {
  const auto line = [](const auto&... cells) {
    return fmt::format("  {:<8} {:>10} {:>14} {:>10} {:>10} {:>11} {:>10} {:>11} {:>10}  {}\n",
                       cells...);
  };
  std::string text = heading + '\n' +
                     line("method", "answer", "nodes", "seconds", fmt::format("vs {}", baseline_),
                          covers_, "guesses", "forced", "dead ends", "what it is");
  for (const ComparisonRow& row : rows) {
    const StepCounts steps = row.steps.value_or(StepCounts{});
    const auto count = [&](std::uint64_t number) {
      return row.steps ? std::to_string(number) : "-";
    };
    const auto times = ratio(row, rows);
    const std::string times_text = !times         ? "-"
                                   : *times < 0.1 ? fmt::format("{:.2g}x", *times)
                                                  : fmt::format("{:.2f}x", *times);
    text +=
        line(row.name, is_stopped(row) ? "stopped" : row.trial.answer, count(steps.nodes()),
             fmt::format("{:.6f}", row.seconds), times_text, count(steps.covers),
             count(steps.guesses), count(steps.forced_moves), count(steps.dead_ends), row.about);
  }
  return text;
}

std::string Comparison::json(const std::string& place,
                             const std::vector<ComparisonRow>& rows) const {
  std::string lines;
  for (const ComparisonRow& row : rows) {
    JsonObject object = row.trial.json;
    object.add("method", row.name).add("place", place);
    object.add("nodes", row.steps ? row.steps->nodes() : row.trial.statistics.nodes);
    object.add("seconds", row.seconds).add("ratio", ratio(row, rows));
    const auto count = [&](std::uint64_t StepCounts::*field) {
      return row.steps ? std::optional(*row.steps.*field) : std::nullopt;
    };
    object.add(covers_, count(&StepCounts::covers)).add("guesses", count(&StepCounts::guesses));
    lines += object.add("forced_moves", count(&StepCounts::forced_moves))
                 .add("dead_ends", count(&StepCounts::dead_ends))
                 .line();
  }
  return lines;
}

}  // namespace dlx::cli
