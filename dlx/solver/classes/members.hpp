#pragma once

#include "run/context.hpp"

#include <dlx/symmetry.hpp>

#include <functional>
#include <map>

namespace dlx::detail {

/// A small group, with each member known by its images of a few options: a *base*.
class Members {
 public:
  using Visit = std::function<void(const Permutation& member, std::size_t number)>;

  /// Nothing if there are more than `most`, or they take more than `most_entries`. The base is all
  /// the options, unless fewer tell `order` members apart.
  static std::optional<Members> of(Context& context, std::vector<Permutation> generators,
                                   std::size_t option_count, std::optional<std::size_t> order,
                                   std::size_t most, std::size_t most_entries);

  [[nodiscard]] std::size_t order() const { return members_.size(); }
  /// Shows each member with its number. The identity comes first.
  void for_each(Context& context, const Visit& visit) const;
  /// Shows one member of each kind, with how many are of it. Members of a kind fix equally many
  /// covers: they are powers of each other, or differ by a renaming that is itself a member.
  void for_each_kind(Context& context, const Visit& visit) const;

 private:
  using Images = std::vector<OptionId>;
  struct Member {
    /// Of `points_`.
    Images images;
    /// It is this generator applied after a member with a lower number.
    std::size_t generator = 0;
    std::vector<std::size_t> children{};
  };

  bool enumerate(Context& context, std::size_t most, std::size_t most_entries);
  std::size_t mark_conjugates(std::size_t first, std::vector<bool>& is_marked) const;

  std::size_t option_count_ = 0;
  std::vector<Permutation> generators_;
  std::vector<Permutation> inverses_;
  Images base_;
  /// The base, and then what each generator maps onto it; and by option, its place among those.
  Images points_;
  std::vector<std::size_t> places_;
  std::vector<Member> members_;
  /// By the images of the base.
  std::map<Images, std::size_t> numbers_;
};

}  // namespace dlx::detail
