#include "cli/answer_file.hpp"
#include "cli/console.hpp"
#include "cli/cover_text.hpp"
#include "cli/listing.hpp"
#include "cli/problem_file.hpp"
#include "cli/ranking.hpp"
#include "cli/signals.hpp"
#include "commands/commands.hpp"

#include <dlx/verify.hpp>

#include <fmt/format.h>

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

/// False if a signal cut it short. What a signal stopped the search at is printed whole.
bool print_ranking(const Arguments& arguments, const Problem& problem,
                   const Result<Ranking>& ranking) {
  const auto& covers = ranking.value.covers;
  const std::string_view hedge = hedge_of(arguments.goal, ranking.status);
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

}  // namespace

Exit run_best(const Arguments& arguments) {
  if (arguments.start == "-" && or_standard_input(arguments.files).front() == "-")
    throw Error("the problem and the start cannot both be standard input; name a file for one");
  const Problem problem = load_problem(arguments);
  std::optional<Cover> start;
  if (!arguments.start.empty()) start = read_start(arguments, problem);
  const auto ranking = rank(arguments, problem, {}, std::move(start));
  if (!print_ranking(arguments, problem, ranking)) {
    print_error(complaint("stopped while printing the covers"));
    return Exit::stopped;
  }
  print_bound(arguments, ranking);
  return finish_listing(arguments, ranking.status, ranking.value.covers.size(), ranking.statistics);
}

}  // namespace dlx::cli
