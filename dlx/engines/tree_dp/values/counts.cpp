#include "engines/tree_dp/values/counts.hpp"

#include "engines/tree_dp/values/binomials.hpp"

#include <array>

namespace dlx::detail::tree_dp {

Work Counts::assign(std::span<const Choice> choices) {
  size_ = 0;
  width_ = 1;
  digits_.clear();
  grow(choices.size());
  Binomials binomials(context_);
  for (std::size_t entry = 0; entry < size_; ++entry)
    add_digits_to(entry, binomials.ways(choices[entry]).words());
  is_all_ones_ = std::ranges::all_of(choices, [](const Choice& each) {
    return each.times == 0 || each.times == each.options.size();
  });
  return 10 * digits_.size();
}

Work Counts::follow(std::size_t size, std::span<const Edge> edges, const Values& from,
                    const Values& with) {
  is_all_ones_ = false;
  widen(as<Counts>(from).width_);
  grow(size);
  if (!as<Counts>(with).is_all_ones_)
    return add_products(edges, as<Counts>(from), as<Counts>(with));
  add_sums(edges, as<Counts>(from));
  return edges.size() * (1 + width_);
}

void Counts::add(std::size_t entry, const BigCount& amount) {
  is_all_ones_ = false;
  grow(entry + 1);
  add_digits_to(entry, amount.words());
}

inline void Counts::add_digits_to(std::size_t entry, std::span<const Digit> amount) {
  if (amount.size() > width_) widen(amount.size());
  if (!add_digits({digits_.data() + entry * width_, width_}, amount)) return;
  widen(width_ + 1);
  digits_[entry * width_ + width_ - 1] = 1;
}

void Counts::add_sums(std::span<const Edge> edges, const Counts& from) {
  std::size_t done = 0;
  if (width_ == 1) {
    Digit* const sums = digits_.data();
    const Digit* const amounts = from.digits_.data();
    for (Digit sum = 0; done < edges.size(); sums[edges[done++].to] = sum) {
      if (__builtin_add_overflow(sums[edges[done].to], amounts[edges[done].from], &sum)) break;
    }
  }
  for (const Edge& edge : edges.subspan(done)) add_digits_to(edge.to, from.digits(edge.from));
}

Work Counts::add_products(std::span<const Edge> edges, const Counts& from, const Counts& with) {
  Ticker tick(context_);
  std::vector<Digit> product;
  Work work = 0;
  for (const Edge& edge : edges) {
    const auto a = trimmed(from.digits(edge.from));
    const auto b = trimmed(with.digits(edge.with));
    work += 6 + width_ + a.size() * b.size();
    tick(1 + a.size() * b.size() / 16);
    if (a.size() == 1 && b.size() == 1) {
      const auto [low, high] = multiply_add(a[0], b[0], 0, 0);
      add_digits_to(edge.to, trimmed(std::array{low, high}));
    } else if (!a.empty() && !b.empty()) {
      product.resize(a.size() + b.size());
      multiply_digits(product, a, b);
      add_digits_to(edge.to, trimmed(product));
    }
  }
  return work;
}

void Counts::grow(std::size_t size) {
  if (size <= size_) return;
  lengthen(context_, digits_, size * width_);
  size_ = size;
}

void Counts::widen(std::size_t width) {
  if (width <= width_) return;
  lengthen(context_, digits_, size_ * width);
  for (std::size_t entry = size_; entry-- > 1;) {
    Digit* const moved = digits_.data() + entry * width;
    std::ranges::copy_backward(digits(entry), moved + width_);
    std::fill(moved + width_, moved + width, 0);
  }
  if (size_ > 0) std::fill(digits_.data() + width_, digits_.data() + width, 0);
  width_ = width;
}

}  // namespace dlx::detail::tree_dp
