// Covers are ordered by a hash bucket and then by their options, so the order in which a search
// meets them does not matter. One pass counts the buckets, and a second keeps those drawn.
#include "count/draws.hpp"

#include <dlx/search.hpp>
#include <dlx/watchdog.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace dlx::detail {
namespace {

constexpr int bucket_bits = 18;

std::size_t bucket_of(std::span<const OptionId> cover) {
  std::uint64_t sum = 0;
  for (const OptionId option : cover) {
    const std::uint64_t mixed = (option + std::uint64_t{1}) * 0x9e3779b97f4a7c15;
    sum += (mixed ^ (mixed >> 31)) * 0xd6e8feb86659fd93;
  }
  return sum >> (64 - bucket_bits);
}

}  // namespace

Result<std::vector<Cover>> draw_by_visiting(const Problem& problem, const Settings& settings,
                                            const SampleQuery& query) {
  const Watchdog watchdog(settings);
  std::vector<std::uint64_t> ends(std::size_t{1} << bucket_bits);
  const auto first = for_each(
      problem, [&](std::span<const OptionId> cover) { return ++ends[bucket_of(cover)] != 0; },
      settings);
  if (first.status != Status::complete || first.value == 0)
    return {{}, first.status, first.statistics};
  std::partial_sum(ends.begin(), ends.end(), ends.begin());

  Random random(query.seed);
  std::vector<std::pair<std::size_t, std::uint64_t>> draws;  // Bucket, and rank within it.
  std::unordered_map<std::size_t, std::vector<Cover>> buckets;
  while (draws.size() < query.samples) {
    const std::uint64_t rank = random.below(first.value);
    const auto bucket =
        static_cast<std::size_t>(std::ranges::upper_bound(ends, rank) - ends.begin());
    draws.emplace_back(bucket, ends[bucket] - 1 - rank);
    buckets.try_emplace(bucket);
  }
  const auto keep = [&](std::span<const OptionId> cover) {
    const auto found = buckets.find(bucket_of(cover));
    if (found != buckets.end())
      std::ranges::sort(found->second.emplace_back(cover.begin(), cover.end()));
    return true;
  };
  const auto second = for_each(problem, keep, watchdog.remaining(first.statistics.nodes));

  Result<std::vector<Cover>> result{
      {}, second.status, {first.statistics.nodes + second.statistics.nodes, watchdog.seconds()}};
  if (second.status != Status::complete) return result;
  for (auto& [bucket, covers] : buckets) std::ranges::sort(covers);
  for (const auto& [bucket, rank] : draws) result.value.push_back(buckets[bucket][rank]);
  return result;
}

}  // namespace dlx::detail
