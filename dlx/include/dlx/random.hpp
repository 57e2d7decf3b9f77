#pragma once

#include <dlx/error.hpp>

#include <cstdint>
#include <random>
#include <utility>

namespace dlx {

/// Random numbers that are the same on every platform. The standard fixes what its engines give,
/// but not its distributions or `std::shuffle`.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t word() { return engine_(); }

  /// Uniform from 0 to `bound - 1`. Throws `Error` if `bound` is 0.
  std::uint64_t below(std::uint64_t bound) {
    if (bound == 0) throw Error("no number is below 0; give a positive bound");
    const std::uint64_t surplus = (0 - bound) % bound;  // 2^64 mod bound
    std::uint64_t value = word();
    while (value < surplus) value = word();
    return value % bound;
  }

  template <class Range>
  void shuffle(Range& range) {
    for (std::size_t size = range.size(); size > 1; --size) {
      std::swap(range[size - 1], range[below(size)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace dlx
