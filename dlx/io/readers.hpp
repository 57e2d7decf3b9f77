#pragma once

#include "io/problem_text.hpp"

#include <dlx/problem.hpp>

namespace dlx::detail {

Problem read_dlx(const ProblemText& text);
Problem read_matrix(const ProblemText& text);
Problem read_orlib(const ProblemText& text);

/// Whether every field of `line` is 0 or 1.
bool is_matrix_row(std::string_view line);
/// Also true of a row with a label or a bad cell.
bool resembles_matrix_row(std::string_view line);
/// Whether `text` is all integers and opens like an OR-Library file; it may yet be a damaged one.
bool resembles_orlib(const ProblemText& text);

}  // namespace dlx::detail
