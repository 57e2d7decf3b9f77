#pragma once

#include "run/budgeted_vector.hpp"

#include <memory>
#include <optional>
#include <span>

namespace dlx::detail::tree_dp {

/// Any `times` of some options that are interchangeable. The default takes nothing.
struct Choice {
  std::span<const OptionId> options{};
  std::uint32_t times = 0;
};

/// The sets of options of entry `from`, each with each of those of `with`, belong to entry `to`.
struct Edge {
  std::uint32_t to = 0;
  std::uint32_t from = 0;
  std::uint32_t with = 0;
};

/// What a question wants to know of each of some families of partial covers: its entries. A kind of
/// value says only how that adds up and multiplies, so one dynamic program serves them all.
class Values {
 public:
  Values() = default;
  Values(const Values&) = delete;
  Values& operator=(const Values&) = delete;
  virtual ~Values() = default;

  /// Of the same kind, with no entries.
  [[nodiscard]] virtual std::unique_ptr<Values> fresh() const = 0;
  /// Options with the same items and the same likeness are interchangeable, if they have one.
  [[nodiscard]] virtual std::optional<Cost> likeness(OptionId option) const = 0;

  /// Leaves an entry for each choice, and no other.
  virtual Work assign(std::span<const Choice> choices) = 0;
  /// Grows to `size` entries, and follows the edges in order. The others are of this kind, and
  /// may be this very object.
  virtual Work follow(std::size_t size, std::span<const Edge> edges, const Values& from,
                      const Values& with) = 0;
  [[nodiscard]] virtual std::size_t bytes() const = 0;
};

/// For one who knows the kind.
template <class Kind>
const Kind& as(const Values& values) {
  return static_cast<const Kind&>(values);
}

}  // namespace dlx::detail::tree_dp
