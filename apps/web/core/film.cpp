#include "web/core/film.hpp"

#include "cli/console.hpp"

#include <fmt/format.h>

#include <utility>

namespace dlx::web {

void Film::run(const std::function<void()>& search, const Describe& describe_end) {
  try {
    search();
    path_.clear();
    keep("end", describe_end);
  } catch (const Enough&) {
    return;
  }
}

bool Film::is_wanted(std::string_view kind) {
  if (index_ < query_.first) return false;
  if (kind == query_.until) query_.until.clear();
  return query_.until.empty() || index_ == most_steps;
}

void Film::keep(std::string_view kind, const Describe& describe) {
  JsonObject frame;
  frame.add("index", std::uint64_t{index_})
      .add("kind", std::string(index_ == most_steps ? "limit" : kind))
      .add("depth", std::uint64_t{path_.size()})
      .add("guesses", counts_.guesses)
      .add("forcedMoves", counts_.forced_moves)
      .add("deadEnds", counts_.dead_ends)
      .add("covers", counts_.covers);
  describe(frame);
  frames_ += (frames_.empty() ? "" : ",") + frame.text();
  if (--query_.count == 0 || index_ == most_steps) throw Enough();
  query_.first = std::min(index_ + query_.stride, most_steps);
}

void Film::advance() {
  constexpr std::uint32_t steps_between_reports = 1'000'000;
  if (++index_ % steps_between_reports == 0) cli::show_status(fmt::format("{} steps", index_));
}

void Film::follow(const SearchStep& step) {
  counts_.see(step);
  undone_ = std::exchange(taken_back_, 0) + path_.size() - std::min(path_.size(), step.depth);
  path_.resize(step.depth);
  if (step.kind == SearchStep::Kind::guess || step.kind == SearchStep::Kind::forced_move)
    path_.push_back(step.option);
}

std::string Film::why(const SearchStep& step, const cli::StepWords& words,
                      const std::string& choice) const {
  switch (step.kind) {
    case SearchStep::Kind::choice:
      return fmt::format("It chooses {}, {}.", words.item(step.item.value()), choice);
    case SearchStep::Kind::forced_move:
      return fmt::format("It takes {}, since {} has no other way.", words.way_taken(step),
                         words.item(step.item.value()));
    case SearchStep::Kind::guess:
      return undone_ == 0
                 ? fmt::format("It guesses {}, the first of the {} ways for {}.",
                               words.way_taken(step), step.ways, words.item(step.item.value()))
                 : fmt::format("It has taken back {}, and guesses {}, the next way for {}.",
                               counted(undone_, "move"), words.way_taken(step),
                               words.item(step.item.value()));
    case SearchStep::Kind::dead_end:
      return fmt::format("This is a dead end, since {} has no way left.",
                         words.item(step.item.value()));
    default:
      return fmt::format("Nothing is left to fill, so this is a {}.", words.cover);
  }
}

std::vector<OptionId> Film::taken() const {
  std::vector<OptionId> options;
  for (const std::optional<OptionId>& option : path_) {
    if (option) options.push_back(*option);
  }
  return options;
}

std::string_view name_of(SearchStep::Kind kind) {
  constexpr std::array<std::string_view, 5> names{"choice", "guess", "forced", "dead end",
                                                  "solution"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace dlx::web

/// `method` is "links" or "bitmask" for the 81 cells of a grid, or "matrix" for a problem. The text
/// that it returns lasts until the next call.
extern "C" const char* dlx_frames(const char* method, const char* input, std::uint32_t first,
                                  std::uint32_t stride, std::uint32_t count, const char* until) {
  using namespace dlx::web;
  static std::string answer;
  const FrameQuery query{std::min(first, Film::most_steps), stride, count, until};
  const std::string_view name = method;
  try {
    answer =
        name == "matrix" ? film_links(input, query) : film_sudoku(input, name == "links", query);
  } catch (const std::exception& error) {
    answer = dlx::JsonObject().add("error", std::string(error.what())).text();
  }
  return answer.c_str();
}
