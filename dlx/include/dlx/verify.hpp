#pragma once

#include <dlx/problem.hpp>
#include <dlx/settings.hpp>

#include <optional>
#include <span>
#include <string>

namespace dlx {

/// Why some options are no cover.
struct Flaw {
  /// The first broken item. Nothing if an option is at fault: one that does not exist, is listed
  /// twice, or has no primary item.
  std::optional<ItemId> item;
  /// Fit to show to a user.
  std::string message;
};

/// Nothing if `options` is a cover. It goes by the definition, and shares no code with any search.
std::optional<Flaw> verify(const Problem& problem, std::span<const OptionId> options);
/// It must also keep to the options that `settings` force and forbid.
std::optional<Flaw> verify(const Problem& problem, std::span<const OptionId> options,
                           const Settings& settings);

}  // namespace dlx
