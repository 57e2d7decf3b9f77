// Times dlx against other programs on the same files. See docs/performance.md.
#include "bench/process.hpp"

#include <dlx/error.hpp>
#include <dlx/fields.hpp>

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace dlx::bench {
namespace {

struct Plan {
  /// Ours first.
  std::vector<std::string> programs;
  std::vector<std::vector<std::string>> cases;
  int runs = 5;
  bool first_line = false;
};

/// "{}" in `program` stands for the files. Without it, the first is its standard input.
Outcome run_on(std::string_view program, const std::vector<std::string>& files) {
  std::vector<std::string> command;
  for (auto word = take_field(program); !word.empty(); word = take_field(program)) {
    if (word == "{}") {
      command.insert(command.end(), files.begin(), files.end());
    } else {
      command.emplace_back(word);
    }
  }
  if (command.empty()) throw Error("a command is empty; name a program");
  return run(command, files.front());
}

/// Knuth's programs give their count on standard error, and tdoku its solution after a colon.
std::string answer_of(const Outcome& outcome, bool first_line) {
  constexpr std::string_view knuth = "Altogether ";
  if (const std::size_t at = outcome.errors.find(knuth); at != std::string::npos) {
    std::string_view rest = std::string_view(outcome.errors).substr(at + knuth.size());
    return std::string(take_field(rest)) + '\n';
  }
  std::string answer;
  std::string_view rest = outcome.output;
  for (auto line = take_field(rest, "\n"); !line.empty() && (answer.empty() || !first_line);
       line = take_field(rest, "\n")) {
    answer.append(line.substr(line.rfind(':') + 1)).push_back('\n');
  }
  return answer;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// Prints the row of one case, and returns the fastest peer's time over ours, if there is a peer.
std::optional<double> measure(const Plan& plan, const std::vector<std::string>& files) {
  const std::size_t programs = plan.programs.size();
  std::vector<std::vector<double>> seconds(programs);
  std::vector<double> megabytes(programs);
  std::optional<std::size_t> agreed;
  for (int round = 0; round < plan.runs; ++round) {
    for (std::size_t turn = 0; turn < programs; ++turn) {
      const std::size_t program = (turn + round) % programs;
      const Outcome outcome = run_on(plan.programs[program], files);
      const std::string answer = answer_of(outcome, plan.first_line);
      const std::size_t digest = std::hash<std::string>()(answer);
      if (outcome.exit != 0 || answer.empty() || digest != agreed.value_or(digest)) {
        throw Error(
            fmt::format("{}: {} exits with {} and answers {}, which is a failure or not what the "
                        "first run gave",
                        files.front(), quote(plan.programs[program]), outcome.exit, quote(answer)));
      }
      agreed = digest;
      seconds[program].push_back(outcome.seconds);
      megabytes[program] = std::max(megabytes[program], outcome.megabytes);
    }
  }
  const std::string name = files.size() == 1 ? std::filesystem::path(files[0]).filename().string()
                                             : fmt::format("{} files", files.size());
  fmt::print("{:<28} {:>9.4f} {:>7.1f}", name, median(seconds[0]), megabytes[0]);
  if (programs == 1) {
    fmt::print("\n");
    return std::nullopt;
  }
  const auto peer = static_cast<std::size_t>(
      std::min_element(seconds.begin() + 1, seconds.end(),
                       [](auto& a, auto& b) { return median(a) < median(b); }) -
      seconds.begin());
  std::vector<double> ratios = seconds[peer];
  std::ranges::transform(ratios, seconds[0], ratios.begin(), std::divides());
  fmt::print(" {:>5} {:>9.4f} {:>7.1f} {:>8.2f}\n", peer, median(seconds[peer]), megabytes[peer],
             median(ratios));
  return median(ratios);
}

void report(const Plan& plan) {
  const bool has_peer = plan.programs.size() > 1;
  fmt::print("{:<28} {:>9} {:>7}{}\n", "case", "seconds", "MB",
             has_peer ? "  peer   seconds      MB    ratio" : "");
  double logarithms = 0;
  double least = HUGE_VAL;
  for (const auto& files : plan.cases) {
    const double ratio = measure(plan, files).value_or(1);
    logarithms += std::log(ratio);
    least = std::min(least, ratio);
  }
  if (!has_peer) return;
  fmt::print("geometric mean {:.2f}, least {:.2f}\n",
             std::exp(logarithms / static_cast<double>(plan.cases.size())), least);
}

int main(int argc, char** argv) {
  Plan plan;
  std::string ours;
  std::vector<std::string> files;
  bool together = false;
  CLI::App app("Times dlx against other programs, and checks that every run gives the same answer.",
               "dlx-bench");
  app.footer(
      "A command is split at spaces. {} in it stands for the file; without that, the file is its "
      "input.");
  app.add_option("--dlx", ours, "Our command, as in 'dlx count --threads 1'")->required();
  app.add_option("--peer", plan.programs, "A peer's command; the fastest of several is compared")
      ->allow_extra_args(false);
  app.add_option("--runs", plan.runs, "Runs of each command")->check(CLI::Range(1, 10'000));
  app.add_flag("--together", together, "Give all the files to one run");
  app.add_flag("--first-line", plan.first_line, "Compare only the first line of each answer");
  app.add_option("FILE", files, "Problems")->required();
  CLI11_PARSE(app, argc, argv);
  plan.programs.insert(plan.programs.begin(), ours);
  for (const std::string& file : files) {
    if (!together || plan.cases.empty()) plan.cases.emplace_back();
    plan.cases.back().push_back(file);
  }
  report(plan);
  return 0;
}

}  // namespace
}  // namespace dlx::bench

int main(int argc, char** argv) {
  try {
    return dlx::bench::main(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "dlx-bench: %s\n", error.what()));
    return 1;
  }
}
