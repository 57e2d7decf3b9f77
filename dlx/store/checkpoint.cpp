#include "store/checkpoint.hpp"

#include "model/part.hpp"
#include "store/record.hpp"
#include "store/replace_file.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>
#include <utility>

namespace dlx::detail {
namespace {

constexpr std::string_view checkpoint_format = "dlx-checkpoint";
/// Version 2 adds the deferred step, and 3 the multiples, which a file calls weights. A file has
/// the first version that holds it.
constexpr std::uint32_t checkpoint_version = 3;
constexpr std::size_t max_bytes = std::size_t{1} << 30;
/// In the order of `Step::Kind`.
constexpr std::string_view step_signs = "+-?!";

/// "= +5/3 -7/2 ?9/4". The "=" keeps a task without steps from being an empty string.
std::string to_text(const Task& task) {
  std::string text = "=";
  for (const auto& [option, kind, branches] : task) {
    fmt::format_to(std::back_inserter(text), " {}{}/{}", step_signs[static_cast<std::size_t>(kind)],
                   option, branches);
  }
  return text;
}

Task to_task(std::string_view text, std::size_t option_count) {
  Task task;
  if (take_field(text) != "=") throw Error("a task does not start with '='");
  for (auto field = take_field(text); !field.empty(); field = take_field(text)) {
    const std::size_t kind = step_signs.find(field.front());
    std::string_view numbers = field.substr(1);
    const long long option = parse_integer(take_field(numbers, "/")).value_or(-1);
    const long long branches = parse_integer(take_field(numbers, "/")).value_or(-1);
    if (kind == std::string_view::npos || option < 0 ||
        std::cmp_greater_equal(option, option_count) || !std::in_range<std::uint32_t>(branches)) {
      throw Error(fmt::format("{} is not a step of a task", quote(field)));
    }
    task.push_back({static_cast<OptionId>(option), static_cast<Step::Kind>(kind),
                    static_cast<std::uint32_t>(branches)});
  }
  return task;
}

}  // namespace

Checkpoint::Checkpoint(std::string path, const Problem& problem, std::string fingerprint, Part part)
    : path_(std::move(path)),
      problem_(problem),
      fingerprint_(std::move(fingerprint)),
      part_(part) {}

std::optional<Checkpoint::Contents> Checkpoint::load() const {
  std::ifstream file(path_, std::ios::binary);
  if (!file && errno == ENOENT) return std::nullopt;
  try {
    if (!file) throw Error(std::generic_category().message(errno));
    return read(file);
  } catch (const Error& cause) {
    throw Error(path_, 0,
                fmt::format("cannot resume from this checkpoint: {}. It is left as it is; name "
                            "another file to start afresh",
                            cause.what()));
  }
}

Checkpoint::Contents Checkpoint::read(std::istream& input) const {
  LineReader reader(input, path_);
  std::string json;
  while (const auto line = reader.next()) {
    json.append(*line).push_back('\n');
    if (json.size() > max_bytes) throw Error("it is far too large");
  }
  const RecordReader record(json, checkpoint_format, checkpoint_version);
  if (record.text("fingerprint") != fingerprint_)
    throw Error("it is of another problem, or of other forced or forbidden options");
  const Part part{record.number("part"), record.number("parts")};
  if (part != part_) throw Error(fmt::format("it is of part {}/{}", part.index, part.count));
  const std::uint32_t splitter = part.count > 1 ? record.number("splitter") : plain_splitter;
  if (splitter != plain_splitter && splitter != symmetric_splitter)
    throw Error("it is of another split");
  Snapshot snapshot{BigCount::parse(record.text("count")), {}};
  for (const std::string& text : record.texts("tasks"))
    snapshot.open.push_back(to_task(text, problem_.option_count()));
  if (record.number("version") >= 3) {
    for (const std::string& text : record.texts("weights"))
      snapshot.multiples.push_back(BigCount::parse(text));
    if (snapshot.multiples.size() != snapshot.open.size()) throw Error("a task has no weight");
  }
  return {std::move(snapshot), splitter};
}

void Checkpoint::save(const Contents& contents) const {
  const Snapshot& snapshot = contents.snapshot;
  const bool has_deferred_step = std::ranges::any_of(snapshot.open, [](const Task& task) {
    return std::ranges::count(task, Step::Kind::deferred, &Step::kind) != 0;
  });
  RecordWriter record(checkpoint_format, !snapshot.multiples.empty() ? 3
                                         : has_deferred_step         ? 2
                                                                     : 1);
  record.add("fingerprint", fingerprint_);
  record.add("part", part_.index);
  record.add("parts", part_.count);
  record.add("splitter", contents.splitter);
  record.add("count", snapshot.covers.to_string());
  std::vector<std::string> tasks;
  tasks.reserve(snapshot.open.size());
  for (const Task& task : snapshot.open) tasks.push_back(to_text(task));
  record.add("tasks", tasks);
  std::vector<std::string> multiples;
  multiples.reserve(snapshot.multiples.size());
  for (const BigCount& multiple : snapshot.multiples) multiples.push_back(multiple.to_string());
  if (!multiples.empty()) record.add("weights", multiples);

  const std::error_code error = replace_file(path_, record.finish() + '\n');
  if (!error) return;
  throw Error(
      path_, 0,
      fmt::format(
          "cannot save the checkpoint: {}. The last good one is kept; mend that and run again",
          error.message()));
}

}  // namespace dlx::detail
