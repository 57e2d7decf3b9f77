#pragma once

#include "plan/quotas.hpp"

namespace dlx::plan {

/// Adds quotas so that the totals of `groups` differ by at most their `most`, or pay for each unit
/// more.
void even_out(std::vector<Quota> groups, Quotas& quotas);

}  // namespace dlx::plan
