#pragma once

#include "engines/tree_dp/values/values.hpp"

#include <dlx/big_count.hpp>

namespace dlx::detail::tree_dp {

/// Counts the ways to make one choice after another. Taking one more of as many options is cheap.
class Binomials {
 public:
  explicit Binomials(Context& context) : tick_(context) {}

  const BigCount& ways(const Choice& choice);

 private:
  void multiply_prime_factors();

  Ticker tick_;
  std::size_t options_ = 0;
  std::size_t times_ = 0;
  BigCount ways_ = 1;
};

}  // namespace dlx::detail::tree_dp
