#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>

namespace dlx::detail {

/// The bytes that the tables of a count may still take.
class MemoryBudget {
 public:
  struct Exhausted : std::exception {};

  /// `process_limit` is as in `CountQuery`; part of it is left for all but the tables.
  explicit MemoryBudget(std::optional<std::uint64_t> process_limit)
      : process_limit_(process_limit) {}

  /// Throws `Exhausted`.
  void take(std::size_t bytes);
  void give_back(std::size_t bytes) { left_ += static_cast<std::int64_t>(bytes); }
  [[nodiscard]] std::size_t left();

 private:
  /// On first use, since asking the system for its limits takes longer than a small search.
  void fill();

  std::optional<std::uint64_t> process_limit_;
  std::once_flag is_filled_;
  std::atomic<std::int64_t> left_ = 0;
};

/// Charges a container's memory to a budget.
template <class T>
struct Budgeted {
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  T* allocate(std::size_t count) {
    budget->take(count * sizeof(T));
    try {
      return std::allocator<T>().allocate(count);
    } catch (const std::bad_alloc&) {
      budget->give_back(count * sizeof(T));
      throw MemoryBudget::Exhausted();
    }
  }
  void deallocate(T* memory, std::size_t count) {
    std::allocator<T>().deallocate(memory, count);
    budget->give_back(count * sizeof(T));
  }
  friend bool operator==(Budgeted, Budgeted) = default;

  MemoryBudget* budget;
};

}  // namespace dlx::detail
