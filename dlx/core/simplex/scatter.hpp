#pragma once

#include "core/sparse.hpp"

#include <cstring>

namespace dlx::detail {

/// A full vector whose nonzeros can be visited in order, at a cost that is mostly their number. It
/// marks blocks by whole bytes, since setting bits would make each store wait for the one before.
template <class Value>
class Scatter {
 public:
  /// It must be all zero.
  void resize(std::size_t size) {
    marks_.resize((size + group - 1) / group * block);
    if (values_.size() >= marks_.size() * block) return;
    values_.resize(marks_.size() * block);
    collected_.resize(values_.size());
  }

  [[nodiscard]] const Value& operator[](Index index) const { return values_[index]; }
  void set(Index index, Value value) {
    values_[index] = value;
    marks_[index / block] = Mark::set;
  }
  void clear(Index index) { values_[index] = {}; }
  void add(Index index, Value value) { set(index, values_[index] + value); }
  void add(std::span<const Entry> entries, Value times) {
    for (const auto [index, value] : entries) add(index, times * value);
  }
  template <class AnyTerm>
  requires requires(AnyTerm term) { term.factor; }
  void add(std::span<const AnyTerm> terms, Value times) {
    for (const auto [index, factor] : terms) add(index, times * factor);
  }
  [[nodiscard]] Value dot(std::span<const Entry> entries) const {
    Value sum{};
    for (const auto [index, value] : entries) sum = sum + values_[index] * value;
    return sum;
  }

  /// These call `visit(index, value)`, which may add to the places still to come.
  template <class Visit>
  void ascend(Visit visit) {
    for (std::size_t b = 0; b < marks_.size(); ++b) {
      if (b % block == 0 && is_group_clear(b)) b += block - 1;
      if (marks_[b] == Mark::clear) continue;
      for (std::size_t i = b * block; i < (b + 1) * block; ++i) {
        if (is_nonzero(values_[i])) visit(static_cast<Index>(i), values_[i]);
      }
    }
  }
  template <class Visit>
  void descend(Visit visit) {
    for (std::size_t b = marks_.size(); b-- > 0;) {
      if ((b + 1) % block == 0 && is_group_clear(b + 1 - block)) b -= block - 1;
      if (marks_[b] == Mark::clear) continue;
      for (std::size_t i = (b + 1) * block; i-- > b * block;) {
        if (is_nonzero(values_[i])) visit(static_cast<Index>(i), values_[i]);
      }
    }
  }

  /// The nonzeros, until the next call of either. `drain` leaves all zero.
  std::span<const Nonzero<Value>> nonzeros() { return collect<false>(); }
  std::span<const Nonzero<Value>> drain() { return collect<true>(); }

 private:
  enum class Mark : std::uint8_t { clear, set };
  static constexpr std::size_t block = 8;
  static constexpr std::size_t group = block * block;

  [[nodiscard]] bool is_group_clear(std::size_t first_block) const {
    std::uint64_t marks = 0;
    std::memcpy(&marks, &marks_[first_block], sizeof marks);
    return marks == 0;
  }

  template <bool Clears>
  std::span<const Nonzero<Value>> collect() {
    std::size_t count = 0;
    for (std::size_t b = 0; b < marks_.size(); ++b) {
      if (b % block == 0 && is_group_clear(b)) b += block - 1;
      if (marks_[b] == Mark::clear) continue;
      for (std::size_t i = b * block; i < (b + 1) * block; ++i) {
        collected_[count] = {static_cast<Index>(i), values_[i]};
        count += is_nonzero(values_[i]) ? 1 : 0;
        if (Clears) values_[i] = {};
      }
      if (Clears) marks_[b] = Mark::clear;
    }
    return {collected_.data(), count};
  }

  std::vector<Value> values_;
  std::vector<Mark> marks_;
  std::vector<Nonzero<Value>> collected_;
};

}  // namespace dlx::detail
