#pragma once

#include "cli/arguments.hpp"

#include <dlx/json.hpp>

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

/// A cost in units of so many decimal places. With any, its exact text follows it.
void add_amount(JsonObject& object, const std::string& key, std::optional<Cost> cost, int places);

/// To standard error.
void print_total(const Arguments& arguments, Status status, std::string_view total);
/// The same, unless the ranking is simply complete.
void print_bound(const Arguments& arguments, const Result<Ranking>& ranking,
                 const CostWords& words = {});

}  // namespace dlx::cli
