#pragma once

#include "core/search/search_shelf.hpp"
#include "run/context.hpp"

#include <dlx/best.hpp>
#include <dlx/count.hpp>
#include <dlx/search.hpp>
#include <dlx/symmetry.hpp>
#include <dlx/why.hpp>

// Each public search is one of these: it puts a question to `Solve`, and words the answer.
namespace dlx::detail {

/// What stays the same from one query to the next.
struct Setup {
  const Problem& problem;
  Tuning tuning{};
  Trace trace{};
  SearchShelf* shelf = nullptr;
};

Result<std::optional<Cover>> solve(const Setup& setup, const Settings& settings);
Result<std::uint64_t> for_each(const Setup& setup, const Visitor& visit, const Settings& settings);
Result<BigCount> count(const Setup& setup, const Settings& settings, const CountQuery& query);
Result<std::vector<Bin>> tally(const Setup& setup, const Settings& settings,
                               const TallyQuery& query);
Result<Ranking> best(const Setup& setup, const Settings& settings, const BestQuery& query);
Result<std::uint64_t> sample(const Setup& setup, const Visitor& visit, const Settings& settings,
                             const SampleQuery& query);
Result<std::vector<Cover>> sample(const Setup& setup, const Settings& settings,
                                  const SampleQuery& query);
Result<BigCount> count_classes(const Setup& setup, const Settings& settings,
                               const ClassQuery& query);
Result<std::uint64_t> for_each_class(const Setup& setup, const Visitor& visit,
                                     const Settings& settings, const ClassQuery& query);
Result<std::optional<Argument>> refute(const Setup& setup, const Settings& settings);
Result<Explanation> why(const Setup& setup, const Settings& settings, const WhyQuery& query);

}  // namespace dlx::detail
