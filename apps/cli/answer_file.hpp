#pragma once

#include "cli/input.hpp"

#include <dlx/problem.hpp>

#include <optional>
#include <string>
#include <vector>

namespace dlx::cli {

/// What an answer says is a cover.
struct Claim {
  Cover options;
  /// Unless none is given, or the options cannot be told from twins that cost otherwise.
  std::optional<Cost> cost{};
  /// Set if it names an option that the problem does not have.
  std::string fault{};
  /// That of the fault, or else its first.
  std::size_t line = 0;
};

/// Reads covers in any of the forms that solve, best and sample print. Where items are named by
/// numbers and both forms fit, it takes options as text unless `as_numbers`. Throws `Error` if
/// there is no cover.
std::vector<Claim> read_claims(Input& input, const Problem& problem, bool as_numbers);

}  // namespace dlx::cli
