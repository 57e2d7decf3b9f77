#include "core/search/simd/kernels.hpp"
#include "core/search/simd/target.hpp"

#include <immintrin.h>

namespace {

/// The positions of the set bits of each byte, a byte each.
constexpr auto set_bits_of_byte = [] {
  std::array<std::uint64_t, 256> table{};
  for (unsigned byte = 1; byte < table.size(); ++byte) {
    table[byte] = table[byte & (byte - 1)] << 8 | static_cast<unsigned>(std::countr_zero(byte));
  }
  return table;
}();

/// For each set of four lanes, the numbers of their halves.
constexpr auto halves_of_lanes = [] {
  std::array<std::array<std::uint32_t, 8>, 16> table{};
  for (std::size_t lanes = 0; lanes < table.size(); ++lanes) {
    for (std::uint32_t half = 0; half < 8; ++half)
      table[lanes][half] = 2 * (set_bits_of_byte[lanes] >> half / 2 * 8 & 0xff) + half % 2;
  }
  return table;
}();

}  // namespace

DLX_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

#include "core/search/simd/level_search.hpp"
#include "core/squeeze_loops.hpp"

namespace dlx::detail {
namespace {

struct Avx2 {
  using Vector [[gnu::vector_size(32)]] = Word;
  using Halves [[gnu::vector_size(32)]] = std::uint32_t;
  static constexpr std::size_t count = 4;

  static __m256i raw(Vector v) { return reinterpret_cast<__m256i>(v); }
  static Vector nibble_counts(Vector v) {
    constexpr Word of_0_to_7 = 0x0302020102010100;
    constexpr Word of_8_to_15 = 0x0403030203020201;
    const Vector table = {of_0_to_7, of_8_to_15, of_0_to_7, of_8_to_15};
    return reinterpret_cast<Vector>(_mm256_shuffle_epi8(raw(table), raw(v & 0x0f0f0f0f0f0f0f0f)));
  }
  static Vector partial_counts(Vector v) { return nibble_counts(v) + nibble_counts(v >> 4); }
  static Vector add_up(Vector v) {
    return reinterpret_cast<Vector>(_mm256_sad_epu8(raw(v), _mm256_setzero_si256()));
  }
  static bool any(Vector v) { return _mm256_testz_si256(raw(v), raw(v)) == 0; }
  static Word merge(Vector v) {
    const __m128i half = _mm256_castsi256_si128(raw(v)) | _mm256_extracti128_si256(raw(v), 1);
    return static_cast<Word>(_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half)));
  }
  static unsigned nonzero(Vector v) {
    return ~static_cast<unsigned>(_mm256_movemask_pd(reinterpret_cast<__m256d>(v == 0))) & 15;
  }
  static Vector compress(Vector v, unsigned lanes) {
    const auto* const order = reinterpret_cast<const __m256i*>(halves_of_lanes[lanes].data());
    return reinterpret_cast<Vector>(_mm256_permutevar8x32_epi32(raw(v), _mm256_loadu_si256(order)));
  }
  /// A shift by as much as its highest bit leaves nothing of `x`.
  static Vector or_if_apart(Vector v, Vector x, Vector y, Vector z) {
    return v | reinterpret_cast<Vector>(_mm256_srlv_epi64(raw(x), raw(y & z)));
  }
  static OptionId* select(const OptionId* from, OptionId added, Word mask, OptionId* to) {
    for (std::size_t first = 0; first < word_bits; first += 8) {
      const auto byte = static_cast<std::uint8_t>(mask >> first);
      const __m256i order = _mm256_cvtepu8_epi32(_mm_loadu_si64(&set_bits_of_byte[byte]));
      const __m256i options = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from + first));
      const auto kept = reinterpret_cast<Halves>(_mm256_permutevar8x32_epi32(options, order));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), reinterpret_cast<__m256i>(kept + added));
      to += bit_count(byte);
    }
    return to;
  }
};

struct ByPext {
  static void prepare(Excerpt& /*excerpt*/) {}
  static Word squeeze(Word word, const Excerpt& excerpt) { return _pext_u64(word, excerpt.mask); }
};

}  // namespace

const Squeezer squeezer_by_pext = SqueezeLoops<ByPext>::squeezer;

}  // namespace dlx::detail

DLX_END_TARGET

dlx::detail::Halt dlx::detail::run_avx2(SimdStack& stack, Tally& done, Tally limit) {
  return run_kernel<Avx2>(stack, done, limit);
}
