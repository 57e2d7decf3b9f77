#pragma once

#include "cli/arguments.hpp"

#include <dlx/big_count.hpp>

#include <functional>
#include <span>
#include <string>

// How every command words what a search did.
namespace dlx::cli {

/// `if_finished`, unless the search was stopped.
Exit exit_for(Status status, Exit if_finished = Exit::answered);

/// "42" or "at least 42", or the JSON for it, with its line end.
std::string count_line(const Arguments& arguments, const Result<BigCount>& count);
/// Empty without --stats. `extra` is more "name=value" pairs.
std::string stats_line(const Arguments& arguments, const Statistics& statistics,
                       std::string_view extra = "");
/// Prints a count with its statistics.
Exit print_count(const Arguments& arguments, const Result<BigCount>& count);

/// "3 min", "2.5 years" and the like.
std::string duration_text(long double seconds);

/// Shows progress once a second has passed, if it is wanted. Also flushes the output, so that
/// results reach a pipe while the search goes on.
std::function<void(const Progress&)> progress_meter(const Arguments& arguments);

/// The settings of the command line, with signals and progress connected.
Settings settings_of(const Arguments& arguments);

/// The seed given, or a random one, which --stats then names.
std::uint64_t seed_of(const Arguments& arguments);

/// Says what is left to say after `printed` solutions. `json_is_out` is whether a status was
/// printed.
Exit finish_listing(const Arguments& arguments, Status status, std::uint64_t printed,
                    const Statistics& statistics, bool json_is_out);

/// Prints one solution, or as many as --all and --limit ask for. `text_of` gives a solution's text
/// with its line end; `is_wanted` may pass over some.
struct Listing {
  std::function<std::string(const Cover& sorted, std::string_view status)> text_of;
  std::function<bool(const Cover& sorted)> is_wanted{};
  /// Whether an empty line stands between solutions.
  bool spaced = true;
};
Exit print_solutions(const Arguments& arguments, const Problem& problem, const Listing& listing);

}  // namespace dlx::cli
