#include "engines/cdcl/analysis.hpp"

#include <utility>

namespace dlx::detail {

Work Analysis::learn() {
  resolve();
  name_common_causes();
  const auto level_of = [this](Literal literal) { return trail_.level_of(variable_of(literal)); };
  for (const Literal literal : std::span(clause_).subspan(1)) has_level_[level_of(literal)] = true;
  clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(),
                               [this](Literal each) { return is_implied(variable_of(each), 0); }),
                clause_.end());
  for (const Variable variable : marked_) marks_[variable] = Mark::none;
  work_ += 15 * marked_.size();
  marked_.clear();

  // The first literal of a level is implied by none, so every level is still in the clause.
  glue_ = 0;
  for (Literal& literal : std::span(clause_).subspan(1)) {
    glue_ += has_level_[level_of(literal)] ? 1 : 0;
    has_level_[level_of(literal)] = false;
    if (level_of(literal) > level_of(clause_[1])) std::swap(literal, clause_[1]);
  }
  trail_.undo_to(clause_.size() > 1 ? level_of(clause_[1]) : 0);
  trail_.assert_clause(clause_, glue_);
  return std::exchange(work_, 0);
}

inline void Analysis::mark(Variable variable, Mark mark) {
  if (std::exchange(marks_[variable], mark) == Mark::none) marked_.push_back(variable);
  if (mark == Mark::involved) involved_.push_back(variable);
}

void Analysis::resolve() {
  clause_.resize(1);
  involved_.clear();
  std::size_t unresolved = 0;
  const auto involve = [&](Literal literal) {
    const Variable variable = variable_of(literal);
    work_ += 2;
    if (marks_[variable] != Mark::none || trail_.level_of(variable) == 0) return true;
    mark(variable, Mark::involved);
    trail_.level_of(variable) == trail_.level() ? void(++unresolved) : clause_.push_back(literal);
    return true;
  };
  std::ranges::for_each(trail_.conflict(), involve);
  for (auto latest = trail_.literals().rbegin();; ++latest) {
    const Variable variable = variable_of(*latest);
    if (marks_[variable] == Mark::none) continue;
    clause_[0] = opposite(*latest);
    if (--unresolved == 0) return;
    trail_.mark_used(variable);
    trail_.all_causes(variable, involve);
  }
}

/// Taking one option puts out dozens. Where two of those are in the clause, it can stand for them.
void Analysis::name_common_causes() {
  for (std::size_t place = clause_.size() - 1; place > 0; --place) {
    const auto [kind, cause] = trail_.reason_of(variable_of(clause_[place]));
    if (kind != Trail::Reason::Kind::literal || marks_[variable_of(cause)] == Mark::involved)
      continue;
    const bool is_second = marks_[variable_of(cause)] == Mark::cause_of_one;
    mark(variable_of(cause), is_second ? Mark::involved : Mark::cause_of_one);
    if (is_second) clause_.push_back(cause);
  }
}

/// Whether the rest of the clause implies a variable's value (Sörensson and Biere, SAT 2009).
bool Analysis::is_implied(Variable variable, int depth) {
  constexpr int deepest = 50;
  work_ += 6;
  const Mark known = depth == 0 ? Mark::none : marks_[variable];
  if (known == Mark::involved || known == Mark::implied) return true;
  const std::uint32_t level = trail_.level_of(variable);
  if (level == 0) return true;
  if (known == Mark::not_implied || !has_level_[level] || depth > deepest ||
      trail_.reason_of(variable).kind == Trail::Reason::Kind::decision)
    return false;
  const bool follows = trail_.all_causes(
      variable, [&](Literal cause) { return is_implied(variable_of(cause), depth + 1); });
  if (depth > 0) mark(variable, follows ? Mark::implied : Mark::not_implied);
  return follows;
}

}  // namespace dlx::detail
