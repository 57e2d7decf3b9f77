#pragma once

#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <cstddef>
#include <iterator>
#include <memory>

namespace dlx {

class Solver;

/// The covers of a problem, as a range that can be read once. It searches only while the caller
/// asks for the next, and on the caller's thread alone. A time limit counts from its construction.
class Covers {
 public:
  class Iterator {
   public:
    using value_type = Cover;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    /// Valid until the iterator moves on.
    const Cover& operator*() const;
    const Cover* operator->() const { return &**this; }
    Iterator& operator++();
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const;

   private:
    friend class Covers;
    struct State;
    explicit Iterator(State* state) : state_(state) {}

    State* state_ = nullptr;
  };

  /// The problem must outlive it, and stay as it is.
  explicit Covers(const Problem& problem, Settings settings = {});
  /// Keeps a temporary.
  explicit Covers(Problem&& problem, Settings settings = {});
  Covers(Covers&& other) noexcept;
  Covers& operator=(Covers&& other) noexcept;
  ~Covers();

  /// At the first cover that the caller has not moved past.
  Iterator begin();
  static std::default_sentinel_t end() { return {}; }

  /// How many covers it has given. The range also ends at a limit, so ask this whether it is
  /// `complete` or `stopped`. Before the end, the status is `limit_reached`.
  [[nodiscard]] Result<std::uint64_t> result() const;

 private:
  friend class Solver;
  Covers(std::shared_ptr<const Problem> problem, Settings settings);

  std::unique_ptr<Iterator::State> state_;
};

}  // namespace dlx
