#pragma once

#include "plan/model.hpp"

#include <iosfwd>

namespace dlx::plan {

/// A table with only the rows that are choices, and its rules as a problem.
struct Plan {
  Table table;
  Model model;
};

/// Throws `Error` at a fault, and wherever two readings would give different answers. `warn` is
/// told of what is read in the one way that fits, but may surprise.
Plan read_plan(std::istream& input, const std::string& name, const Request& request,
               const Warn& warn = {});

}  // namespace dlx::plan
