#include "engines/memo/back_walk.hpp"

#include "engines/memo/sweep.hpp"

#include <algorithm>
#include <map>

namespace dlx::detail {
namespace {

BigCount random_below(const BigCount& bound, Random& random) {
  std::vector<Word> words(bound.words().size());
  while (true) {
    for (Word& word : words) word = random.word();
    words.back() >>= std::countl_zero(bound.words().back());
    if (BigCount value = BigCount::from_words(words); value < bound) return value;
  }
}

/// Walks all the draws back through the layers together. A draw at a key has a rank among the
/// partial covers that reach it; those are ordered by the key and move they came from.
class BackWalk {
 public:
  BackWalk(Context& context, const Plan& plan, std::vector<Cover>& covers, const BigCount& total,
           Random& random)
      : tick_(context), plan_(plan), covers_(covers) {
    Crowd& all = crowds_[Key(plan.key_words())];
    for (std::size_t draw = 0; draw < covers.size(); ++draw)
      all.draws.emplace_back(random_below(total, random), draw);
  }

  /// `sweep` is before layer `first`. Fronts are made again rather than kept, by halves, so only a
  /// logarithm of them is held at a time.
  void cross(const Sweep& sweep, std::size_t first, std::size_t last) {
    if (last - first == 1) return cross_layer(sweep.front(), first);
    const std::size_t middle = (first + last) / 2;
    {
      Sweep later = sweep;
      later.run_to(middle);
      cross(later, middle, last);
    }
    cross(sweep, first, middle);
  }

 private:
  using Key = std::vector<Word>;
  struct Crowd {
    /// Rank and number.
    std::vector<std::pair<BigCount, std::size_t>> draws;
    /// The partial covers that come before the move at hand.
    BigCount passed;
  };

  void cross_layer(const StateTable& before, std::size_t layer) {
    const std::size_t words = plan_.key_words();
    for (auto& [key, crowd] : crowds_) std::ranges::sort(crowd.draws, std::greater());
    std::map<Key, Crowd> earlier;
    Key next(words);
    for (std::size_t entry = 0; entry < before.size(); ++entry) {
      plan_.for_each_successor<0>(layer, before.key(entry), [&](const Word* key, std::size_t move) {
        tick_();
        std::copy_n(key, words, next.begin());
        const auto found = crowds_.find(next);
        if (found == crowds_.end()) return;
        Crowd& crowd = found->second;
        const BigCount end = crowd.passed + BigCount::from_words(before.count(entry));
        for (; !crowd.draws.empty() && crowd.draws.back().first < end; crowd.draws.pop_back()) {
          tick_(4);
          auto& [rank, draw] = crowd.draws.back();
          if (move != Plan::no_move) covers_[draw].push_back(plan_.option(move));
          earlier[Key(before.key(entry), before.key(entry) + words)].draws.emplace_back(
              rank -= crowd.passed, draw);
        }
        crowd.passed = end;
      });
    }
    crowds_ = std::move(earlier);
  }

  Ticker tick_;
  const Plan& plan_;
  std::vector<Cover>& covers_;
  std::map<Key, Crowd> crowds_;
};

}  // namespace

std::vector<Cover> draw_covers(Context& context, const Plan& plan, const BigCount& total,
                               std::size_t draws, Random& random) {
  std::vector<Cover> covers(draws);
  if (plan.layer_count() > 0)
    BackWalk(context, plan, covers, total, random)
        .cross(Sweep(context, plan, 1), 0, plan.layer_count());
  return covers;
}

}  // namespace dlx::detail
