// Covers are ordered by a hash bucket and then by their options, so the order in which a search
// meets them does not matter. One pass counts the buckets, and a second keeps those that are drawn.
#include "engines/two_pass/two_pass.hpp"

#include <dlx/random.hpp>

#include <algorithm>
#include <numeric>

namespace dlx::detail {
namespace {

class TwoPass : public Engine {
 public:
  explicit TwoPass(const EngineContext& env) : env_(env) {}

  [[nodiscard]] TurnRequest request() const override { return {TurnRequest::State::reserve}; }

  Work advance(Work budget) override {
    if (!pass_) start_counting();
    const Work work = pass_->advance(budget);
    if (!pass_->findings().is_answered()) return work;
    if (pass_->findings().shown() == 0) {
      env_.findings.settle_count(0);
    } else if (is_drawn_.empty()) {
      start_keeping();
    } else {
      show_draws();
    }
    return work;
  }

 private:
  static constexpr int bucket_bits = 18;
  static std::size_t bucket_of(std::span<const OptionId> cover) {
    return static_cast<std::size_t>(hash_of_cover(cover) >> (64 - bucket_bits));
  }

  void start_pass(Visitor visit) {
    const Question& question = env_.question;
    pass_ = env_.ask(env_.context, {.problem = question.problem,
                                    .kind = Question::Kind::list,
                                    .root = question.root,
                                    .visit = std::move(visit),
                                    .memo = Memo::never,
                                    .shelf = question.shelf});
  }

  void start_counting() {
    ends_.resize(std::size_t{1} << bucket_bits);
    start_pass([this](std::span<const OptionId> cover) { return ++ends_[bucket_of(cover)] != 0; });
  }

  /// Calls `take(bucket, rank within it)` for each draw, the same each time, while it returns true.
  template <class Take>
  void for_each_draw(Take take) const {
    Random random(env_.question.seed);
    Ticker tick(env_.context);
    for (std::uint64_t draw = 0; draw < env_.question.limit; ++draw) {
      tick();
      const std::uint64_t rank = random.below(ends_.back());
      const auto bucket =
          static_cast<std::size_t>(std::ranges::upper_bound(ends_, rank) - ends_.begin());
      if (!take(bucket, static_cast<std::size_t>(ends_[bucket] - 1 - rank))) return;
    }
  }

  void start_keeping() {
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    is_drawn_.resize(ends_.size());
    for_each_draw(
        [this](std::size_t bucket, std::size_t /*rank*/) { return is_drawn_[bucket] = true; });
    members_.resize(ends_.size());
    start_pass([this](std::span<const OptionId> cover) {
      const std::size_t bucket = bucket_of(cover);
      if (!is_drawn_[bucket]) return true;
      members_[bucket].push_back(kept_.size());
      kept_.add(sorted(cover));
      return true;
    });
  }

  void show_draws() {
    std::vector<bool> is_sorted(members_.size());
    for_each_draw([&](std::size_t bucket, std::size_t rank) {
      if (!is_sorted[bucket]) {
        std::ranges::sort(members_[bucket], [this](std::size_t a, std::size_t b) {
          return std::ranges::lexicographical_compare(kept_[a], kept_[b]);
        });
      }
      is_sorted[bucket] = true;
      return env_.findings.show_draw(kept_[members_[bucket].at(rank)]);
    });
  }

  EngineContext env_;
  std::unique_ptr<Subsolve> pass_;
  /// By bucket: its covers, and after the first pass those of all buckets up to it.
  std::vector<std::uint64_t> ends_;
  std::vector<bool> is_drawn_;
  /// By bucket: the places of its covers in `kept_`.
  std::vector<std::vector<std::size_t>> members_;
  CoverBatch kept_;
};

}  // namespace

std::unique_ptr<Engine> make_two_pass(const EngineContext& env) {
  return std::make_unique<TwoPass>(env);
}

}  // namespace dlx::detail
