#pragma once

#include "core/bits.hpp"
#include "core/subproblem.hpp"
#include "model/lists.hpp"

namespace dlx::detail {

/// The items of a packing that have weights. Their options are in *groups*, of which a cover has at
/// most one each. So an item can get no more than the heaviest option of every group, and no less
/// than the lightest of every group that must have one.
class Sums {
 public:
  [[nodiscard]] bool empty() const { return demands_.empty(); }
  [[nodiscard]] std::size_t term_count() const { return groups_.entries.size(); }
  [[nodiscard]] bool has(ItemId item) const {
    return std::ranges::binary_search(demands_, item, {}, &Demand::item);
  }

  /// Positions are places in the options of the subproblem.
  void load(const Problem& problem, const Subproblem& subproblem);
  /// What is left of `wider` with the options that are live and not taken, numbered afresh.
  void narrow(const Sums& wider, const Word* live, const Word* taken, std::size_t words);

  /// Drops from `live` the options that no sum can take, and adds to `forced` those that one cannot
  /// do without. False at a dead end.
  bool enforce(Word* live, const Word* taken, Word* forced, bool& has_dropped);

 private:
  struct Term {
    std::uint32_t position = 0;
    Weight weight = 0;
  };
  /// What a group can add.
  struct Reach {
    Weight least = 0;
    Weight most = 0;
    bool is_open = false;
  };

  void clear();
  void end_group(bool is_required);
  void end_sum(Demand demand);

  /// By sum, in input order; and where its groups end.
  std::vector<Demand> demands_;
  std::vector<std::size_t> ends_;
  /// By group. Its terms ascend by weight.
  Lists<Term> groups_;
  std::vector<bool> is_required_;
  std::vector<Reach> reaches_;
};

}  // namespace dlx::detail
