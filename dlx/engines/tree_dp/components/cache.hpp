#pragma once

#include "core/bits.hpp"
#include "run/budgeted_vector.hpp"

#include <dlx/big_count.hpp>

#include <deque>
#include <mutex>
#include <optional>

namespace dlx::detail::tree_dp {

/// The covers of a component, and its entry in the circuit if that is recorded.
struct Outcome {
  BigCount count;
  std::uint32_t entry = 0;
};

/// Outcomes by key, within a share of the memory. When it is full, it forgets those that have not
/// been wanted of late. Any thread may call it.
class Cache {
 public:
  Cache(Context& context, unsigned threads);

  std::optional<Outcome> find(std::span<const Word> key);
  void store(std::span<const Word> key, const Outcome& outcome);

 private:
  class Generation {
   public:
    explicit Generation(Context& context)
        : words_(budgeted<Word>(context)), slots_(budgeted<Slot>(context)) {}

    [[nodiscard]] std::optional<Outcome> find(std::span<const Word> key, Word hash) const;
    void add(Context& context, std::span<const Word> key, Word hash, const Outcome& outcome);
    [[nodiscard]] std::size_t words() const { return words_.size() + slots_.size(); }

   private:
    struct Slot {
      std::uint32_t hash = 0;
      /// Plus one, so 0 is vacant.
      std::uint32_t start = 0;
    };
    void put(Slot slot);

    /// For each outcome: the length of its key, that of its count with its entry, and then both.
    BudgetedVector<Word> words_;
    BudgetedVector<Slot> slots_;
    std::size_t size_ = 0;
  };
  /// There are many, so that threads seldom meet at one.
  struct alignas(64) Shelf {
    explicit Shelf(Context& context) : young(context), old(context) {}

    std::mutex mutex;
    Generation young;
    Generation old;
  };

  void add(Shelf& shelf, std::span<const Word> key, Word hash, const Outcome& outcome);

  Context& context_;
  std::deque<Shelf> shelves_;
  std::size_t words_a_generation_;
};

}  // namespace dlx::detail::tree_dp
