#include "solver/engines.hpp"

#include "engines/backtracking/backtracking.hpp"
#include "engines/branch_and_cut/branch_and_cut.hpp"
#include "engines/branch_and_price/branch_and_price.hpp"
#include "engines/cdcl/cdcl.hpp"
#include "engines/certificates/certificates.hpp"
#include "engines/clique/clique.hpp"
#include "engines/components/components.hpp"
#include "engines/consistency/consistency.hpp"
#include "engines/facility/facility.hpp"
#include "engines/knapsack/knapsack.hpp"
#include "engines/lagrangian/lagrangian.hpp"
#include "engines/lattice/lattice.hpp"
#include "engines/lns/lns.hpp"
#include "engines/local_search/local_search.hpp"
#include "engines/meet_in_the_middle/meet_in_the_middle.hpp"
#include "engines/min_cost_flow/min_cost_flow.hpp"
#include "engines/orbital/orbital.hpp"
#include "engines/row_weighting/row_weighting.hpp"
#include "engines/tree_dp/tree_dp.hpp"
#include "engines/two_pass/two_pass.hpp"

#include <algorithm>
#include <string>

namespace dlx::detail {

std::vector<EngineSpec> all_engines() {
  using enum Question::Kind;
  using enum Feature;
  using enum Trait;
  // An engine that only finds first covers, or that there is none, can still settle any question.
  constexpr EnumSet any{find, list, count, best, sample, tally};
  constexpr Features all{colors, multiplicities, weights};
  // clang-format off
  return {
    {"backtracking",       any,                       all,                       make_backtracking,       {visits, can_be_watched, takes_small}},
    {"consistency",        {find, list, count, best}, {colors},                  make_consistency},
    {"cdcl",               any,                       all,                       make_cdcl,               {goes_side_by_side}},
    {"local-search",       any,                       all,                       make_local_search,       {goes_side_by_side}},
    {"farkas",             any,                       all,                       make_farkas,             {goes_side_by_side}},
    {"modular",            any,                       all,                       make_modular,            {goes_side_by_side}},
    {"cdcl-bp",            any,                       all,                       make_cdcl_bp,            {goes_side_by_side}},
    {"lattice",            any,                       all,                       make_lattice,            {goes_side_by_side}},
    {"meet-in-the-middle", {find, list, count, best}, all,                       make_meet_in_the_middle},
    {"knapsack",           {best},                    all,                       make_knapsack,           {takes_small}},
    {"min-cost-flow",      {find, best},              {multiplicities},          make_min_cost_flow},
    {"clique",             {best},                    {colors, multiplicities},  make_clique},
    {"facility",           {best},                    {colors, multiplicities},  make_facility},
    {"lagrangian",         {best},                    {colors, multiplicities},  make_lagrangian,         {goes_side_by_side, takes_small, can_be_watched}},
    {"branch-and-cut",     {best},                    all,                       make_branch_and_cut,     {goes_side_by_side, takes_small}},
    {"branch-and-price",   {find, best},              {multiplicities, weights}, make_branch_and_price,   {goes_side_by_side}},
    {"lns",                {best},                    all,                       make_lns,                {goes_side_by_side}},
    {"row-weighting",      {best},                    {multiplicities},          make_row_weighting,      {goes_side_by_side}},
    {"components",         any,                       all,                       make_components,         {memoizes}},
    {"tree-dp",            any,                       all,                       make_tree_dp,            {memoizes, takes_small}},
    {"orbital",            {find, list, count, best}, all,                       make_orbital,            {memoizes, takes_multiples}},
    {"two-pass",           {sample},                  all,                       make_two_pass,           {can_be_watched}},
    {"presolve",           any,                       all},
  };
  // clang-format on
}

namespace {

void check_name(const std::string& name, const std::vector<EngineSpec>& rows) {
  if (std::ranges::count(rows, name, &EngineSpec::name) > 0) return;
  std::string names;
  for (const EngineSpec& row : rows) names.append(names.empty() ? "" : ", ").append(row.name);
  throw Error("no engine is called " + quote(name) + "; there are " + names);
}

EnumSet<Trait> traits_needed(const Context& context, const Question& question) {
  // Such tasks come from a checkpoint or a part, which must be counted even if it is watched.
  if (question.has_multiples()) return {Trait::takes_multiples};
  EnumSet<Trait> traits;
  if (context.is_watched()) traits.add(Trait::can_be_watched);
  if (question.is_small) traits.add(Trait::takes_small);
  return traits;
}

}  // namespace

std::vector<const EngineSpec*> engines_for(const Context& context, const Question& question) {
  const std::vector<EngineSpec>& rows = context.tuning<EngineTable>().rows;
  const std::vector<std::string>& left_out = context.settings().without;
  for (const std::string& name : left_out) check_name(name, rows);
  const Features features = features_of(question.problem);
  const EnumSet<Trait> traits = traits_needed(context, question);
  std::vector<const EngineSpec*> admitted;
  admitted.reserve(rows.size());
  for (const EngineSpec& row : rows) {
    if (row.answers.has(question.kind) && row.supports.has_all(features) &&
        row.traits.has_all(traits) && std::ranges::count(left_out, row.name) == 0)
      admitted.push_back(&row);
  }
  return admitted;
}

}  // namespace dlx::detail
