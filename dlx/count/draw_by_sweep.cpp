#include "count/draws.hpp"
#include "count/sweep.hpp"

#include <dlx/watchdog.hpp>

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
  BackWalk(const Plan& plan, Sweep& sweep, std::vector<Cover>& covers, const BigCount& total,
           std::uint64_t seed)
      : plan_(plan), sweep_(sweep), covers_(covers) {
    Random random(seed);
    Crowd& all = crowds_[Key(plan.key_words())];
    for (std::size_t draw = 0; draw < covers.size(); ++draw)
      all.draws.emplace_back(random_below(total, random), draw);
  }

  /// `front` is that before layer `first`. Fronts are made again rather than kept, by halves, so
  /// only a logarithm of them is held at a time.
  void cross(const Sweep::Front& front, std::size_t first, std::size_t last) {
    if (last - first == 1) return cross_layer(front[0], first);
    const std::size_t middle = (first + last) / 2;
    {
      Sweep::Front later = front;
      sweep_.advance(later, first, middle);
      cross(later, middle, last);
    }
    cross(front, first, middle);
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
        std::copy_n(key, words, next.begin());
        const auto found = crowds_.find(next);
        if (found == crowds_.end()) return;
        Crowd& crowd = found->second;
        const BigCount end = crowd.passed + BigCount::from_words(before.count(entry));
        for (; !crowd.draws.empty() && crowd.draws.back().first < end; crowd.draws.pop_back()) {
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

  const Plan& plan_;
  Sweep& sweep_;
  std::vector<Cover>& covers_;
  std::map<Key, Crowd> crowds_;
};

}  // namespace

std::optional<Result<std::vector<Cover>>> draw_by_sweep(const Problem& problem,
                                                        const Subproblem& subproblem,
                                                        const Settings& settings,
                                                        const SampleQuery& query,
                                                        std::uint64_t most_work) {
  Watchdog watchdog(settings);
  const auto plan = Plan::make(problem, subproblem);
  if (!plan) return std::nullopt;
  MemoryBudget budget(query.memory_limit);
  Result<std::vector<Cover>> result;
  Sweep sweep(*plan, budget, 1, [&](std::size_t /*layer*/) {
    watchdog.report(0, sweep.nodes());
    if (watchdog.should_stop(sweep.nodes())) result.status = Status::stopped;
    return result.status == Status::stopped || sweep.work() > most_work;
  });
  try {
    Sweep::Front front = sweep.start();
    sweep.advance(front, 0, plan->layer_count());
    const BigCount total = Sweep::total(front);
    front = sweep.start();
    most_work = ~std::uint64_t{0};
    if (total != 0) result.value.assign(query.samples, subproblem.taken);
    if (total != 0 && plan->layer_count() > 0)
      BackWalk(*plan, sweep, result.value, total, query.seed).cross(front, 0, plan->layer_count());
  } catch (const MemoryBudget::Exhausted&) {
    return std::nullopt;
  } catch (const Sweep::Stopped&) {
    if (result.status != Status::stopped) return std::nullopt;
    result.value.clear();
  }
  for (Cover& cover : result.value) std::ranges::sort(cover);
  result.statistics = {sweep.nodes(), watchdog.seconds(), true};
  return result;
}

}  // namespace dlx::detail
