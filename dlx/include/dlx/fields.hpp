#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Taking a line apart. Nothing here depends on the locale.
namespace dlx {

/// `text` without spaces and tabs at its ends.
std::string_view trim(std::string_view text);

/// `text` with its ASCII capitals made small.
std::string lower_case(std::string_view text);

/// Takes the first field off `text`, skipping any `separators` before it. Empty if there is none.
std::string_view take_field(std::string_view& text, std::string_view separators = " \t");
/// All the fields that `take_field` would give.
std::vector<std::string> split_fields(std::string_view text, std::string_view separators = " \t");

/// What to do with the empty cells at the end of a spreadsheet's row.
enum class Padding { drop, keep };

/// The cells of a spreadsheet's row, trimmed. One in double quotes may hold the separator, and a
/// doubled quote for a quote; a quote that is never closed stays in its cell. If the separator is a
/// space, there are no empty cells.
std::vector<std::string> split_cells(std::string_view line, char separator,
                                     Padding padding = Padding::drop);

/// Whether a line of these cells is a title or a header, which every reader may skip: it has a
/// word, and fewer than `fewest_values`, so it is not even a row with a slip in it.
/// `values_in` says how many values a cell spells. One that spells none is a word.
bool is_title(std::span<const std::string> cells, std::size_t fewest_values,
              const std::function<std::size_t(std::string_view cell)>& values_in);

/// The value of `text` if all of it is a decimal integer that fits.
std::optional<long long> parse_integer(std::string_view text);
/// The same for any finite decimal number, such as -2.5 or 1e-3.
std::optional<double> parse_real(std::string_view text);
/// The same for an integer, also as spreadsheets and data frames write it: 7.0 or 7e+00.
std::optional<long long> parse_whole_number(std::string_view text);

}  // namespace dlx
