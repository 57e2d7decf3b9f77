#include "core/branch_and_bound/domain.hpp"

#include <utility>

namespace dlx::detail {

bool Domain::settle() {
  const bool is_sound = trail_.propagate();
  work += trail_.work() - std::exchange(work_of_trail_, trail_.work());
  is_cover_ = is_sound && trail_.is_complete();
  if (is_cover_) findings_.offer(trail_.taken());
  return is_sound && !is_cover_;
}

std::vector<Literal> Domain::fixings() {
  std::vector<Literal> fixed;
  for (const Literal literal : trail_.last_level()) {
    if (trail_.reason_of(variable_of(literal)).kind == Trail::Reason::Kind::decision)
      fixed.push_back(literal);
  }
  work += 50 + 2 * trail_.last_level().size();
  return fixed;
}

}  // namespace dlx::detail
