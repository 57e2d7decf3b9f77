#include "io/readers.hpp"

#include <dlx/fields.hpp>
#include <dlx/io.hpp>

#include <fmt/format.h>

#include <algorithm>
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
  const bool is_spreadsheet =
      trim(text[text.size() - 1]).find_first_of(",;\t") != std::string_view::npos;
  return 3 * likely_rows > (is_spreadsheet ? 1 : 2) * text.size();
}

/// A header of words, and below it mostly rows of as many cells that are not all bits.
bool resembles_table(const ProblemText& text) {
  const std::size_t lines = std::min<std::size_t>(text.size(), 100);
  return !is_matrix_row(text[0]) &&
         std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
           const auto cells = [&](std::size_t index) {
             return split_cells(text[index], separator, Padding::keep).size();
           };
           std::size_t rows = 0;
           for (std::size_t index = 1; index < lines; ++index)
             rows +=
                 cells(index) > 1 && cells(index) == cells(lines - 1) && !is_matrix_row(text[index])
                     ? 1
                     : 0;
           return 2 * rows >= lines && text[0].find(separator) != std::string_view::npos;
         });
}

/// Numbers can be the names of items, so a small file of another format may be DLX as well.
Reading with_doubt_of_format(Reading reading, std::string_view taken_for, const ProblemText& text,
                             const ReadOptions& options) {
  if (text.size() > 1 && text[0].find_first_of(",;") == std::string_view::npos &&
      attempt([&] { return read_dlx(text, options); })) {
    reading.doubts.push_back(text.error(
        0, fmt::format("this is read as {}; if the numbers name items, pass --format dlx",
                       taken_for)));
  }
  return reading;
}

// DLX is the last resort, but a damaged file of another kind should hear what is wrong with it.
Reading read_any(const ProblemText& text, const ReadOptions& options) {
  if (is_plain_matrix(text))
    return with_doubt_of_format(read_matrix(text, options), "a 0/1 matrix", text, options);
  std::exception_ptr as_orlib;
  try {
    if (options.header != false && resembles_orlib(text))
      return with_doubt_of_format({read_orlib(text)}, "an OR-Library file", text, options);
  } catch (const Error&) {
    as_orlib = std::current_exception();
  }
  try {
    return read_dlx(text, options);
  } catch (const Error&) {
    if (resembles_matrix(text)) return read_matrix(text, options);
    if (as_orlib) std::rethrow_exception(as_orlib);
    auto matrix = attempt([&] { return read_matrix(text, options); });
    if (matrix && matrix->problem.option_count() > 0 && !matrix->problem.label(0).empty())
      return std::move(*matrix);
    throw;
  }
}

Reading read_as_asked(const ProblemText& text, const ReadOptions& options) {
  if (options.format == Format::matrix) return read_matrix(text, options);
  if (options.format == Format::orlib) return {read_orlib(text)};
  if (auto problem = read_miniexact(text)) return {std::move(*problem)};
  if (options.format == Format::dlx) return read_dlx(text, options);
  try {
    return read_any(text, options);
  } catch (const Error& error) {
    if (!resembles_table(text)) throw;
    throw Error(error.file(), error.line(),
                fmt::format("{}. This looks like a table; to choose rows of it, use dlx plan",
                            error.cause()));
  }
}

}  // namespace
}  // namespace detail

Problem read_problem(std::istream& input, const std::string& name, const ReadOptions& options) {
  LineReader reader(input, name);
  detail::Reading reading = detail::read_as_asked(detail::ProblemText(reader), options);
  for (const Error& doubt : reading.doubts) {
    if (options.warn) options.warn(doubt.what());
  }
  return std::move(reading.problem);
}

Problem read_problem(std::istream& input, const std::string& name, Format format) {
  return read_problem(input, name, ReadOptions{format});
}

}  // namespace dlx
