#pragma once

#include "plan/rules.hpp"

#include <iosfwd>

namespace dlx::plan {

inline constexpr std::size_t max_rules = 10'000;
inline constexpr std::size_t max_rule_bytes = 2000;

/// A rule a line, about the columns of `table`. Throws `Error` at a fault.
std::vector<Rule> read_sentences(std::istream& input, const std::string& name, const Table& table);

}  // namespace dlx::plan
