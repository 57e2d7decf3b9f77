#pragma once

#include "cli/arguments.hpp"

#include <dlx/json.hpp>
#include <dlx/why.hpp>

#include <string>

// How the commands word why there is no cover.
namespace dlx::cli {

/// What the sentence of an argument calls things.
struct Nouns {
  std::string_view items = "items";
  std::string_view option = "option";
  std::string_view cover = "cover";
  std::string_view held = "those it holds";
};

/// The sentence that says why the weights refute, as a line for standard error.
std::string argument_text(const Argument& argument, const Nouns& nouns = {});
/// An argument that weighs many items by 1 and -1 as a plain sum: what some need, and others have
/// room for. Nothing for any other. No option may be forced or forbidden.
std::optional<std::string> shortfall_text(const Argument& argument, const Problem& problem);
/// A line for each weight, with the names of its items from `first` on.
std::string weights_text(const Argument& argument, const Problem& problem, ItemId first = 0);

void add_argument(JsonObject& object, const Problem& problem, const Argument& argument);
void add_conflict(JsonObject& object, const Problem& problem, const Conflict& conflict);

/// Says that there is no solution, then `details`, then the statistics.
Exit finish_reasons(const Arguments& arguments, const Result<Explanation>& result,
                    std::string_view details);

/// What to say of a conflict that a limit has left as it is.
inline constexpr std::string_view conflict_not_minimal =
    "no solution, but stopped early: this is the smallest conflict so far, and may have parts to "
    "spare";

}  // namespace dlx::cli
