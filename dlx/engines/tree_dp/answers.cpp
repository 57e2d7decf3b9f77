#include "engines/tree_dp/answers.hpp"

#include "engines/tree_dp/back_walk.hpp"
#include "engines/tree_dp/option_counts.hpp"
#include "engines/tree_dp/tuning.hpp"
#include "engines/tree_dp/values/cheapest.hpp"
#include "engines/tree_dp/values/counts.hpp"
#include "engines/tree_dp/values/spectra.hpp"

namespace dlx::detail::tree_dp {
namespace {

/// Has `make(first, count)` make `wanted` covers, and shows each whole to `take` while that returns
/// true. Batches grow, as each costs a walk back, but stay within a limit on their options.
template <class Make, class Take>
void in_batches(const EngineContext& env, const TaskValue& value, std::uint64_t wanted, Make make,
                Take take) {
  const auto& tuning = env.tuning<TreeDpTuning>();
  Ticker tick(env.context);
  std::size_t longest = env.question.problem.option_count();
  for (std::size_t done = 0; done < wanted;) {
    const std::size_t room = std::min(1 + tuning.options_together / (longest + 16),
                                      std::max(3 * done, tuning.first_covers_together));
    longest = 0;
    for (Cover& cover :
         make(done, static_cast<std::size_t>(std::min<std::uint64_t>(wanted - done, room)))) {
      cover.insert(cover.end(), value.forced().begin(), value.forced().end());
      std::ranges::sort(cover);
      tick(cover.size());
      longest = std::max(longest, cover.size());
      ++done;
      if (!take(cover)) return;
    }
  }
}

/// A sample, or one cover for a question that wants any.
class Draws : public Answer {
 public:
  explicit Draws(const EngineContext& env) : env_(env), kind_(env.context) {}

  [[nodiscard]] Request request() const override { return {.kind = kind_, .keeps_records = true}; }

  void tell(TaskValue& value) override {
    const bool is_sample = env_.question.kind == Question::Kind::sample;
    env_.findings.settle_count(value.count());
    Random random(env_.question.seed);
    in_batches(
        env_, value, is_sample ? env_.question.limit.value() : 1,
        [&](std::size_t /*first*/, std::size_t count) {
          return draw_covers(env_.context, value.circuit(), count, random);
        },
        [&](const Cover& cover) {
          return is_sample ? env_.findings.show_draw(cover) : env_.findings.offer(cover);
        });
  }

 private:
  EngineContext env_;
  Counts kind_;
};

class Ranks : public Answer {
 public:
  explicit Ranks(const EngineContext& env)
      : env_(env),
        kind_(env.context, *env.question.objective,
              static_cast<std::size_t>(env.question.limit.value())) {}

  [[nodiscard]] Request request() const override { return {kind_, env_.threads(), true}; }

  void tell(TaskValue& value) override {
    const auto [node, entry] = value.result().value();
    in_batches(
        env_, value, as<Cheapest>(*node.values)[entry].size(),
        [&](std::size_t first, std::size_t count) {
          return ranked_covers(env_.context, value.circuit(), first, count);
        },
        [&](const Cover& cover) { return env_.findings.offer(cover); });
    env_.findings.raise_dual_bound(env_.question.objective->ceiling() + 1);
  }

 private:
  EngineContext env_;
  Cheapest kind_;
};

class ByOption : public Answer {
 public:
  explicit ByOption(const EngineContext& env) : env_(env), kind_(env.context) {}

  [[nodiscard]] Request request() const override { return {kind_, env_.threads(), true}; }

  void tell(TaskValue& value) override {
    std::vector<Bin> bins;
    for (OptionId option = 0; option < env_.question.problem.option_count(); ++option)
      bins.push_back({option, 0});
    for (const OptionId option : value.forced()) bins[option].count = value.count();
    count_by_option(env_.context, value.circuit(), bins);
    env_.findings.settle_bins(std::move(bins));
  }

 private:
  EngineContext env_;
  Counts kind_;
};

class ByTotal : public Answer {
 public:
  explicit ByTotal(const EngineContext& env)
      : env_(env), kind_(env.context, env.question.amounts) {}

  [[nodiscard]] Request request() const override { return {kind_, env_.threads()}; }

  void tell(TaskValue& value) override {
    const auto [node, entry] = value.result().value();
    std::vector<Bin> bins = as<Spectra>(*node.values)[entry];
    Cost forced = 0;
    for (const OptionId option : value.forced()) forced += env_.question.amounts[option];
    for (Bin& bin : bins) bin.value += forced;
    env_.findings.settle_bins(std::move(bins));
  }

 private:
  EngineContext env_;
  Spectra kind_;
};

}  // namespace

std::unique_ptr<Answer> make_answer(const EngineContext& env) {
  if (env.question.kind == Question::Kind::best) return std::make_unique<Ranks>(env);
  if (env.question.kind != Question::Kind::tally) return std::make_unique<Draws>(env);
  if (env.question.by == By::option) return std::make_unique<ByOption>(env);
  return std::make_unique<ByTotal>(env);
}

}  // namespace dlx::detail::tree_dp
