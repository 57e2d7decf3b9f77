#pragma once

#include "best/objective.hpp"
#include "model/task.hpp"

namespace dlx::detail {

/// The best `top` covers of `task`, from a visit to every one.
Result<Ranking> rank_by_visiting(const Problem& problem, const Settings& settings, const Task& task,
                                 const Objective& objective, std::size_t top);

}  // namespace dlx::detail
