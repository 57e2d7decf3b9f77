#include "cli/printed_pages.hpp"

#include "cli/console.hpp"
#include "draw/grid_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace dlx::cli {
namespace {

std::string with_suffix(const std::string& path, std::string_view suffix) {
  std::filesystem::path named(path);
  const std::string extension = named.extension();
  return named.replace_extension().concat(suffix).concat(extension);
}

}  // namespace

void write_figures(const std::string& path, std::span<const draw::Figure> figures,
                   draw::PageLayout layout) {
  const std::size_t a_page = layout.across * layout.down;
  for (std::size_t first = 0; first < figures.size(); first += a_page) {
    write_file(
        first == 0 ? path : with_suffix(path, fmt::format("-{}", first / a_page + 1)),
        draw::svg_page(figures.subspan(first, std::min(a_page, figures.size() - first)), layout));
  }
}

void write_pages(const std::string& path, std::span<const PrintedPuzzle> puzzles) {
  if (puzzles.empty()) return;
  std::vector<draw::Figure> questions;
  std::vector<draw::Figure> answers;
  for (const auto& [puzzle, answer, caption] : puzzles) {
    questions.push_back(draw::to_svg({puzzle, puzzle, sudoku::usual_symbols, false, caption}));
    answers.push_back(draw::to_svg({puzzle, answer, sudoku::usual_symbols, false, caption}));
  }
  using Layout = draw::PageLayout;
  const bool is_large = puzzles.front().puzzle.shape().size() > 12;
  write_figures(path, questions, is_large ? Layout{1, 1} : Layout{2, 3});
  if (!std::filesystem::is_regular_file(path)) return;  // A device has no place beside it.
  const std::string answers_path = with_suffix(path, "-answers");
  write_figures(answers_path, answers, is_large ? Layout{2, 2} : Layout{3, 4});
  print_error(complaint("the answers are in " + printable(answers_path)));
}

}  // namespace dlx::cli
