#pragma once

#include "plan/quotas.hpp"

namespace dlx::plan {

/// Adds quotas so that the totals of `groups` differ by at most their `most`, or pay for each unit
/// more. With `is_unique`, a plan leaves the helpers only one way to be.
void even_out(std::vector<Quota> groups, bool is_unique, Quotas& quotas);

}  // namespace dlx::plan
