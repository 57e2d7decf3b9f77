#pragma once

#include "core/packing.hpp"
#include "core/subproblem.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace dlx::detail {

/// Turns a subproblem into its first packing, and works out that packing's conflicts on demand.
/// After construction, no step takes time for items outside the subproblem.
class Clashes {
 public:
  explicit Clashes(const Problem& problem);

  /// `packing` must stay in place while it is searched.
  void pack(const Subproblem& subproblem, Packing& packing);
  /// Fills `row` with the options that conflict with the one at `position`.
  void write_conflicts(const Packing& packing, std::size_t position, Word* row);
  /// About the uses that the last packing was made from.
  [[nodiscard]] std::size_t entry_count() const { return chunks_.size(); }

 private:
  /// The options that hold an item, or hold it in one color, as the nonzero words of their row.
  struct Holders {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// Set for an item that has room for several options.
    bool roomy = false;
  };
  struct Chunk {
    Word bits = 0;
    std::size_t word = 0;
  };

  [[nodiscard]] std::size_t color_key(Use use) const { return problem_.item_count() + use.color; }
  [[nodiscard]] std::span<const Chunk> chunks(std::size_t key) const;
  template <class Visit>
  void for_each_key(const Subproblem& subproblem, Visit visit) const;
  void list_holders(const Subproblem& subproblem);

  const Problem& problem_;
  /// By key: an item's number, or a `color_key`. Only those in `used_keys_` are not empty.
  std::vector<Holders> holders_;
  std::vector<std::size_t> used_keys_;
  std::vector<Chunk> chunks_;
  /// All zero between calls.
  std::vector<Word> same_color_;
};

}  // namespace dlx::detail
