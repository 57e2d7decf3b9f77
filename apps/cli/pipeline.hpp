#pragma once

#include "cli/arguments.hpp"
#include "draw/svg.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace dlx::cli {

/// What one job of a batch has to say.
struct Report {
  std::string output;
  std::string errors;
  Exit exit = Exit::answered;
  std::uint64_t nodes = 0;
  /// Pieces for the batch's SVG file.
  std::vector<draw::Figure> pictures;

  void worsen(Exit other) { exit = std::max(exit, other); }
  void add_statistics(const Arguments& arguments, const Statistics& statistics);
};

struct Job {
  /// Is given settings with all the threads if the job is alone, and otherwise with one.
  std::function<Report(const Settings&)> run;
  /// Whether no other job is known to follow.
  bool is_last = false;
  /// The share of the batch that is done once this job is, or 0.
  double fraction = 0;
};

/// Runs the jobs that `next_job` gives on several threads, and prints their reports in order, each
/// as soon as it can. Only a few are held at a time. Returns the worst exit and the first pictures.
Report run_in_order(const Arguments& arguments,
                    const std::function<std::optional<Job>()>& next_job);

}  // namespace dlx::cli
