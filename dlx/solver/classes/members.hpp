#pragma once

#include "run/context.hpp"

#include <dlx/symmetry.hpp>

#include <set>

namespace dlx::detail {

/// A small group, written out.
class Members {
 public:
  /// Members that differ only by a renaming that is itself a member. They fix equally many covers.
  struct Conjugates {
    const Permutation* first = nullptr;
    std::size_t count = 0;
  };

  /// Nothing if there are more than `most`.
  static std::optional<Members> of(Context& context, std::vector<Permutation> generators,
                                   std::size_t option_count, std::size_t most);

  [[nodiscard]] std::size_t order() const { return members_.size(); }
  /// The identity comes first.
  [[nodiscard]] std::vector<Conjugates> conjugates(Context& context) const;
  /// Whether no member maps the sorted `cover` onto a smaller one.
  [[nodiscard]] bool is_first_of_class(const Cover& cover) const;

 private:
  std::vector<Permutation> generators_;
  std::set<Permutation> members_;
};

}  // namespace dlx::detail
