#include "io/readers.hpp"

#include <dlx/io.hpp>

namespace dlx {
namespace detail {
namespace {

/// Reads `text` with `first`, or else with `second`. If both fail, the error is that of `first`.
Problem read_either(const ProblemText& text, Problem (*first)(const ProblemText&),
                    Problem (*second)(const ProblemText&)) {
  try {
    return first(text);
  } catch (const Error& first_error) {
    try {
      return second(text);
    } catch (const Error&) {
      throw Error(first_error);
    }
  }
}

Problem read_orlib_or_dlx(const ProblemText& text) {
  return resembles_orlib(text) ? read_either(text, read_orlib, read_dlx) : read_dlx(text);
}

Problem read_any(const ProblemText& text) {
  if (text[0].starts_with('<')) return read_dlx(text);
  bool is_matrix = true;
  std::size_t likely_rows = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (index > 0 || text.size() == 1) is_matrix = is_matrix && is_matrix_row(text[index]);
    if (starts_like_matrix_row(text[index])) ++likely_rows;
  }
  if (is_matrix) return read_matrix(text);
  // DLX is the last resort, but a damaged file of another kind should hear what is wrong with it.
  const bool is_spreadsheet = text[text.size() - 1].find_first_of(",;") != std::string_view::npos;
  if (3 * likely_rows > (is_spreadsheet ? 1 : 2) * text.size())
    return read_either(text, read_matrix, read_orlib_or_dlx);
  return read_orlib_or_dlx(text);
}

}  // namespace
}  // namespace detail

Problem read_problem(std::istream& input, const std::string& name, Format format) {
  LineReader reader(input, name);
  const detail::ProblemText text(reader);
  switch (format) {
    case Format::dlx:
      return detail::read_dlx(text);
    case Format::matrix:
      return detail::read_matrix(text);
    case Format::orlib:
      return detail::read_orlib(text);
    default:
      return detail::read_any(text);
  }
}

}  // namespace dlx
