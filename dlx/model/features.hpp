#pragma once

#include "model/enum_set.hpp"

#include <dlx/problem.hpp>

#include <string_view>

namespace dlx::detail {

/// What a problem has beyond plain exact cover with secondary items. Code that reads a problem's
/// rules lists each feature that it knows, so a new one is refused until that code has learnt it.
enum class Feature { colors, multiplicities, weights };
using Features = EnumSet<Feature>;

Features features_of(const Problem& problem);

/// Throws `Error` if `problem` has a feature that `who` does not support.
void require_support(const Problem& problem, Features supported, std::string_view who);

}  // namespace dlx::detail
