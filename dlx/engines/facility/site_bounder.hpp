#pragma once

#include "core/branch_and_bound/bounder.hpp"
#include "engines/engine.hpp"
#include "engines/facility/layout.hpp"
#include "engines/facility/tuning.hpp"

namespace dlx::detail::facility {

/// Each client is paid a *price* for every service that it takes, and need no longer take just one.
/// A site's *margin* is then its cost, less what its clients would gain there. The bound is the
/// prices plus the best margins. All of that is in integers.
class SiteBounder : public Bounder {
 public:
  /// By client. It is what a branch starts from.
  using Prices = std::vector<Cost>;

  SiteBounder(const EngineContext& env, const Incidence& root, const Locations& locations);

  Domain& domain() override { return domain_; }
  void begin(const Branch& branch, bool has_jumped) override;
  Verdict advance(Work end_of_work) override;
  Split split() override;

 private:
  bool load();
  Cost evaluate(const Prices& prices);
  void step(Cost bound);
  void try_layout(bool improves);
  void fix_sites();

  EngineContext env_;
  const FacilityTuning& tuning_;
  const Incidence& root_;
  const Locations& locations_;
  Domain domain_;
  Layout layout_;
  Branch origin_;

  bool is_loaded_ = false;
  std::vector<Index> open_;
  /// The best margin first, after `evaluate`.
  std::vector<Index> free_;
  /// By client: its services at the free sites, and what it pays without those.
  Lists<Nonzero<Cost>> services_;
  std::vector<Cost> ceilings_;
  /// Of the free sites: how many may open, and how many the last prices open.
  std::size_t fewest_ = 0;
  std::size_t most_ = 0;
  std::size_t chosen_ = 0;
  /// By site.
  std::vector<Cost> margins_;
  std::vector<double> mean_openings_;

  Prices prices_;
  Prices best_prices_;
  Cost best_bound_ = 0;
  std::vector<double> direction_;
  FacilityTuning::Schedule schedule_;
  int steps_in_vain_ = 0;
};

}  // namespace dlx::detail::facility
