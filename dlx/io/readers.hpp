#pragma once

#include "io/problem_text.hpp"

#include <dlx/io.hpp>

#include <optional>
#include <vector>

// A reader for each format of problem. Each throws `Error` at a fault.
namespace dlx::detail {

/// One way to read a text. If it is the one chosen, its doubt is thrown.
struct Reading {
  Problem problem;
  std::optional<Error> doubt{};
};

/// What `read` gives, or nothing if it throws `Error`.
template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

Reading read_dlx(const ProblemText& text, const ReadOptions& options);
Reading read_matrix(const ProblemText& text, const ReadOptions& options);
Reading read_orlib(const ProblemText& text, const ReadOptions& options);
/// Nothing unless `text` opens as one of miniexact's two formats does.
std::optional<Problem> read_miniexact(const ProblemText& text);

struct LabelledText {
  ProblemText matrix;
  std::vector<std::string> labels;
  bool surely_has_header = false;
};
/// Nothing unless the first column of a matrix holds names, or stands under a blank.
std::optional<LabelledText> take_row_labels(const ProblemText& text, const ReadOptions& options);

/// Whether every field of `line` is 0 or 1.
bool is_matrix_row(std::string_view line);
/// Also true of a row with a label or a bad cell.
bool resembles_matrix_row(std::string_view line);
/// Whether `text` is all integers and opens like an OR-Library file; it may yet be a damaged one.
bool resembles_orlib(const ProblemText& text);

/// A first line may announce this many more items than the file has room to name. With no limit,
/// a few bytes could take gigabytes.
inline constexpr long long most_unnamed_items = 100'000;

}  // namespace dlx::detail
