#include "cli/step_watcher.hpp"

#include "cli/console.hpp"
#include "cli/problem_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::cli {

StepWords words_for(const Problem& problem) {
  return {
      [&](ItemId item) { return "item " + printable(problem.name(item)); },
      [&](OptionId option) {
        return fmt::format("{}: {}", option, printable(option_text(problem, option)));
      },
      [&](ItemId item) { return problem.multiplicity(item) == Multiplicity{} ? "option" : "way"; },
      "cover"};
}

StepWords words_for(sudoku::Shape shape, std::string_view symbols) {
  const auto symbol = [symbols](int index) { return sudoku::digit_text(index + 1, symbols); };
  const auto item_words = [=](ItemId item) {
    constexpr std::array<std::string_view, 3> units{"row", "column", "box"};
    const int kind = static_cast<int>(item) / shape.cells();
    const int number = static_cast<int>(item) % shape.cells();
    if (kind == 0) return "cell " + shape.cell_name(number);
    return fmt::format("{} in {} {}", symbol(number % shape.size()), units.at(kind - 1),
                       number / shape.size() + 1);
  };
  const auto option_words = [=](OptionId option) {
    const int number = static_cast<int>(option);
    return shape.cell_name(number / shape.size()) + '=' + symbol(number % shape.size());
  };
  return {item_words, option_words,
          [=](ItemId item) { return static_cast<int>(item) < shape.cells() ? "digit" : "cell"; },
          "completion"};
}

Settings StepWatcher::watching(Settings settings) {
  settings.engine = Engine::links;
  settings.on_step = [this](const SearchStep& step) { see(step); };
  return settings;
}

void StepWatcher::see(const SearchStep& step) {
  // A search may be a million deep.
  constexpr std::size_t widest_indent = 1000;
  if (traces_)
    print_error(
        fmt::format("{:{}}{}\n", "", std::min(step.depth, widest_indent), words_.line_for(step)));
  if (step.kind == SearchStep::Kind::choice || tree_.is_cut_off) return;
  const bool is_node =
      step.kind == SearchStep::Kind::guess || step.kind == SearchStep::Kind::forced_move;
  tree_.add({step.kind, step.depth,
             is_node                                ? words_.way_taken(step)
             : step.kind == SearchStep::Kind::cover ? std::string(words_.cover)
                                                    : "dead end"});
}

std::string StepWords::line_for(const SearchStep& step) const {
  switch (step.kind) {
    case SearchStep::Kind::choice:
      return fmt::format("choose {}, which has {} {}{}", item(step.item.value()), step.ways,
                         way(*step.item), step.ways == 1 ? "" : "s");
    case SearchStep::Kind::guess:
      return "guess " + way_taken(step);
    case SearchStep::Kind::forced_move:
      return "forced " + way_taken(step);
    case SearchStep::Kind::dead_end:
      return fmt::format("dead end: {} has no {}", item(step.item.value()), way(*step.item));
    default:
      return std::string(cover);
  }
}

std::string StepWords::way_taken(const SearchStep& step) const {
  return step.option ? option(*step.option) : "no more options";
}

}  // namespace dlx::cli
