#pragma once

#include "core/incidence.hpp"
#include "solver/why/rules.hpp"

#include <set>

namespace dlx::detail {

/// A set of options, and the rules of a conflict that it breaks. If it breaks only one, the
/// conflict needs that rule. Adding or dropping one option often mends it and breaks just one
/// other, so a single search can vouch for hundreds (model rotation: Belov and Marques-Silva, FMCAD
/// 2011).
class NearCover {
 public:
  /// `whole` is the problem with no option forced or forbidden.
  NearCover(Context& context, Rules& rules, const Incidence& whole, const Cover& options);

  /// Marks the rules that it shows to be needed.
  void vouch();

 private:
  using Rule = Rules::Rule;
  static constexpr Incidence::Index no_row = ~Incidence::Index{0};

  void flip(OptionId option);
  void review(Rule rule, bool is_broken);
  void review_item(ItemId item);
  /// The options whose flipping may mend a rule.
  [[nodiscard]] std::vector<OptionId> remedies(Rule rule) const;

  Context& context_;
  Rules& rules_;
  const Problem& problem_;
  const Incidence& whole_;
  std::vector<bool> is_taken_;
  /// By item: the color of each use that is taken.
  std::vector<std::vector<std::uint32_t>> held_;
  /// By item: what those weigh.
  std::vector<Weight> weights_;
  std::vector<Incidence::Index> rows_;
  std::set<Rule> broken_;
};

}  // namespace dlx::detail
