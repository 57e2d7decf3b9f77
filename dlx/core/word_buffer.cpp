#include "core/word_buffer.hpp"

#include <sys/mman.h>

namespace dlx::detail {
namespace {

/// Page faults can be half the cost of filling a large buffer. Its start keeps small pages, as a
/// short search gets no further.
void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = 2 << 20;
  if (std::align(huge_page, 2 * huge_page, start, bytes) != nullptr)
    madvise(start, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace

void WordBuffer::allocate(std::size_t words) {
  words_.reset(static_cast<Word*>(::operator new(words * sizeof(Word), alignment)));
  capacity_ = words;
  ask_for_huge_pages(words_.get(), words * sizeof(Word));
}

}  // namespace dlx::detail
