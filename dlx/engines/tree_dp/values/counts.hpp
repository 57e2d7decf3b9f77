#pragma once

#include "engines/tree_dp/values/values.hpp"
#include "model/digits.hpp"

#include <dlx/big_count.hpp>

namespace dlx::detail::tree_dp {

/// How many there are. All entries have as many digits as the longest.
class Counts : public Values {
 public:
  explicit Counts(Context& context) : context_(context), digits_(budgeted<Digit>(context)) {}

  [[nodiscard]] std::unique_ptr<Values> fresh() const override {
    return std::make_unique<Counts>(context_);
  }
  [[nodiscard]] std::optional<Cost> likeness(OptionId /*option*/) const override { return 0; }
  Work assign(std::span<const Choice> choices) override;
  Work follow(std::size_t size, std::span<const Edge> edges, const Values& from,
              const Values& with) override;
  [[nodiscard]] std::size_t bytes() const override { return digits_.capacity() * sizeof(Digit); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] BigCount operator[](std::size_t entry) const {
    return BigCount::from_words(digits(entry));
  }
  /// Grows to that entry, if need be.
  void add(std::size_t entry, const BigCount& amount);

 private:
  [[nodiscard]] std::span<const Digit> digits(std::size_t entry) const {
    return {digits_.data() + entry * width_, width_};
  }
  void add_sums(std::span<const Edge> edges, const Counts& from);
  Work add_products(std::span<const Edge> edges, const Counts& from, const Counts& with);
  void add_digits_to(std::size_t entry, std::span<const Digit> amount);
  void grow(std::size_t size);
  void widen(std::size_t width);

  Context& context_;
  std::size_t size_ = 0;
  std::size_t width_ = 1;
  /// Then there is nothing to multiply by.
  bool is_all_ones_ = false;
  BudgetedVector<Digit> digits_;
};

}  // namespace dlx::detail::tree_dp
