#pragma once

#include "model/constraints.hpp"

#include <dlx/sudoku/rate.hpp>

#include <string>
#include <vector>

namespace dlx::sudoku::detail {

/// The pencil marks of a puzzle that is being solved by hand, and the steps so far. One sheet
/// serves all puzzles with the same rules.
class Worksheet {
 public:
  explicit Worksheet(Grid grid);
  Worksheet(const Worksheet&) = delete;
  Worksheet& operator=(const Worksheet&) = delete;

  [[nodiscard]] bool is_for(const Grid& grid) const { return grid.shares_rules_of(ruled_); }
  /// Pencils in what the givens leave. The steps go to `steps`, unless that is null.
  void start(const Grid& puzzle, std::vector<Deduction>* steps, std::string_view symbols);

  [[nodiscard]] const Constraints& constraints() const { return constraints_; }
  [[nodiscard]] Shape shape() const { return constraints_.shape; }
  [[nodiscard]] bool is_solved() const { return blanks_ == 0; }
  /// A filled cell has no marks, and only its digit as a candidate.
  [[nodiscard]] Digits marks(int cell) const { return marks_[cell]; }
  [[nodiscard]] Digits candidates(int cell) const { return marks_[cell] | filled_[cell]; }
  [[nodiscard]] const CellSet& marked_with(int digit) const { return marked_with_[digit - 1]; }
  [[nodiscard]] std::span<const int> peers(int cell) const { return peers_[cell]; }
  /// By group: the digits that it is known to hold.
  std::vector<Digits>& needs() { return needs_; }

  /// A step is one of these calls. `words` gives its reason, and is called only if that is wanted.
  template <class Words>
  void place(Candidate candidate, std::string_view technique, Words words);
  /// It is made of the calls of `strike` since the last step. False if they removed nothing.
  template <class Words>
  bool conclude(std::string_view technique, Words words);
  void strike(int cell, Digits digits);
  void strike(const CellSet& cells, int digit);
  /// Of the last step.
  [[nodiscard]] std::string_view technique() const { return technique_; }

  // Words for reasons.
  [[nodiscard]] std::string name(Digits digits) const;
  [[nodiscard]] std::string name(std::span<const int> cells) const;
  [[nodiscard]] std::string name(const Constraints::Group& group) const;
  [[nodiscard]] std::string name(const Rule& rule) const;

 private:
  void fill(Candidate candidate);
  void erase(int cell, Digits digits);

  /// The constraints refer to its rules.
  Grid ruled_;
  Constraints constraints_;
  std::vector<std::vector<int>> peers_;

  std::vector<Digits> marks_;
  std::vector<Digits> filled_;
  std::vector<CellSet> marked_with_;
  std::vector<Digits> needs_;
  int blanks_ = 0;
  std::vector<Candidate> struck_;
  std::string_view technique_;
  std::vector<Deduction>* steps_ = nullptr;
  std::string_view symbols_;
};

template <class Words>
void Worksheet::place(Candidate candidate, std::string_view technique, Words words) {
  technique_ = technique;
  if (steps_ != nullptr) steps_->push_back({std::string(technique), words(), candidate});
  fill(candidate);
}

template <class Words>
bool Worksheet::conclude(std::string_view technique, Words words) {
  if (struck_.empty()) return false;
  technique_ = technique;
  if (steps_ != nullptr) steps_->push_back({std::string(technique), words(), {}, struck_});
  for (const auto [cell, digit] : struck_) erase(cell, only(digit));
  struck_.clear();
  return true;
}

}  // namespace dlx::sudoku::detail
