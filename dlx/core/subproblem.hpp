#pragma once

#include "model/task.hpp"
#include "run/context.hpp"

#include <dlx/problem.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace dlx::detail {

/// How many more options must, and may, hold a primary item.
struct Demand {
  ItemId item = 0;
  std::uint32_t least = 0;
  std::uint32_t most = 0;

  [[nodiscard]] bool is_plain() const { return least == 1 && most == 1; }
  [[nodiscard]] Demand after(std::size_t held) const {
    const auto times = static_cast<std::uint32_t>(held);
    return {item, least - std::min(least, times), most - times};
  }
};

/// What is left of a problem after some decisions: the form in which one state hands it to another.
struct Subproblem {
  /// The options already in the cover.
  std::vector<OptionId> taken;
  /// The options that can join them. Each primary item of these has a demand.
  std::vector<OptionId> options;
  /// In input order, and `most` is never 0.
  std::vector<Demand> demands;
};

/// What `task` leaves of `problem`, or nothing if its steps clash. A fork counts as its own side.
std::optional<Subproblem> restrict_to(Context& context, const Problem& problem,
                                      std::span<const Step> task);

/// The same, but an item of multiplicity 0 keeps its options, and has the demand 0:0. No search
/// takes such a subproblem: it is for arguments, which must account for those options too.
std::optional<Subproblem> restrict_keeping_barred(Context& context, const Problem& problem,
                                                  std::span<const Step> task);

/// The number of uses in the options of `subproblem`.
std::size_t use_count(const Problem& problem, const Subproblem& subproblem);

}  // namespace dlx::detail
