#pragma once

#include "core/search/search.hpp"

#include <memory>
#include <mutex>
#include <vector>

namespace dlx::detail {

/// Keeps the searches of one problem between runs, with their memory and the conflicts that they
/// have worked out. Any thread may use it.
class SearchShelf {
 public:
  std::unique_ptr<Search> take(const Problem& problem) {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
      idle_.reserve(++made_);  // So that putting one back cannot fail.
      return std::make_unique<Search>(problem, true);
    }
    std::unique_ptr<Search> search = std::move(idle_.back());
    idle_.pop_back();
    return search;
  }

  void put_back(std::unique_ptr<Search> search) noexcept {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(search));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Search>> idle_;
  std::size_t made_ = 0;
};

}  // namespace dlx::detail
