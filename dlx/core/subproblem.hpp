#pragma once

#include "model/task.hpp"
#include "run/context.hpp"

#include <dlx/problem.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace dlx::detail {

/// How many more times a primary item must, and may, be used.
struct Demand {
  ItemId item = 0;
  Weight least = 0;
  Weight most = 0;

  [[nodiscard]] bool is_plain() const { return least == 1 && most == 1; }
  [[nodiscard]] Demand after(Weight held) const {
    return {item, least - std::min(least, held), most - held};
  }
  /// The same within 30 bits, for an item without weights. No item has so many options.
  [[nodiscard]] Demand as_count() const {
    constexpr Weight too_many = 1'000'000'000;
    return {item, std::min(least, too_many), std::min(most, too_many)};
  }
};

/// What is left of a problem after some decisions: the form in which one state hands it to another.
struct Subproblem {
  /// The options already in the cover.
  std::vector<OptionId> taken;
  /// The options that can join them. Each primary item of these has a demand, with room for them.
  std::vector<OptionId> options;
  /// In input order, and `most` is never 0.
  std::vector<Demand> demands;
};

/// What `task` leaves of `problem`, or nothing if its steps clash. A fork counts as its own side.
std::optional<Subproblem> restrict_to(Context& context, const Problem& problem,
                                      std::span<const Step> task);

/// The same, but it keeps the options that are too heavy by themselves, and an item of multiplicity
/// 0 has the demand 0:0. No search takes such a subproblem: it is for arguments, which must account
/// for those options too.
std::optional<Subproblem> restrict_keeping_barred(Context& context, const Problem& problem,
                                                  std::span<const Step> task);

/// The number of uses in the options of `subproblem`.
std::size_t use_count(const Problem& problem, const Subproblem& subproblem);

}  // namespace dlx::detail
