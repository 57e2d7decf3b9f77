// The kernel for any processor: the compiler maps two lanes to SSE2, NEON or plain words.
#include "search/simd/kernels.hpp"
#include "search/simd/level_search.hpp"

namespace dlx::detail {
namespace {

struct Portable {
  using Vector [[gnu::vector_size(16)]] = Word;
  using Halves [[gnu::vector_size(16)]] = std::uint32_t;
  static constexpr std::size_t count = 2;

  static Vector byte_counts(Vector v) {
    v -= (v >> 1) & 0x5555555555555555;
    v = (v & 0x3333333333333333) + ((v >> 2) & 0x3333333333333333);
    return (v + (v >> 4)) & 0x0f0f0f0f0f0f0f0f;
  }
  static Vector add_bytes(Vector v) {
    v = (v & 0x00ff00ff00ff00ff) + ((v >> 8) & 0x00ff00ff00ff00ff);
    v += v >> 16;
    return (v + (v >> 32)) & 0xffff;
  }
  static Word merge(Vector v) { return v[0] | v[1]; }
  static bool any(Vector v) { return merge(v) != 0; }
  static Word squeeze(Word value, Word mask) {
    Word squeezed = 0;
    for (Word rest = value & mask; rest != 0; rest &= rest - 1) {
      squeezed |= bit(bit_count(mask & (rest - 1) & ~rest));
    }
    return squeezed;
  }
  static OptionId* select(const OptionId* from, Word mask, OptionId* to) {
    for (; mask != 0; mask &= mask - 1) *to++ = from[lowest_bit(mask)];
    return to;
  }
};

}  // namespace

Halt run_portable(SimdStack& stack, Tally& done, Tally limit) {
  return run_kernel<Portable>(stack, done, limit);
}

Halt run_watched(SimdStack& stack, Tally& done, Tally limit) {
  return run_kernel<Portable, true>(stack, done, limit);
}

}  // namespace dlx::detail
