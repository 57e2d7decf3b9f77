#include "cli/results.hpp"

#include "cli/console.hpp"
#include "cli/json.hpp"

#include <fmt/format.h>

namespace dlx::cli {

Exit exit_for(Status status, Exit if_finished) {
  return status == Status::stopped ? Exit::stopped : if_finished;
}

std::string count_line(const Arguments& arguments, const Result<BigCount>& count) {
  if (arguments.json)
    return JsonLine(to_string(count.status)).add("count", count.value.to_string()).text();
  return (count.status == Status::complete ? "" : "at least ") + count.value.to_string() + '\n';
}

std::string stats_line(const Arguments& arguments, const Statistics& statistics,
                       std::string_view extra) {
  if (!arguments.stats) return "";
  return fmt::format("nodes={} seconds={:.6f}{}{}\n", statistics.nodes, statistics.seconds,
                     extra.empty() ? "" : " ", extra);
}

Exit print_count(const Arguments& arguments, const Result<BigCount>& count) {
  print(count_line(arguments, count));
  print_error(stats_line(arguments, count.statistics,
                         count.statistics.memoized ? "method=memo" : "method=search"));
  return exit_for(count.status);
}

}  // namespace dlx::cli
