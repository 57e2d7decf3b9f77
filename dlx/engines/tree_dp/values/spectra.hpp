#pragma once

#include "engines/tree_dp/values/values.hpp"
#include "model/digits.hpp"

#include <dlx/count.hpp>

namespace dlx::detail::tree_dp {

/// How many there are of each total, where each option adds its amount.
class Spectra : public Values {
 public:
  /// No partial cover's total may overflow.
  Spectra(Context& context, std::span<const Cost> amounts)
      : context_(context),
        amounts_(amounts),
        spectra_(budgeted<Spectrum>(context)),
        merged_{budgeted<Digit>(context)} {}

  [[nodiscard]] std::unique_ptr<Values> fresh() const override {
    return std::make_unique<Spectra>(context_, amounts_);
  }
  [[nodiscard]] std::optional<Cost> likeness(OptionId option) const override {
    return amounts_[option];
  }
  Work assign(std::span<const Choice> choices) override;
  Work follow(std::size_t size, std::span<const Edge> edges, const Values& from,
              const Values& with) override;
  [[nodiscard]] std::size_t bytes() const override;

  [[nodiscard]] std::vector<Bin> operator[](std::size_t entry) const;

 private:
  /// Terms by ascending total: each is the total, and then `width` digits of a count.
  struct Spectrum {
    BudgetedVector<Digit> terms;
    std::size_t width = 1;

    [[nodiscard]] std::size_t size() const { return terms.size() / (1 + width); }
    [[nodiscard]] Cost total(std::size_t term) const {
      return static_cast<Cost>(terms[term * (1 + width)]);
    }
    [[nodiscard]] std::span<const Digit> count(std::size_t term) const {
      return {terms.data() + term * (1 + width) + 1, width};
    }
  };

  void add_shifted(Spectrum& sum, const Spectrum& added, Cost shift, std::span<const Digit> factor);
  void keep_merged(Spectrum& sum, std::size_t terms);

  Context& context_;
  std::span<const Cost> amounts_;
  BudgetedVector<Spectrum> spectra_;
  /// For the edge at hand.
  Spectrum merged_;
};

}  // namespace dlx::detail::tree_dp
