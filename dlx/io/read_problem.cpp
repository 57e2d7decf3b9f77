#include "io/readers.hpp"

#include <dlx/io.hpp>

#include <exception>

namespace dlx {
namespace detail {
namespace {

bool is_plain_matrix(const ProblemText& text) {
  for (std::size_t index = text.size() > 1 ? 1 : 0; index < text.size(); ++index) {
    if (!is_matrix_row(text[index])) return false;
  }
  return true;
}

/// Also true of a matrix with a title or a bad cell.
bool resembles_matrix(const ProblemText& text) {
  std::size_t likely_rows = 0;
  for (std::size_t index = 0; index < text.size(); ++index)
    likely_rows += resembles_matrix_row(text[index]) ? 1 : 0;
  const bool is_spreadsheet = text[text.size() - 1].find_first_of(",;\t") != std::string_view::npos;
  return 3 * likely_rows > (is_spreadsheet ? 1 : 2) * text.size();
}

// DLX is the last resort, but a damaged file of another kind should hear what is wrong with it.
Problem read_any(const ProblemText& text) {
  if (text[0].starts_with('<')) return read_dlx(text);
  if (is_plain_matrix(text)) return read_matrix(text);
  std::exception_ptr as_orlib;
  try {
    if (resembles_orlib(text)) return read_orlib(text);
  } catch (const Error&) {
    as_orlib = std::current_exception();
  }
  try {
    return read_dlx(text);
  } catch (const Error&) {
    if (resembles_matrix(text)) return read_matrix(text);
    std::rethrow_exception(as_orlib ? as_orlib : std::current_exception());
  }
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
