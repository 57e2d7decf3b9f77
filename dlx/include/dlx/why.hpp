#pragma once

#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <cstdint>
#include <optional>
#include <vector>

// Why a problem has no cover.
namespace dlx {

/// Weights on the items that no cover could add up to.
///
/// It speaks of what the settings leave: the options that are not forced or forbidden and do not
/// clash with a forced one, and what the items still need of those. An option weighs as much as the
/// items that it holds without a color, each as many times as it uses it.
struct Argument {
  struct Weight {
    ItemId item = 0;
    std::int64_t weight = 0;
  };

  /// In input order. Any other item weighs 0.
  std::vector<Weight> weights{};
  /// If it is 0, the items need a total of `needed` or more, and all the options of positive weight
  /// have only `available`. Otherwise every option weighs a multiple of it, and `needed`, which is
  /// then exact, is not one.
  std::int64_t modulus = 0;
  std::int64_t needed = 0;
  std::int64_t available = 0;
};

/// Looks for an argument with small weights, on one thread. It gives up after about a second, or
/// longer on a large problem, so no value does not mean that there is a cover.
Result<std::optional<Argument>> refute(const Problem& problem, const Settings& settings = {});

/// Items and settings that cannot all be satisfied, even if every other item may be held any number
/// of times and in any colors. Each list is in ascending order.
struct Conflict {
  std::vector<ItemId> items{};
  std::vector<OptionId> forced{};
  std::vector<OptionId> forbidden{};
  /// If arithmetic refutes the problem. It speaks of the whole problem, and weighs only `items` if
  /// it can.
  std::optional<Argument> argument{};
};

struct WhyQuery {
  /// If false, every item holds and none is listed: only forced and forbidden options are blamed.
  bool blames_items = true;
};

/// A cover, or else a conflict. With the status `complete` there is exactly one of the two, and no
/// member of the conflict can be spared. If `stopped`, the conflict is the smallest so far, if any.
struct Explanation {
  std::optional<Cover> cover{};
  std::optional<Conflict> conflict{};
};

Result<Explanation> why(const Problem& problem, const Settings& settings = {},
                        const WhyQuery& query = {});

}  // namespace dlx
