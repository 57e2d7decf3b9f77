#pragma once

#include "core/repacking.hpp"
#include "core/search/simd/stack.hpp"

namespace dlx::detail {

/// Writes what is left at a node as the lists of a `SlicedMemory`.
template <class Lanes>
class SlicedModel {
 public:
  /// `live` and `taken` are the node's sets, and no move is forced there.
  static void write(Packing& packing, const Word* live, const Word* taken, SlicedMemory& memory) {
    const SlicedModel model(packing, live, taken, memory);
    model.list_options();
    model.list_items();
    model.list_quotas();
    model.list_conflicts();
  }

 private:
  SlicedModel(Packing& packing, const Word* live, const Word* taken, SlicedMemory& memory)
      : packing_(packing), live_(live), taken_(taken), memory_(memory), words_(packing.words) {}

  void list_options() const {
    memory_.positions.clear();
    memory_.indices.resize(packing_.size);
    for (std::size_t w = 0; w < words_; ++w) {
      for (Word rest = live_[w] & ~taken_[w]; rest != 0; rest &= rest - 1) {
        memory_.indices[w * word_bits + lowest_bit(rest)] =
            static_cast<std::uint16_t>(memory_.positions.size());
        memory_.positions.push_back(w * word_bits + lowest_bit(rest));
      }
    }
    memory_.explained.assign(memory_.positions.size() * words_, 0);
  }

  void list_items() const {
    IndexLists& items = memory_.items;
    items.clear();
    for (std::size_t item = 0; item < packing_.items.size(); ++item) {
      const Word* const row = packing_.column(0) + item;
      if (add_list(items, item, row, packing_.stride)) explain(items, row, packing_.stride);
    }
    memory_.loose.clear();
    for (std::size_t option = 0; option < memory_.positions.size(); ++option) {
      const std::size_t position = memory_.positions[option];
      if ((memory_.explained[option * words_ + position / word_bits] & bit(position)) == 0)
        memory_.loose.push_back(static_cast<std::uint16_t>(option));
    }
    items.sort_by_length();
    memory_.flags.resize(items.lists().size());
    memory_.open_items.resize(items.lists().size());
    memory_.unsettled_items.resize(items.lists().size());
  }

  void list_quotas() const {
    memory_.quotas.clear();
    memory_.bounds.clear();
    for (std::size_t q = 0; q < packing_.quotas.size(); ++q) {
      const Word* const row = packing_.quota_row(q);
      const std::size_t held = count_common(row, taken_, words_);
      const Demand left = packing_.quotas[q].after(held);
      if (left.least == 0 && count_common(row, live_, words_) - held <= left.most) continue;
      add_list(memory_.quotas, memory_.bounds.size(), row, 1);
      memory_.bounds.push_back(left);
      if (left.most == 1) explain(memory_.quotas, row, 1);
    }
    memory_.quotas.sort_by_length();
  }

  void list_conflicts() const {
    memory_.conflicts.clear();
    for (std::size_t option = 0; option < memory_.positions.size(); ++option) {
      const Word* const all = Repacking<Lanes>::conflicts(packing_, memory_.positions[option]);
      Word* const row = memory_.explained.data() + option * words_;
      for (std::size_t w = 0; w < words_; ++w) row[w] = all[w] & ~row[w];
      add_list(memory_.conflicts, option, row, 1);
    }
    memory_.conflicts.sort_by_length();
  }

  /// Lists the open options of a row, unless it has none.
  bool add_list(IndexLists& lists, std::size_t label, const Word* row, std::size_t step) const {
    bool added = false;
    for (std::size_t w = 0; w < words_; ++w) {
      for (Word rest = row[w * step] & live_[w] & ~taken_[w]; rest != 0; rest &= rest - 1) {
        lists.add(memory_.indices[w * word_bits + lowest_bit(rest)]);
        added = true;
      }
    }
    if (added) lists.end_list(label);
    return added;
  }

  /// Notes that the last list, which was made from `row`, keeps its options apart.
  void explain(const IndexLists& lists, const Word* row, std::size_t step) const {
    for (const std::size_t option : lists.entries(lists.lists().back())) {
      for (std::size_t w = 0; w < words_; ++w)
        memory_.explained[option * words_ + w] |= row[w * step];
    }
  }

  Packing& packing_;
  const Word* live_;
  const Word* taken_;
  SlicedMemory& memory_;
  std::size_t words_;
};

}  // namespace dlx::detail
