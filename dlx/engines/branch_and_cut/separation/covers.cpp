#include "engines/branch_and_cut/separation/separation.hpp"

#include <algorithm>

namespace dlx::detail::branch_and_cut {
namespace {

/// A free term of one side of a row. On the lower side it stands for leaving its column out.
struct Thing {
  Index column = 0;
  std::int64_t weight = 0;
  double value = 0;
  std::int32_t factor = 0;
};

/// Builds a cut one thing at a time, each with the greatest factor that keeps it true. A thing that
/// has yet to come is taken to be out, unless it is *held* in.
class Lifting {
 public:
  Lifting(std::int64_t capacity, Work& work) : room_(capacity), work_(work) {}

  void hold(const Thing& thing) { room_ -= thing.weight; }
  void start_with(Thing& thing) {
    include(thing, 1);
    most_ = most_within(room_);
  }
  /// False if it does not fit beside those that are held.
  bool lift(Thing& thing) {
    if (thing.weight > room_) return false;
    include(thing, most_ - most_within(room_ - thing.weight));
    return true;
  }
  void release(Thing& thing) {
    const std::int32_t before = std::exchange(most_, most_within(room_ += thing.weight));
    include(thing, most_ - before);
  }

  [[nodiscard]] std::int32_t most() const { return most_; }

 private:
  [[nodiscard]] std::int32_t most_within(std::int64_t room) const {
    return static_cast<std::int32_t>(std::ranges::upper_bound(lightest_, room) -
                                     lightest_.begin()) -
           1;
  }

  void include(Thing& thing, std::int32_t factor) {
    thing.factor = factor;
    if (factor == 0) return;
    const auto step = static_cast<std::size_t>(factor);
    lightest_.resize(lightest_.size() + step, std::numeric_limits<std::int64_t>::max());
    for (std::size_t sum = lightest_.size(); sum-- > 1;)
      lightest_[sum] =
          std::min(lightest_[sum], lightest_[sum - std::min(sum, step)] + thing.weight);
    work_ += 2 * lightest_.size();
  }

  std::int64_t room_;
  Work& work_;
  std::int32_t most_ = 0;
  /// By sum of factors: the least weight that reaches it.
  std::vector<std::int64_t> lightest_{0};
};

/// `things` descend by value. With `holds_ones`, those of the cover that the solution takes whole
/// are lifted last, which mostly gives a deeper cut.
std::optional<Cut> lifted_cover(std::vector<Thing> things, std::int64_t capacity, bool holds_ones,
                                Work& work) {
  std::int64_t excess = -capacity;
  auto end = things.begin();
  for (; end != things.end() && end->value > 0 && excess <= 0; ++end) excess += end->weight;
  if (excess <= 0) return std::nullopt;
  for (auto spare = end; spare-- != things.begin();) {
    if (spare->weight >= excess) continue;
    excess -= spare->weight;
    std::rotate(spare, spare + 1, end--);
  }

  const auto is_whole = [](const Thing& thing) { return thing.value > 1 - whole_tolerance; };
  const std::span held(things.begin(), holds_ones
                                           ? std::find_if_not(things.begin(), end - 1, is_whole)
                                           : things.begin());
  Lifting lifting(capacity, work);
  for (const Thing& thing : held) lifting.hold(thing);
  std::for_each(things.begin() + std::ssize(held), end,
                [&](Thing& thing) { lifting.start_with(thing); });
  std::vector<Thing*> later;
  for (Thing& thing : std::span(end, things.end())) {
    if (thing.value == 0 || !lifting.lift(thing)) later.push_back(&thing);
  }
  for (Thing& thing : held) {
    lifting.release(thing);
    if (lifting.most() > largest_cut_factor) return std::nullopt;
  }
  for (Thing* const thing : later) lifting.lift(*thing);

  Cut cut{{}, lifting.most()};
  for (const Thing& thing : things) {
    if (thing.factor > largest_cut_factor) return std::nullopt;
    if (thing.factor > 0) cut.terms.push_back({thing.column, thing.factor});
  }
  return cut;
}

}  // namespace

std::vector<Cut> cover_cuts(Bench& bench, const Residual& residual, const Sparse& support) {
  const Program& program = bench.program;
  std::vector<Cut> cuts;
  if (!program.incidence().has_weights()) return cuts;
  std::vector<double> values(program.column_count());
  for (const auto [column, value] : support) values[column] = value;

  Ticker tick(bench.env.context);
  for (Index row = 0; row < program.incidence().row_count(); ++row) {
    for (const bool is_upper : {true, false}) {
      if (!program.incidence().is_weighted(row) ||
          !(is_upper ? residual.binds_above(row) : residual.binds_below(row)))
        continue;
      std::vector<Thing> things;
      for (const auto [column, factor] : program.row(row)) {
        if (bench.domain.is_free(column))
          things.push_back({column, factor, is_upper ? values[column] : 1 - values[column]});
      }
      tick(10 * program.row(row).size());
      bench.work() += 2 * program.row(row).size() + 100 * things.size();
      if (things.size() > bench.tuning().most_terms_to_lift) continue;
      std::ranges::stable_sort(things, std::greater(), [](const Thing& thing) {
        return std::pair(thing.value, thing.weight);
      });
      const std::int64_t capacity = is_upper
                                        ? residual.left(row).most
                                        : residual.possible(row).most - residual.left(row).least;
      for (const bool holds_ones : {true, false}) {
        std::optional<Cut> cut = lifted_cover(things, capacity, holds_ones, bench.work());
        if (!cut) continue;
        for (Term& term : cut->terms) {
          if (!is_upper) cut->most += term.factor = -term.factor;
        }
        cuts.push_back(std::move(*cut));
      }
    }
  }
  return cuts;
}

}  // namespace dlx::detail::branch_and_cut
