#include "engines/tree_dp/values/binomials.hpp"

#include <utility>

namespace dlx::detail::tree_dp {

const BigCount& Binomials::ways(const Choice& choice) {
  const bool is_next = std::exchange(options_, choice.options.size()) == choice.options.size() &&
                       times_ + 1 == choice.times;
  times_ = choice.times;
  if (times_ <= 1) {
    ways_ = times_ == 0 ? 1 : options_;
  } else if (is_next) {
    tick_(ways_.words().size());
    (ways_ *= options_ - times_ + 1) /= times_;
  } else {
    multiply_prime_factors();
  }
  return ways_;
}

// Legendre's formula tells how often each prime divides a factorial.
void Binomials::multiply_prime_factors() {
  std::vector<bool> is_composite(options_ + 1);
  std::vector<BigCount> factors{1};
  for (std::uint64_t prime = 2; prime <= options_; ++prime) {
    tick_();
    if (is_composite[static_cast<std::size_t>(prime)]) continue;
    for (std::uint64_t multiple = prime * prime; multiple <= options_; multiple += prime)
      is_composite[static_cast<std::size_t>(multiple)] = true;
    for (std::uint64_t power = prime; power <= options_; power *= prime) {
      if (options_ / power > times_ / power + (options_ - times_) / power)
        factors.emplace_back(prime);
    }
  }
  // In pairs, so that long numbers meet only each other.
  for (std::size_t next = 0; next + 1 < factors.size(); next += 2) {
    tick_(factors[next].words().size());
    factors.push_back(std::exchange(factors[next], 0) * factors[next + 1]);
  }
  ways_ = factors.back();
}

}  // namespace dlx::detail::tree_dp
