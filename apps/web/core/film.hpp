#pragma once

#include "cli/comparison.hpp"
#include "cli/step_watcher.hpp"

#include <dlx/json.hpp>

#include <functional>
#include <string>

// A search cannot pause or go back. So the page asks for a few hundred *frames* at a time, each the
// state after one step, and the search is run again from its start to make them.
namespace dlx::web {

struct FrameQuery {
  /// Frame 0 is the state before any step.
  std::uint32_t first = 0;
  std::uint32_t stride = 1;
  std::uint32_t count = 1;
  /// If not empty, the frames begin only at a step of this kind.
  std::string until;
};

/// Counts the steps of a search, and keeps the frames that are asked for.
class Film {
 public:
  static constexpr std::uint32_t most_steps = 10'000'000;
  /// Adds a frame's sentence, as "why", and what its view shows.
  using Describe = std::function<void(JsonObject&)>;

  explicit Film(FrameQuery query) : query_(std::move(query)) {}

  /// Calls `search`, which must call `step` for its start and each step, until it has enough. The
  /// last frame of a search has the kind "end", or "limit" after `most_steps`.
  void run(const std::function<void()>& search, const Describe& describe_end);
  template <class DescribeStep>
  void step(std::string_view kind, DescribeStep describe) {
    if (is_wanted(kind)) keep(kind, describe);
    advance();
  }
  /// Call it before `step`, for a step that the search itself reports.
  void follow(const SearchStep& step);
  /// For a view that sees a move taken back, before the next step would tell.
  void take_back() {
    path_.pop_back();
    ++taken_back_;
  }
  /// Why that step was made. `choice` says that of a choice, which depends on the method.
  [[nodiscard]] std::string why(const SearchStep& step, const cli::StepWords& words,
                                const std::string& choice) const;

  [[nodiscard]] std::uint32_t index() const { return index_; }
  [[nodiscard]] const cli::StepCounts& counts() const { return counts_; }
  /// The options taken, from the top.
  [[nodiscard]] std::vector<OptionId> taken() const;
  /// A JSON list.
  [[nodiscard]] std::string frames() const { return '[' + frames_ + ']'; }

 private:
  struct Enough {};

  bool is_wanted(std::string_view kind);
  void keep(std::string_view kind, const Describe& describe);
  void advance();

  FrameQuery query_;
  std::uint32_t index_ = 0;
  cli::StepCounts counts_;
  std::vector<std::optional<OptionId>> path_;
  /// The moves taken back before the last step, and since.
  std::size_t undone_ = 0;
  std::size_t taken_back_ = 0;
  std::string frames_;
};

std::string_view name_of(SearchStep::Kind kind);
/// As in "2 digits".
std::string counted(std::uint64_t count, std::string_view noun);

/// Each returns the JSON that src/frames.ts describes, and throws `Error` on bad input.
std::string film_sudoku(std::string_view cells, bool by_links, const FrameQuery& query);
std::string film_links(const std::string& text, const FrameQuery& query);

}  // namespace dlx::web
