#pragma once

#include "core/incidence.hpp"
#include "core/question/findings.hpp"
#include "core/question/tuning.hpp"

#include <mutex>
#include <optional>

namespace dlx::detail {

/// What the root of a question leaves of its problem, made once for all the engines that want it.
class Root {
 public:
  Root(Context& context, const Question& question, Findings& findings)
      : context_(context), question_(question), findings_(findings) {}

  /// Also about what it takes an engine to set itself up from it.
  [[nodiscard]] Work work_to_load() const {
    return context_.tuning<CommonTuning>().loading_a_use *
           (question_.problem.use_count() + question_.problem.item_count());
  }

  /// Null if its steps clash, which it tells the findings. It adds any work that it does to `work`.
  const Incidence* load(Work& work) {
    const std::scoped_lock lock(mutex_);
    if (incidence_) return &*incidence_;
    work += work_to_load();
    if (auto left = question_.left != nullptr
                        ? *question_.left
                        : restrict_to(context_, question_.problem, question_.root))
      return &incidence_.emplace(context_, question_.problem, std::move(*left));
    findings_.settle_count(0);
    return nullptr;
  }

 private:
  Context& context_;
  const Question& question_;
  Findings& findings_;
  std::mutex mutex_;
  std::optional<Incidence> incidence_;
};

}  // namespace dlx::detail
