#include "rate/worksheet.hpp"

#include "model/implied.hpp"

#include <fmt/format.h>

namespace dlx::sudoku::detail {

Worksheet::Worksheet(Grid grid)
    : ruled_(std::move(grid)), constraints_(ruled_), peers_(shape().cells()) {
  add_implied(constraints_, Reading::rater);
  for (int cell = 0; cell < shape().cells(); ++cell) {
    for (int other = 0; other < shape().cells(); ++other) {
      if (constraints_.peers[cell][other]) peers_[cell].push_back(other);
    }
  }
}

void Worksheet::start(const Grid& puzzle, std::vector<Deduction>* steps, std::string_view symbols) {
  steps_ = steps;
  symbols_ = symbols;
  blanks_ = shape().cells();
  filled_.assign(blanks_, 0);
  marks_.resize(blanks_);
  for (int cell = 0; cell < shape().cells(); ++cell) marks_[cell] = puzzle.candidates(cell);
  for (int cell = 0; cell < shape().cells(); ++cell) {
    if (puzzle.digit(cell) == 0) continue;
    filled_[cell] = puzzle.candidates(cell);
    marks_[cell] = 0;
    --blanks_;
    for (const int peer : peers_[cell]) marks_[peer] &= ~filled_[cell];
  }
  marked_with_.assign(shape().size(), {});
  for (int cell = 0; cell < shape().cells(); ++cell)
    for_each_digit(marks_[cell], [&](int digit) { marked_with_[digit - 1].set(cell); });
  needs_.clear();
  for (const auto& group : constraints_.groups)
    needs_.push_back(constraints_.is_house(group) ? puzzle.all_digits() : 0);
}

void Worksheet::fill(Candidate candidate) {
  const auto [cell, digit] = candidate;
  erase(cell, marks_[cell]);
  filled_[cell] = only(digit);
  --blanks_;
  for (const int peer : peers_[cell]) marks_[peer] &= ~only(digit);
  marked_with_[digit - 1] &= ~constraints_.peers[cell];
}

void Worksheet::erase(int cell, Digits digits) {
  marks_[cell] &= ~digits;
  for_each_digit(digits, [&](int digit) { marked_with_[digit - 1].reset(cell); });
}

void Worksheet::strike(int cell, Digits digits) {
  for_each_digit(marks_[cell] & digits, [&](int digit) { struck_.push_back({cell, digit}); });
}

void Worksheet::strike(const CellSet& cells, int digit) {
  if ((cells & marked_with(digit)).none()) return;
  for (int cell = 0; cell < shape().cells(); ++cell) {
    if (cells[cell]) strike(cell, only(digit));
  }
}

std::string Worksheet::name(Digits digits) const {
  std::string text;
  for_each_digit(digits, [&](int digit) {
    if (!text.empty()) text += digits >> digit == 0 ? " and " : ", ";
    text += digit_text(digit, symbols_);
  });
  return text;
}

std::string Worksheet::name(std::span<const int> cells) const {
  std::string text;
  for (const int cell : cells) text += (text.empty() ? "" : " ") + shape().cell_name(cell);
  return text;
}

std::string Worksheet::name(const Constraints::Group& group) const {
  const auto place = static_cast<int>(&group - constraints_.groups.data());
  const int size = shape().size();
  if (place >= 3 * size) {
    return group.rule == nullptr ? name(group.cells)
                                 : fmt::format("the {} at {}", group.rule->name,
                                               shape().cell_name(group.cells.front()));
  }
  bool has_boxes = true;
  for (int cell = 0; cell < shape().cells(); ++cell)
    has_boxes = has_boxes && ruled_.region(cell) == shape().box(cell);
  if (place >= 2 * size && !has_boxes)
    return "the region at " + shape().cell_name(group.cells.front());
  return fmt::format("{} {}",
                     place < size       ? "row"
                     : place < 2 * size ? "column"
                                        : "box",
                     place % size + 1);
}

std::string Worksheet::name(const Rule& rule) const {
  return rule.cells.empty()
             ? fmt::format("the {} rule", rule.name)
             : fmt::format("the {} at {}", rule.name, shape().cell_name(rule.cells.front()));
}

}  // namespace dlx::sudoku::detail
