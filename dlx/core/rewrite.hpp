#pragma once

#include "run/context.hpp"

#include <dlx/problem.hpp>

#include <map>
#include <optional>
#include <vector>

namespace dlx::detail {

/// Changes to a problem that keep the numbers of its items and options, so that covers, tasks and
/// costs mean the same in both.
struct Rewrite {
  struct NewItem {
    /// Nothing for a secondary item.
    std::optional<Multiplicity> multiplicity;
    std::vector<OptionId> options;
  };

  explicit Rewrite(const Problem& problem)
      : drops_item(problem.item_count()), drops_option(problem.option_count()) {}

  /// An item that is dropped becomes a secondary item that no option holds. An option that is
  /// dropped holds nothing, so it is in no cover. Names and costs are not kept.
  [[nodiscard]] Problem apply(Context& context, const Problem& problem) const;
  [[nodiscard]] static Work work_to_apply(const Problem& problem) {
    return 8 * problem.use_count() + 80 * problem.item_count();
  }

  std::vector<bool> drops_item;
  std::vector<bool> drops_option;
  std::vector<NewItem> new_items;
  /// The items whose weights are to be divided by `unit`, and whose multiplicity then changes.
  struct Rescaling {
    Weight unit = 1;
    Multiplicity multiplicity;
  };
  std::map<ItemId, Rescaling> rescaled;
};

}  // namespace dlx::detail
