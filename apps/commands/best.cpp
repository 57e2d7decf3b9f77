#include "cli/answer_file.hpp"
#include "cli/console.hpp"
#include "cli/cover_text.hpp"
#include "cli/listing.hpp"
#include "cli/problem_file.hpp"
#include "cli/progress.hpp"
#include "cli/signals.hpp"
#include "commands/commands.hpp"

#include <dlx/verify.hpp>

#include <fmt/format.h>

#include <mutex>

namespace dlx::cli {
namespace {

/// The first cover in the file. A cost beside it is ignored, as the costs may have changed since.
Cover read_start(const Arguments& arguments, const Problem& problem) {
  Input input(arguments.start);
  Claim claim = std::move(read_claims(input, problem, arguments.numbers).front());
  if (claim.fault.empty()) {
    const std::optional<Flaw> flaw = verify(problem, claim.options, arguments.settings);
    if (!flaw) return std::move(claim.options);
    claim.fault = flaw->message;
  }
  throw Error(input.name(), claim.line, "this is no cover to start from: " + claim.fault);
}

std::string gap_text(Cost cost, Cost bound) {
  const double gap = gap_percent(cost, bound);
  return gap < 1000 ? fmt::format("{:.3g}%", gap) : "over 1000%";
}

/// What the search has told of itself, from whichever thread.
class Standing {
 public:
  void listen_to(BestQuery& query) {
    query.on_better = [this](const RankedCover& cover) { set(cost_, cover.cost); };
    query.on_bound = [this](Cost bound) { set(bound_, bound); };
  }

  std::string text(const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    std::string text = cost_ ? fmt::format("best {}", *cost_) : "no cover yet";
    if (bound_) text += fmt::format(", bound {}", *bound_);
    if (cost_ && bound_) text += ", gap " + gap_text(*cost_, *bound_);
    return fmt::format("{} after {}, {} nodes", text, duration_text(progress.seconds),
                       progress.nodes);
  }

 private:
  void set(std::optional<Cost>& field, Cost value) {
    const std::scoped_lock lock(mutex_);
    field = value;
  }

  std::mutex mutex_;
  std::optional<Cost> cost_;
  std::optional<Cost> bound_;
};

/// False if a signal cut it short. What a signal stopped the search at is printed whole.
bool print_ranking(const Arguments& arguments, const Problem& problem,
                   const Result<Ranking>& ranking) {
  const auto& covers = ranking.value.covers;
  const std::string_view hedge = ranking.status == Status::complete ? ""
                                 : arguments.reverse_goal           ? "at least "
                                                                    : "at most ";
  for (const RankedCover& ranked : covers) {
    if (ranking.status != Status::stopped && &ranked != &covers.front() && interrupted())
      return false;
    if (arguments.json) {
      JsonObject line = cover_json(arguments, problem, ranked.cover, to_string(ranking.status));
      print(line.add("cost", ranked.cost).add("bound", ranking.value.bound).line());
      continue;
    }
    const bool is_spaced = !arguments.numbers && &ranked != &covers.front();
    print(fmt::format("{}{}{}{}", is_spaced ? "\n" : "", hedge, ranked.cost,
                      arguments.numbers ? ": " : "\n"));
    print(cover_text(arguments, problem, ranked.cover, ""));
  }
  return true;
}

void print_bound(const Arguments& arguments, const Result<Ranking>& ranking) {
  if (!ranking.value.bound || (ranking.status == Status::complete && arguments.gap == 0)) return;
  const Cost bound = *ranking.value.bound;
  const std::string why = ranking.status == Status::stopped
                              ? "stopped"
                              : "the gap is " + gap_text(ranking.value.covers.front().cost, bound);
  print_error(complaint(fmt::format("{}; the bound is {}: no cover costs {}", why, bound,
                                    arguments.reverse_goal ? "more" : "less")));
}

}  // namespace

Exit run_best(const Arguments& arguments) {
  if (arguments.start == "-" && or_standard_input(arguments.files).front() == "-")
    throw Error("the problem and the start cannot both be standard input; name a file for one");
  const Problem problem = load_problem(arguments);
  BestQuery query{.goal = arguments.reverse_goal ? Goal::maximize : Goal::minimize,
                  .top = arguments.top,
                  .gap = arguments.gap};
  if (!arguments.start.empty()) query.start = read_start(arguments, problem);
  Standing standing;
  standing.listen_to(query);
  Settings settings = settings_of(arguments);
  settings.on_progress =
      progress_meter(arguments, [&](const Progress& progress) { return standing.text(progress); });

  const auto ranking = best(problem, settings, query);
  if (!print_ranking(arguments, problem, ranking)) {
    print_error(complaint("stopped while printing the covers"));
    return Exit::stopped;
  }
  print_bound(arguments, ranking);
  return finish_listing(arguments, ranking.status, ranking.value.covers.size(), ranking.statistics);
}

}  // namespace dlx::cli
