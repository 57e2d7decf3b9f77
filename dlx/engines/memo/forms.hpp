#pragma once

#include "engines/engine.hpp"

// The engine has a form for counts, which may have parts, and one for all other questions.
namespace dlx::detail::memo {

std::unique_ptr<Engine> make_for_count(const Brief& brief);
std::unique_ptr<Engine> make_for_root(const Brief& brief);

}  // namespace dlx::detail::memo
