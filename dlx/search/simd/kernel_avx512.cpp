#include "search/simd/kernels.hpp"
#include "search/simd/target.hpp"

#include <immintrin.h>

DLX_BEGIN_TARGET("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")

#include "search/simd/level_search.hpp"

namespace dlx::detail {
namespace {

struct Avx512 {
  using Vector [[gnu::vector_size(64)]] = Word;
  using Halves [[gnu::vector_size(64)]] = std::uint32_t;
  static constexpr std::size_t count = 8;

  static __m512i raw(Vector v) { return reinterpret_cast<__m512i>(v); }
  static Vector nibble_counts(Vector v) {
    constexpr Word low = counts_of_0_to_7;
    constexpr Word high = counts_of_8_to_15;
    const Vector table = {low, high, low, high, low, high, low, high};
    return reinterpret_cast<Vector>(_mm512_shuffle_epi8(raw(table), raw(v & low_nibbles)));
  }
  static Vector byte_counts(Vector v) { return nibble_counts(v) + nibble_counts(v >> 4); }
  static Vector add_bytes(Vector v) {
    return reinterpret_cast<Vector>(_mm512_sad_epu8(raw(v), _mm512_setzero_si512()));
  }
  static bool any(Vector v) { return _mm512_test_epi64_mask(raw(v), raw(v)) != 0; }
  static Word merge(Vector v) {
    v |= Vector{v[4], v[5], v[6], v[7], v[0], v[1], v[2], v[3]};
    v |= Vector{v[2], v[3], v[0], v[1], v[6], v[7], v[4], v[5]};
    return v[0] | v[1];
  }
  static Word squeeze(Word value, Word mask) { return _pext_u64(value, mask); }
  static OptionId* select(const OptionId* from, Word mask, OptionId* to) {
    for (std::size_t first = 0; first < word_bits; first += 16) {
      const auto chosen = static_cast<std::uint16_t>(mask >> first);
      _mm512_storeu_si512(to,
                          _mm512_maskz_compress_epi32(chosen, _mm512_loadu_si512(from + first)));
      to += bit_count(chosen);
    }
    return to;
  }
};

}  // namespace
}  // namespace dlx::detail

DLX_END_TARGET

dlx::detail::Halt dlx::detail::run_avx512(SimdStack& stack, Tally& done, Tally limit) {
  return run_kernel<Avx512>(stack, done, limit);
}
