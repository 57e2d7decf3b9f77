#include "model/part.hpp"
#include "store/fingerprint.hpp"
#include "store/record.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>
#include <dlx/parts.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace dlx {
namespace {

constexpr std::string_view part_format = "dlx-part";
constexpr std::uint32_t part_version = 1;

PartResult from_json(const std::string& json) {
  const detail::RecordReader record(json, part_format, part_version);
  PartResult result{{record.number("part"), record.number("parts")},
                    BigCount::parse(record.text("count")),
                    Status::stopped,
                    record.text("fingerprint"),
                    record.number("splitter"),
                    ""};
  detail::check(result.part);
  for (const Status status : {Status::complete, Status::limit_reached}) {
    if (record.text("status") == to_string(status)) result.status = status;
  }
  return result;
}

/// A part that was stopped before it had a cover may not have got to know its splitter.
bool says_nothing(const PartResult& result) {
  return result.status == Status::stopped && result.count == 0;
}

void check_same_split(const PartResult& first, const PartResult& other) {
  if (other.fingerprint != first.fingerprint) {
    throw Error(fmt::format("{} is of another problem than {}; merge the parts of one problem",
                            other.source, first.source));
  }
  if (other.part.count != first.part.count ||
      (other.splitter != first.splitter && !says_nothing(other))) {
    throw Error(
        fmt::format("{} is of another split ({} parts, splitter {}) than {} ({} parts, splitter "
                    "{}); merge the parts of one split",
                    other.source, other.part.count, other.splitter, first.source, first.part.count,
                    first.splitter));
  }
}

/// Of two results for one part, the one that says more.
const PartResult& reconcile(const PartResult& a, const PartResult& b) {
  const auto& [lower, higher] =
      std::minmax(a, b, [](const PartResult& x, const PartResult& y) { return x.count < y.count; });
  if (lower.status != Status::complete) return higher;
  if (lower.count == higher.count) return lower;
  throw Error(fmt::format("{} and {} disagree about part {} ({} and {}); count it again", a.source,
                          b.source, a.part.index, a.count.to_string(), b.count.to_string()));
}

void check_none_missing(const std::vector<const PartResult*>& parts) {
  constexpr std::size_t most_named = 20;
  std::string names;
  std::size_t missing = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i] == nullptr && ++missing <= most_named)
      names += fmt::format("{}{}", names.empty() ? "" : ", ", i + 1);
  }
  if (missing > most_named) names += fmt::format(" and {} more", missing - most_named);
  if (missing > 0) {
    throw Error(
        fmt::format("no result for part {} of {}; count with --part I/{} --json and merge again",
                    names, parts.size(), parts.size()));
  }
}

}  // namespace

PartResult label_part(const Problem& problem, const Settings& settings, Part part,
                      const Result<BigCount>& result) {
  return {part,
          result.value,
          result.status,
          detail::fingerprint(problem, settings),
          result.statistics.splitter,
          fmt::format("part {}", part.index)};
}

std::string to_json(const PartResult& result) {
  detail::RecordWriter record(part_format, part_version);
  record.add("status", to_string(result.status));
  record.add("count", result.count.to_string());
  record.add("part", result.part.index);
  record.add("parts", result.part.count);
  record.add("splitter", result.splitter);
  record.add("fingerprint", result.fingerprint);
  return record.finish();
}

std::vector<PartResult> read_part_results(std::istream& input, const std::string& name) {
  LineReader reader(input, name);
  std::vector<PartResult> results;
  std::string json;
  const auto finish_record = [&] {
    try {
      results.push_back(from_json(std::exchange(json, "")));
    } catch (const Error& cause) {
      throw reader.error(fmt::format(
          "not the result of a part: {}; count it again with --part I/N --json", cause.what()));
    }
    results.back().source = fmt::format("{}:{}", printable(name), reader.line_number());
  };
  // A record has no inner braces, so it is found even if it was spread over several lines.
  while (const auto line = reader.next()) {
    json += trim(*line);
    if (json.ends_with('}') || json.size() > LineReader::max_line_bytes) finish_record();
  }
  if (!json.empty()) finish_record();
  return results;
}

Result<BigCount> merge(std::span<const PartResult> results) {
  if (results.empty()) throw Error("there is nothing to merge; give the results of the parts");
  const auto telling = std::ranges::find_if_not(results, says_nothing);
  const PartResult& model = telling != results.end() ? *telling : results.front();
  detail::check(model.part);
  std::vector<const PartResult*> parts(model.part.count);
  for (const PartResult& result : results) {
    detail::check(result.part);
    check_same_split(model, result);
    const PartResult*& kept = parts[result.part.index - 1];
    kept = kept == nullptr ? &result : &reconcile(*kept, result);
  }
  check_none_missing(parts);
  Result<BigCount> whole;
  for (const PartResult* part : parts) {
    whole.value += part->count;
    if (part->status != Status::complete) whole.status = Status::stopped;
  }
  return whole;
}

}  // namespace dlx
