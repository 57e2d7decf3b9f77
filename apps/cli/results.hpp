#pragma once

#include "cli/arguments.hpp"

#include <dlx/big_count.hpp>

#include <string>

// How every command words what a search did.
namespace dlx::cli {

inline constexpr std::string_view out_of_memory =
    "dlx: out of memory; allow more, or use fewer threads or a smaller problem\n";

/// `if_finished`, unless the search was stopped.
Exit exit_for(Status status, Exit if_finished = Exit::answered);

/// What comes before a figure that the search might yet have bettered.
std::string_view hedge_of(Goal goal, Status status);
/// "42" or "at least 42", or the JSON for it, with its line end.
std::string count_line(const Arguments& arguments, const Result<BigCount>& count);
/// Without --stats, empty unless the memory ran out. `extra` is more "name=value" pairs.
std::string stats_line(const Arguments& arguments, const Statistics& statistics,
                       std::string_view extra = "");
/// Prints a count with its statistics.
Exit print_count(const Arguments& arguments, const Result<BigCount>& count);

}  // namespace dlx::cli
