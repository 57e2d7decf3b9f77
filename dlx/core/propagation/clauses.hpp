#pragma once

#include "run/memory_budget.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace dlx::detail {

/// A variable says that an option is in the cover, or that an item has a certain color.
using Variable = std::uint32_t;
/// Twice a variable, plus one if it is denied.
using Literal = std::uint32_t;

constexpr Literal affirmed(Variable variable) { return 2 * variable; }
constexpr Literal denied(Variable variable) { return 2 * variable + 1; }
constexpr Literal opposite(Literal literal) { return literal ^ 1; }
constexpr Variable variable_of(Literal literal) { return literal / 2; }
constexpr bool is_affirmed(Literal literal) { return literal % 2 == 0; }

/// Sets of literals of which one must be true. The first two of each are *watched*: the clause
/// needs no visit until one of them turns false.
class Clauses {
 public:
  using Id = std::uint32_t;
  /// Stands for any clause of two literals, which lives in its watches alone.
  static constexpr Id pair = ~Id{0};

  struct Watch {
    /// Another literal of the clause. While it is true, the clause itself is not read.
    Literal blocker = 0;
    Id clause = pair;
  };

  explicit Clauses(MemoryBudget& memory) : memory_(memory) {}
  Clauses(const Clauses&) = delete;
  Clauses& operator=(const Clauses&) = delete;
  ~Clauses() {
    if (bytes_charged_ > 0) memory_.give_back(bytes_charged_);
  }
  void set_variables(std::size_t count) { watches_.resize(2 * count); }

  /// `glue` is the number of decision levels in a learnt clause (Audemard and Simon, IJCAI 2009),
  /// and 0 for one that must be kept.
  Id add(std::span<const Literal> literals, std::uint32_t glue);
  /// Charges its memory to the budget, which may throw. Only a search that learns needs to, since
  /// the clauses of the problem itself are no larger than that.
  void charge() {
    const std::size_t bytes = words_.capacity() * sizeof(words_[0]);
    if (bytes > bytes_charged_) memory_.take(bytes - bytes_charged_);
    bytes_charged_ = bytes;
  }
  /// Drops the learnt clauses that look least useful. The others get new ids.
  void forget(double share_kept);

  std::span<Literal> literals(Id id) { return {&words_[id + header], words_[id + size]}; }
  /// Where the last search for a literal to watch ended, and the next begins.
  std::uint32_t& cursor(Id id) { return words_[id + resume_at]; }
  void mark_used(Id id) { words_[id + is_used] = 1; }
  std::vector<Watch>& watches(Literal literal) { return watches_[literal]; }
  [[nodiscard]] std::size_t words() const { return words_.size() + watches_.size(); }

 private:
  /// The words before a clause's literals.
  enum Field : std::uint32_t { size, levels, is_used, resume_at, header };

  void watch(Id id);

  MemoryBudget& memory_;
  std::size_t bytes_charged_ = 0;
  std::vector<std::uint32_t> words_;
  std::vector<std::vector<Watch>> watches_;
};

}  // namespace dlx::detail
