#include "engines/consistency/probing.hpp"

#include "engines/consistency/tuning.hpp"

namespace dlx::detail {

Probing::Probing(Context& context, const Incidence& incidence)
    : context_(context),
      incidence_(incidence),
      items_(incidence),
      conflicts_(context, incidence),
      domains_(items_, conflicts_),
      impacts_(items_, incidence.column_count(), context.tuning<ConsistencyTuning>()),
      root_(domains_.full_node(incidence.column_count())),
      is_refuted_(!domains_.revise_all(root_)),
      work_(incidence.entry_count() * (25 + conflicts_.words() / 4)) {}

void Probing::step() {
  // Last first: options that are listed late tend to be those that say the most.
  const Domains::Index option = incidence_.column_count() - ++next_;
  if (root_.is_open(option)) {
    ++probes_;
    work_ += root_.chunks.size() / 8;
    if (domains_.take(probe_ = root_, option)) {
      impacts_.record(option, root_.size, probe_.size, 1);
      work_ += 3 * conflicts_.learn(option, root_.live.data(), probe_.live.data());
    } else {
      context_.note("failed probe");
      is_refuted_ = !domains_.drop(root_, option);
    }
  }
  if (!is_refuted_ && is_done()) is_refuted_ = !domains_.revise_all(root_);
}

}  // namespace dlx::detail
