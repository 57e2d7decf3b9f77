#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace dlx::detail {

/// Lists, end to end: a million small vectors take too long to free.
template <class Entry>
struct Lists {
  /// `pairs(add)` calls `add(list, entry)` for each entry, and must do the same when asked again.
  template <class Pairs>
  static Lists gather(std::size_t count, Pairs pairs) {
    Lists lists{{}, std::vector<std::size_t>(count + 2)};
    pairs([&](std::size_t list, const Entry& /*entry*/) { ++lists.starts[list + 2]; });
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    lists.entries.resize(lists.starts.back());
    pairs([&](std::size_t list, const Entry& entry) {
      lists.entries[lists.starts[list + 1]++] = entry;
    });
    lists.starts.pop_back();
    return lists;
  }

  [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
  [[nodiscard]] std::span<const Entry> operator[](std::size_t list) const {
    return {entries.data() + starts[list], entries.data() + starts[list + 1]};
  }
  void clear() {
    entries.clear();
    starts.resize(1);
  }
  void add(const Entry& entry) { entries.push_back(entry); }
  void end_list() { starts.push_back(entries.size()); }

  std::vector<Entry> entries;
  std::vector<std::size_t> starts{0};
};

}  // namespace dlx::detail
