#pragma once

#include "cli/arguments.hpp"
#include "draw/tree_picture.hpp"

#include <functional>
#include <string>

namespace dlx::cli {

/// How the steps of a search are put into words.
struct StepWords {
  /// As --trace writes it.
  [[nodiscard]] std::string line_for(const SearchStep& step) const;
  [[nodiscard]] std::string way_taken(const SearchStep& step) const;

  std::function<std::string(ItemId)> item;
  std::function<std::string(OptionId)> option;
  /// What an item's ways are, in the singular.
  std::function<std::string_view(ItemId)> way;
  std::string_view cover;
};

/// The problem must outlive them.
StepWords words_for(const Problem& problem);
/// Cells and digits, for the items and options of `sudoku::Model`.
StepWords words_for(sudoku::Shape shape, std::string_view symbols);

/// Does what --trace and --tree ask for one search.
class StepWatcher {
 public:
  StepWatcher(const Arguments& arguments, StepWords words)
      : traces_(arguments.trace), words_(std::move(words)) {}

  /// `settings`, with dancing links throughout and this watching. It must stay in place.
  Settings watching(Settings settings);
  [[nodiscard]] draw::Figure tree() const { return draw::to_svg(tree_); }

 private:
  void see(const SearchStep& step);

  bool traces_;
  StepWords words_;
  draw::SearchTree tree_;
};

}  // namespace dlx::cli
