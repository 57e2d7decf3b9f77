#include "core/search/simd/kernels.hpp"
#include "core/search/simd/target.hpp"

#include <immintrin.h>

DLX_BEGIN_TARGET("avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq,bmi,bmi2,popcnt")

#include "core/search/simd/level_search.hpp"

namespace dlx::detail {
namespace {

struct Avx512 {
  using Vector [[gnu::vector_size(64)]] = Word;
  using Halves [[gnu::vector_size(64)]] = std::uint32_t;
  static constexpr std::size_t count = 8;

  static __m512i raw(Vector v) { return reinterpret_cast<__m512i>(v); }
  static Vector partial_counts(Vector v) {
    return reinterpret_cast<Vector>(_mm512_popcnt_epi64(raw(v)));
  }
  static Vector add_up(Vector v) { return v; }
  static bool any(Vector v) { return nonzero(v) != 0; }
  static Word merge(Vector v) {
    v |= Vector{v[4], v[5], v[6], v[7], v[0], v[1], v[2], v[3]};
    v |= Vector{v[2], v[3], v[0], v[1], v[6], v[7], v[4], v[5]};
    return v[0] | v[1];
  }
  static unsigned nonzero(Vector v) { return _mm512_test_epi64_mask(raw(v), raw(v)); }
  static Vector compress(Vector v, unsigned lanes) {
    return reinterpret_cast<Vector>(_mm512_mask_compress_epi64(raw(v), lanes, raw(v)));
  }
  static Vector or_if_apart(Vector v, Vector x, Vector y, Vector z) {
    return reinterpret_cast<Vector>(
        _mm512_mask_or_epi64(raw(v), _mm512_testn_epi64_mask(raw(y), raw(z)), raw(v), raw(x)));
  }
  static OptionId* select(const OptionId* from, OptionId added, Word mask, OptionId* to) {
    for (std::size_t first = 0; first < word_bits; first += 16) {
      const auto chosen = static_cast<std::uint16_t>(mask >> first);
      const auto all = reinterpret_cast<__m512i>(
          reinterpret_cast<Halves>(_mm512_loadu_si512(from + first)) + added);
      _mm512_storeu_si512(to, _mm512_mask_compress_epi32(all, chosen, all));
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
