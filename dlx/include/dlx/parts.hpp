#pragma once

#include <dlx/big_count.hpp>
#include <dlx/result.hpp>
#include <dlx/settings.hpp>

#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

namespace dlx {

inline constexpr std::uint32_t max_parts = 65'536;

/// One of `count` shares of a problem, numbered from 1. Shares are the same whatever the engine,
/// threads or processor.
struct Part {
  std::uint32_t index = 1;
  std::uint32_t count = 1;

  friend bool operator==(Part, Part) = default;
};

/// The count of one part, with all that is needed to add it safely to the others.
struct PartResult {
  Part part;
  BigCount count;
  Status status = Status::complete;
  /// Stands for the problem and its forced and forbidden options.
  std::string fingerprint;
  /// The version of the rule that split the problem.
  std::uint32_t splitter = 0;
  /// Where it was read, for messages.
  std::string source;
};

/// Labels `result`, which `count` gave for this problem, these settings and this part.
PartResult label_part(const Problem& problem, const Settings& settings, Part part,
                      const Result<BigCount>& result);

/// One line of JSON, without a line end.
std::string to_json(const PartResult& result);
/// Reads such lines. Throws `Error`, naming `name` and the line, if one is damaged.
std::vector<PartResult> read_part_results(std::istream& input, const std::string& name);

/// The count of the whole problem, or a lower bound with the status `stopped` if a part was not
/// finished. A repeated part counts once. Throws `Error` if a part is missing, if two disagree, or
/// if they are not all of one problem and one split.
Result<BigCount> merge(std::span<const PartResult> results);

}  // namespace dlx
