#pragma once

#include "core/propagation/clauses.hpp"

#include <atomic>
#include <mutex>
#include <utility>
#include <vector>

namespace dlx::detail {

/// Passes the clauses that one thread has learnt to the others (Hamadi, Jabbour and Sais, 2009).
class Exchange {
 public:
  struct Clause {
    std::vector<Literal> literals;
    std::uint32_t glue = 0;
  };

  /// Takes a thread's new clauses, and leaves in their place those that wait for it.
  void trade(std::size_t thread, std::vector<Clause>& clauses) {
    const std::scoped_lock lock(mutex_);
    inboxes_.resize(std::max(inboxes_.size(), thread + 1));
    for (std::size_t other = 0; other < inboxes_.size(); ++other) {
      std::vector<Clause>& inbox = inboxes_[other];
      if (other != thread && inbox.size() < most_waiting)
        inbox.insert(inbox.end(), clauses.begin(), clauses.end());
    }
    clauses = std::exchange(inboxes_[thread], {});
    has_company_ = inboxes_.size() > 1;
  }
  /// Whether more than one thread has come to trade.
  [[nodiscard]] bool has_company() const { return has_company_; }

 private:
  static constexpr std::size_t most_waiting = 2000;

  std::atomic<bool> has_company_ = false;
  std::mutex mutex_;
  std::vector<std::vector<Clause>> inboxes_;
};

}  // namespace dlx::detail
