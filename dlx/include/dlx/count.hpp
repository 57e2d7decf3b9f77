#pragma once

#include <dlx/big_count.hpp>
#include <dlx/parts.hpp>
#include <dlx/problem.hpp>
#include <dlx/result.hpp>
#include <dlx/search.hpp>
#include <dlx/settings.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dlx {

/// Whether to merge equal subproblems and multiply independent ones, rather than visit each cover.
enum class Memo {
  automatic,  ///< Where that proves quicker.
  never,
  always,  ///< Wherever it fits in memory.
};

struct CountQuery {
  /// Stop at this many covers, with the status `limit_reached`.
  std::optional<std::uint64_t> limit{};
  Memo memo = Memo::automatic;
  /// In bytes, for the process. The default is half of what it may use.
  std::optional<std::uint64_t> memory_limit{};
  Part part{};
  /// A file to resume from, if it exists, and to save to. It cannot go with `limit`.
  std::string checkpoint{};
  double seconds_between_checkpoints = 3;
};

/// The number of covers. Throws `Error` if the checkpoint is damaged, is another count's, or cannot
/// be written; the file is then left as it was.
Result<BigCount> count(const Problem& problem, const Settings& settings = {},
                       const CountQuery& query = {});

/// What to sort the covers by.
enum class By {
  option,  ///< A bin for every option, with the covers that have it.
  size,    ///< A bin for each number of options that some cover has.
  cost,    ///< A bin for each total cost that some cover has.
};

struct TallyQuery {
  By by = By::option;
  /// As for `count`.
  Memo memo = Memo::automatic;
  std::optional<std::uint64_t> memory_limit{};
};

struct Bin {
  /// The option's number, the size or the cost.
  std::int64_t value = 0;
  BigCount count{};

  friend bool operator==(const Bin&, const Bin&) = default;
};

/// The covers in each bin, by ascending value. There are no bins if the search was stopped. Throws
/// `Error` if it is by cost and a total could overflow.
Result<std::vector<Bin>> tally(const Problem& problem, const Settings& settings = {},
                               const TallyQuery& query = {});

struct EstimateQuery {
  /// How long to probe.
  double seconds = 1;
  std::uint64_t seed = 0;
};

struct Estimate {
  /// An unbiased guess, and its standard error. Rare large subtrees make both run low.
  long double covers = 0;
  long double covers_error = 0;
  /// The same for the time that one thread would take to visit every cover.
  long double seconds = 0;
  long double seconds_error = 0;
  std::uint64_t probes = 0;
};

/// Guesses the size of a search from random probes, on one thread.
Result<Estimate> estimate(const Problem& problem, const Settings& settings = {},
                          const EstimateQuery& query = {});

inline constexpr std::size_t max_samples = 10'000'000;

struct SampleQuery {
  std::size_t samples = 1;
  std::uint64_t seed = 0;
  /// As for `count`.
  std::optional<std::uint64_t> memory_limit{};
};

/// Covers drawn uniformly and independently, each in ascending order. There are none if the problem
/// has no cover or the search was stopped. A seed gives the same covers whatever the engine,
/// threads or processor, as long as the memory limit is not reached.
Result<std::vector<Cover>> sample(const Problem& problem, const Settings& settings = {},
                                  const SampleQuery& query = {});

/// Shows the same draws to `visit` as they are made, and returns how many it showed.
Result<std::uint64_t> for_each_draw(const Problem& problem, const Visitor& visit,
                                    const Settings& settings = {}, const SampleQuery& query = {});

}  // namespace dlx
