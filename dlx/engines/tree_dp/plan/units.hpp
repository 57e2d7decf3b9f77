#pragma once

#include "core/subproblem.hpp"
#include "engines/tree_dp/plan/outline.hpp"

namespace dlx::detail::tree_dp {

/// A subproblem as plans see it. A unit is an option, or a *bundle* of interchangeable ones. Field
/// n is item n, and an item that can rule nothing out is touched by no unit.
class Units {
 public:
  /// The options of `kept_apart` are the first units.
  Units(Context& context, const Problem& problem, const Subproblem& subproblem, const Values& kind,
        std::span<const OptionId> kept_apart);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(options_.size()); }
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  [[nodiscard]] std::span<const OptionId> options(std::size_t unit) const { return options_[unit]; }
  [[nodiscard]] bool is_bundle(std::size_t unit) const { return options_[unit].size() > 1; }
  /// By ascending field.
  [[nodiscard]] std::span<const Touch> touches(std::size_t unit) const { return touches_[unit]; }

  /// The moves of one layer: of a bundle, or of units that exclude each other.
  void add_moves(Outline& outline, std::span<const std::uint32_t> units) const;
  /// The move that takes a unit so many times.
  void add_move(Outline& outline, std::uint32_t unit, std::uint32_t times) const;

 private:
  Lists<Touch> find_touches(Ticker& tick, const Problem& problem, const Subproblem& subproblem);
  [[nodiscard]] bool is_worth_bundling(std::span<const Touch> touches, std::uint32_t quota) const;

  std::vector<Field> fields_;
  Lists<OptionId> options_;
  Lists<Touch> touches_;
};

}  // namespace dlx::detail::tree_dp
