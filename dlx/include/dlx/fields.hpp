#pragma once

#include <optional>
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

/// The cells of a spreadsheet's row, trimmed. One in double quotes may hold the separator. Empty
/// ones at the end are padding and are dropped, as are all empty ones if the separator is a space.
std::vector<std::string> split_cells(std::string_view line, char separator);

/// The value of `text` if all of it is a decimal integer that fits.
std::optional<long long> parse_integer(std::string_view text);
/// The same, but also for an integer as spreadsheets and data frames write it: 7.0 or 7e+00.
std::optional<long long> parse_whole_number(std::string_view text);

}  // namespace dlx
