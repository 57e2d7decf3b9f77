#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace dlx::detail {

/// The least of many ranks, of which few change between questions. A change costs a logarithm, and
/// only once it is asked about.
class Tournament {
 public:
  using Rank = std::uint64_t;
  static constexpr Rank absent = ~Rank{0};

  /// All the players are absent.
  void reset(std::size_t players) {
    winners_.assign(2 * players, absent);
    is_marked_.assign(players, false);
    marked_.clear();
  }

  /// Notes that a player's rank may have changed.
  void mark(std::int32_t player) {
    if (is_marked_[player]) return;
    is_marked_[player] = true;
    marked_.push_back(player);
  }

  template <class RankOf>
  Rank least(RankOf rank_of) {
    for (const std::int32_t player : marked_) {
      is_marked_[player] = false;
      Rank rank = rank_of(player);
      for (std::size_t at = is_marked_.size() + player; at > 0 && winners_[at] != rank; at /= 2) {
        winners_[at] = rank;
        rank = std::min(rank, winners_[at ^ 1]);
      }
    }
    marked_.clear();
    return winners_[1];
  }

 private:
  /// The players fill the second half. Before it, entry `n` is the lesser of `2n` and `2n + 1`.
  std::vector<Rank> winners_;
  std::vector<bool> is_marked_;
  std::vector<std::int32_t> marked_;
};

}  // namespace dlx::detail
