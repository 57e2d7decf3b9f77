// The kernel for any processor: the compiler maps two lanes to SSE2, NEON or plain words.
#include "core/search/simd/kernels.hpp"
#include "core/search/simd/level_search.hpp"

#ifdef __ARM_NEON
#include <arm_neon.h>
#endif

namespace dlx::detail {
namespace {

struct Portable {
  using Vector [[gnu::vector_size(16)]] = Word;
  using Halves [[gnu::vector_size(16)]] = std::uint32_t;
  static constexpr std::size_t count = 2;

#ifdef __ARM_NEON
  static Vector partial_counts(Vector v) {
    return reinterpret_cast<Vector>(vcntq_u8(reinterpret_cast<uint8x16_t>(v)));
  }
  static Vector add_up(Vector v) {
    return reinterpret_cast<Vector>(
        vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(reinterpret_cast<uint8x16_t>(v)))));
  }
#else
  static Vector partial_counts(Vector v) {
    v -= (v >> 1) & 0x5555555555555555;
    v = (v & 0x3333333333333333) + ((v >> 2) & 0x3333333333333333);
    return (v + (v >> 4)) & 0x0f0f0f0f0f0f0f0f;
  }
  static Vector add_up(Vector v) {
    v = (v & 0x00ff00ff00ff00ff) + ((v >> 8) & 0x00ff00ff00ff00ff);
    v += v >> 16;
    return (v + (v >> 32)) & 0xffff;
  }
#endif
  static Word merge(Vector v) { return v[0] | v[1]; }
  static bool any(Vector v) { return merge(v) != 0; }
  static unsigned nonzero(Vector v) { return (v[0] != 0 ? 1U : 0U) | (v[1] != 0 ? 2U : 0U); }
  static Vector compress(Vector v, unsigned lanes) {
    const Word keeps_first = 0 - Word{lanes & 1};
    return (v & keeps_first) | (Vector{v[1], v[1]} & ~keeps_first);
  }
  static Vector or_if_apart(Vector v, Vector x, Vector y, Vector z) {
    return v | (x & reinterpret_cast<Vector>((y & z) == 0));
  }
  static OptionId* select(const OptionId* from, OptionId added, Word mask, OptionId* to) {
    for (; mask != 0; mask &= mask - 1) *to++ = from[lowest_bit(mask)] + added;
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
