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
Reading with_doubt_of_format(Reading reading, std::string_view taken_for, std::string_view format,
                             const ProblemText& text, const ReadOptions& options) {
  if (text.size() > 1 && text[0].find_first_of(",;") == std::string_view::npos &&
      attempt([&] { return read_dlx(text, options); })) {
    reading.doubt = text.error(
        0, fmt::format(
               "this may be {}, or DLX whose items are numbers; pass --format {} or --format dlx",
               taken_for, format));
  }
  return reading;
}

// DLX is the last resort, but a damaged file of another kind should hear what is wrong with it.
Reading read_any(const ProblemText& text, const ReadOptions& options) {
  if (is_plain_matrix(text)) {
    Reading matrix = read_matrix(text, options);
    // As DLX, every option of such a matrix would be all the items.
    if (matrix.problem.item_count() > 1 && is_matrix_row(text[0])) return matrix;
    return with_doubt_of_format(std::move(matrix), "a 0/1 matrix", "matrix", text, options);
  }
  std::exception_ptr as_orlib;
  try {
    if (options.header != false && resembles_orlib(text))
      return with_doubt_of_format(read_orlib(text, options), "an OR-Library file", "orlib", text,
                                  options);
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
  if (options.format == Format::orlib || options.format == Format::covering)
    return read_orlib(text, options);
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

/// Only the first few of each kind are named.
void warn_of_oddities(const Problem& problem, const std::string& file, const Warn& warn) {
  constexpr std::size_t most_named = 20;
  std::size_t count = 0;
  const auto tell = [&](const std::string& oddity) {
    if (++count <= most_named) warn(Error(file, 0, oddity).what());
  };
  const auto sum_up = [&] {
    if (count > most_named)
      warn(Error(file, 0, fmt::format("and {} more like that", count - most_named)).what());
    count = 0;
  };
  std::vector<bool> is_used(problem.item_count());
  for (OptionId option = 0; option < problem.option_count(); ++option) {
    for (const Use use : problem.uses(option)) is_used[use.item] = true;
    if (!problem.has_primary(option))
      tell(fmt::format("option {} has no primary item, so it is never chosen", option));
  }
  sum_up();
  for (ItemId item = 0; item < problem.item_count(); ++item) {
    if (is_used[item] || problem.multiplicity(item).least == 0) continue;
    tell(fmt::format("item {} is in no option, so there is no cover", quote(problem.name(item))));
  }
  sum_up();
}

}  // namespace
}  // namespace detail

Problem read_problem(std::istream& input, const std::string& name, const ReadOptions& options) {
  LineReader reader(input, name);
  detail::Reading reading = detail::read_as_asked(detail::ProblemText(reader), options);
  if (reading.doubt) throw Error(*reading.doubt);
  if (options.warn) detail::warn_of_oddities(reading.problem, name, options.warn);
  return std::move(reading.problem);
}

Problem read_problem(std::istream& input, const std::string& name, Format format) {
  return read_problem(input, name, ReadOptions{format});
}

}  // namespace dlx
