#pragma once

#include "cli/arguments.hpp"

#include <functional>
#include <string>

// What `best` and `plan` share.
namespace dlx::cli {

struct CostWords {
  std::function<std::string(Cost)> text = [](Cost cost) { return std::to_string(cost); };
  std::string_view cover = "cover";
};

/// As --maximize, --top and --gap ask, with the best cost and the bound as its progress.
Result<Ranking> rank(const Arguments& arguments, const Problem& problem,
                     const CostWords& words = {}, std::optional<Cover> start = std::nullopt);

/// To standard error, unless the ranking is simply complete.
void print_bound(const Arguments& arguments, const Result<Ranking>& ranking,
                 const CostWords& words = {});

}  // namespace dlx::cli
