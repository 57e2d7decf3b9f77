#include "cli/answer_file.hpp"
#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/problem_file.hpp"
#include "cli/signals.hpp"
#include "commands/commands.hpp"

#include <dlx/verify.hpp>

#include <fmt/format.h>

namespace dlx::cli {
namespace {

std::optional<Flaw> flaw_of(const Problem& problem, const Claim& claim) {
  if (!claim.fault.empty()) return Flaw{std::nullopt, claim.fault};
  if (auto flaw = verify(problem, claim.options); flaw || !claim.cost) return flaw;
  std::uint64_t total = 0;  // A sum may pass 64 bits on its way.
  for (const OptionId option : claim.options)
    total += static_cast<std::uint64_t>(problem.cost(option));
  if (static_cast<Cost>(total) == *claim.cost) return std::nullopt;
  return Flaw{std::nullopt,
              fmt::format("the cost is {}, not {}", static_cast<Cost>(total), *claim.cost)};
}

std::string verdict(const Arguments& arguments, const Problem& problem,
                    const std::optional<Flaw>& flaw) {
  if (!arguments.json) return (flaw ? flaw->message : "valid") + '\n';
  JsonObject line = json_with_status(to_string(Status::complete));
  line.add("valid", !flaw);
  if (flaw && flaw->item) line.add("item", problem.name(*flaw->item));
  if (flaw) line.add("error", flaw->message);
  return line.line();
}

}  // namespace

Exit run_verify(const Arguments& arguments) {
  if (arguments.files.front() == "-" && arguments.answer == "-")
    throw Error("the problem and the answer cannot both be standard input; name a file for one");
  const Problem problem = load_problem(arguments);
  Input input(arguments.answer);
  const std::vector<Claim> claims = read_claims(input, problem, arguments.numbers);
  defer_signals();
  Exit exit = Exit::answered;
  for (const Claim& claim : claims) {
    if (interrupted()) return Exit::stopped;
    const auto flaw = flaw_of(problem, claim);
    print(verdict(arguments, problem, flaw));
    if (flaw) exit = Exit::no_solution;
  }
  return exit;
}

}  // namespace dlx::cli
