#pragma once

#include "core/bits.hpp"

#include <memory>
#include <new>

namespace dlx::detail {

/// Words aligned for the widest vector. Making room keeps no content and writes none, so pages
/// that are never used are never touched.
class WordBuffer {
 public:
  void make_room(std::size_t words) {
    if (words > capacity_) allocate(words);
  }
  [[nodiscard]] Word* data() const { return words_.get(); }

 private:
  static constexpr std::align_val_t alignment{64};
  struct Release {
    void operator()(Word* words) const { ::operator delete(words, alignment); }
  };

  void allocate(std::size_t words);

  std::unique_ptr<Word, Release> words_;
  std::size_t capacity_ = 0;
};

}  // namespace dlx::detail
