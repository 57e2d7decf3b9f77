#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace dlx {

/// The best few of many entries. Of two that tie, the earlier keeps its place.
template <class Entry, class Better = std::less<>>
class Top {
 public:
  explicit Top(std::size_t places = 0, Better better = {}) : places_(places), better_(better) {}

  /// Empties it, and keeps its memory.
  void reset(std::size_t places) {
    heap_.clear();
    places_ = places;
  }

  /// The entry to beat, or null while there is room.
  [[nodiscard]] const Entry* cutoff() const {
    return heap_.size() < places_ || heap_.empty() ? nullptr : &heap_.front();
  }

  /// Returns the entry that is left without a place, which may be this one.
  std::optional<Entry> offer(Entry entry) {
    std::optional<Entry> loser;
    if (heap_.size() == places_) {
      if (heap_.empty() || !better_(entry, heap_.front())) return entry;
      std::ranges::pop_heap(heap_, better_);
      loser = std::move(heap_.back());
      heap_.pop_back();
    }
    heap_.push_back(std::move(entry));
    std::ranges::push_heap(heap_, better_);
    return loser;
  }

  /// Takes them all out, best first.
  std::vector<Entry> take() {
    std::ranges::sort(heap_, better_);
    return std::exchange(heap_, {});
  }

 private:
  std::size_t places_;
  Better better_;
  /// The worst is on top.
  std::vector<Entry> heap_;
};

}  // namespace dlx
