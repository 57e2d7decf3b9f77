#pragma once

#include "core/symmetry/labelling.hpp"

#include <map>
#include <memory>

namespace dlx::detail {

/// The classes of the covers seen so far, under a group of any size.
///
/// A cover of a design looks the same from all its options, so nauty must try each of them. Here
/// that is done only for the first of a class, which is filed under its form with each option
/// *pointed* at. A later cover is looked up with one option pointed at.
class ClassSet {
 public:
  ClassSet(Context& context, const Problem& problem, const Task& root);

  /// True if its class is new. Throws `Stopped` and `MemoryBudget::Exhausted`.
  bool insert(const Cover& cover);

 private:
  struct Entry {
    std::size_t cover = 0;
    OptionId pointed = 0;
    /// Kept once it has been needed, if there is room.
    std::unique_ptr<const Form> form{};
  };

  bool matches(Entry& entry, const Form& form);
  Labelling labelled(const Diagram& diagram);
  Labelling pointing_at(OptionId pointed, const Cover& cover);
  [[nodiscard]] std::vector<OptionId> options_to_point_at(const Cover& cover) const;

  Context& context_;
  Diagram whole_;
  /// Of the whole.
  std::vector<Diagram::Vertex> orbits_;
  std::vector<Cover> firsts_;
  /// By a hash of the form.
  std::multimap<std::size_t, Entry> entries_;
  std::size_t room_for_forms_;
  bool has_empty_cover_ = false;
};

}  // namespace dlx::detail
