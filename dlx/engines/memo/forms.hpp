#pragma once

#include "engines/engine.hpp"

// The engine has a form for counts, and one for the questions that want covers.
namespace dlx::detail {

std::unique_ptr<Engine> make_memo_for_count(const Brief& brief);
std::unique_ptr<Engine> make_memo_for_covers(const Brief& brief);

inline Work work_to_plan(const Brief& brief) {
  const Problem& problem = brief.question.problem;
  return brief.tuning().memo.planning_a_use * (problem.use_count() + problem.item_count());
}

}  // namespace dlx::detail
