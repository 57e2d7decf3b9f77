#pragma once

#include "engines/engine.hpp"

// The engine has a form for counts, which may have parts, and one for all other questions.
namespace dlx::detail::tree_dp {

std::unique_ptr<Engine> make_for_count(const EngineContext& env);
std::unique_ptr<Engine> make_for_root(const EngineContext& env);

}  // namespace dlx::detail::tree_dp
