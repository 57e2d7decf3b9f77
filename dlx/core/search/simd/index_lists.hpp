#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace dlx::detail {

/// Short lists of small numbers, each with a label, in one array.
class IndexLists {
 public:
  struct List {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::size_t label = 0;
  };

  void clear() {
    entries_.clear();
    lists_.clear();
  }
  void add(std::uint16_t entry) { entries_.push_back(entry); }
  void end_list(std::size_t label) {
    lists_.push_back({lists_.empty() ? 0 : lists_.back().end,
                      static_cast<std::uint32_t>(entries_.size()), label});
  }
  /// Loops over lists of one length after another are predicted well. No list may be added after.
  void sort_by_length() {
    std::ranges::stable_sort(lists_, {}, [](const List& list) { return list.end - list.begin; });
  }

  [[nodiscard]] std::span<const List> lists() const { return lists_; }
  [[nodiscard]] std::span<const std::uint16_t> entries(const List& list) const {
    return {entries_.data() + list.begin, entries_.data() + list.end};
  }

 private:
  std::vector<std::uint16_t> entries_;
  std::vector<List> lists_;
};

}  // namespace dlx::detail
