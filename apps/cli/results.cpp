#include "cli/results.hpp"

#include "cli/console.hpp"
#include "cli/json.hpp"

#include <fmt/format.h>

namespace dlx::cli {

Exit exit_for(Status status, Exit if_finished) {
  return status == Status::stopped ? Exit::stopped : if_finished;
}

std::string_view hedge_of(Goal goal, Status status) {
  return status == Status::complete ? "" : goal == Goal::maximize ? "at least " : "at most ";
}

std::string count_line(const Arguments& arguments, const Result<BigCount>& count) {
  if (arguments.json)
    return json_with_status(to_string(count.status)).add("count", count.value.to_string()).line();
  return (count.status == Status::complete ? "" : "at least ") + count.value.to_string() + '\n';
}

std::string stats_line(const Arguments& arguments, const Statistics& statistics,
                       std::string_view extra) {
  std::string text = statistics.stop_reason == StopReason::memory ? std::string(out_of_memory) : "";
  if (!arguments.stats) return text;
  text += fmt::format("nodes={} seconds={:.6f}", statistics.nodes, statistics.seconds);
  if (!extra.empty()) text.append(" ").append(extra);
  if (!statistics.engine.empty()) text.append(" engine=").append(statistics.engine);
  return text + '\n';
}

Exit print_count(const Arguments& arguments, const Result<BigCount>& count) {
  print(count_line(arguments, count));
  print_error(stats_line(arguments, count.statistics,
                         count.statistics.memoized ? "method=memo" : "method=search"));
  return exit_for(count.status);
}

}  // namespace dlx::cli
