#include "engines/memo/answers.hpp"

#include "engines/memo/back_walk.hpp"
#include "engines/memo/option_counts.hpp"
#include "engines/memo/values/cheapest.hpp"
#include "engines/memo/values/counts.hpp"
#include "engines/memo/values/spectra.hpp"

namespace dlx::detail::memo {
namespace {

/// Has `make(first, count)` make `wanted` covers, and shows each whole to `take` while that returns
/// true. Batches grow, as each costs a walk back, but stay within a limit on their options.
template <class Make, class Take>
void in_batches(const Brief& brief, const TaskValue& value, std::uint64_t wanted, Make make,
                Take take) {
  const Tuning::Memo& tuning = brief.tuning().memo;
  Ticker tick(brief.context);
  std::size_t longest = brief.question.problem.option_count();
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
  explicit Draws(const Brief& brief) : brief_(brief), kind_(brief.context) {}

  [[nodiscard]] Request request() const override { return {.kind = kind_, .keeps_records = true}; }

  void tell(TaskValue& value) override {
    const bool is_sample = brief_.question.kind == Question::Kind::sample;
    brief_.findings.settle_count(value.count());
    Random random(brief_.question.seed);
    in_batches(
        brief_, value, is_sample ? brief_.question.limit.value() : 1,
        [&](std::size_t /*first*/, std::size_t count) {
          return draw_covers(brief_.context, value.circuit(), count, random);
        },
        [&](const Cover& cover) {
          return is_sample ? brief_.findings.show_draw(cover) : brief_.findings.offer(cover);
        });
  }

 private:
  Brief brief_;
  Counts kind_;
};

class Ranks : public Answer {
 public:
  explicit Ranks(const Brief& brief)
      : brief_(brief),
        kind_(brief.context, *brief.question.objective,
              static_cast<std::size_t>(brief.question.limit.value())) {}

  [[nodiscard]] Request request() const override { return {kind_, brief_.threads(), true}; }

  void tell(TaskValue& value) override {
    const auto [node, entry] = value.result().value();
    in_batches(
        brief_, value, as<Cheapest>(*node.values)[entry].size(),
        [&](std::size_t first, std::size_t count) {
          return ranked_covers(brief_.context, value.circuit(), first, count);
        },
        [&](const Cover& cover) { return brief_.findings.offer(cover); });
    brief_.findings.raise_floor(brief_.question.objective->ceiling() + 1);
  }

 private:
  Brief brief_;
  Cheapest kind_;
};

class ByOption : public Answer {
 public:
  explicit ByOption(const Brief& brief) : brief_(brief), kind_(brief.context) {}

  [[nodiscard]] Request request() const override { return {kind_, brief_.threads(), true}; }

  void tell(TaskValue& value) override {
    std::vector<Bin> bins;
    for (OptionId option = 0; option < brief_.question.problem.option_count(); ++option)
      bins.push_back({option, 0});
    for (const OptionId option : value.forced()) bins[option].count = value.count();
    count_by_option(brief_.context, value.circuit(), bins);
    brief_.findings.settle_bins(std::move(bins));
  }

 private:
  Brief brief_;
  Counts kind_;
};

class ByTotal : public Answer {
 public:
  explicit ByTotal(const Brief& brief)
      : brief_(brief), kind_(brief.context, brief.question.amounts) {}

  [[nodiscard]] Request request() const override { return {kind_, brief_.threads()}; }

  void tell(TaskValue& value) override {
    const auto [node, entry] = value.result().value();
    std::vector<Bin> bins = as<Spectra>(*node.values)[entry];
    Cost forced = 0;
    for (const OptionId option : value.forced()) forced += brief_.question.amounts[option];
    for (Bin& bin : bins) bin.value += forced;
    brief_.findings.settle_bins(std::move(bins));
  }

 private:
  Brief brief_;
  Spectra kind_;
};

}  // namespace

std::unique_ptr<Answer> make_answer(const Brief& brief) {
  if (brief.question.kind == Question::Kind::best) return std::make_unique<Ranks>(brief);
  if (brief.question.kind != Question::Kind::tally) return std::make_unique<Draws>(brief);
  if (brief.question.by == By::option) return std::make_unique<ByOption>(brief);
  return std::make_unique<ByTotal>(brief);
}

}  // namespace dlx::detail::memo
