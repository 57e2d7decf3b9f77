#pragma once

#include "core/clashes.hpp"
#include "core/search/simd/kernels.hpp"
#include "model/task.hpp"

#include <dlx/settings.hpp>

#include <span>

namespace dlx::detail {

/// A search of one subproblem on bit rows. Its methods mean what those of `Search` do.
class SimdSearch {
 public:
  explicit SimdSearch(const Problem& problem);

  /// Forgets what it has learnt, but keeps its packing.
  void prepare(Context& context, Breadth breadth, CoverBatch* covers);

  /// Whether a subproblem of this size is within what a packing can hold.
  static bool can_hold(std::size_t items, std::size_t options);

  void start(const Subproblem& subproblem, Tally& done);
  /// Starts over in the same subproblem, which has nothing taken and its options in order, under
  /// the steps of `task`. False if they clash. The conflicts already worked out are kept.
  bool restart(const Task& task, Tally& done);
  Halt advance(Tally& done, Tally limit) { return kernel_(stack_, done, limit); }
  void append_remainder(Task& task) const;

 private:
  void note_root(std::size_t options, Tally done);

  KernelFunction kernel_ = nullptr;
  const Problem& problem_;
  Clashes clashes_;
  SimdStack stack_;
};

}  // namespace dlx::detail
