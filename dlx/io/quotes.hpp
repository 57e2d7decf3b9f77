#pragma once

#include <cstddef>
#include <string_view>

// A name or a color in quotes may hold spaces and marks of the format. The quotes are part of it.
// In Knuth's files a quote is also an ordinary character, so it counts only at the start of a name,
// with no space on the inner side of either, and with the name ending at the second.
namespace dlx::detail {

/// The length of the quoted name that starts at `at`, or else 1.
std::size_t unit_length(std::string_view text, std::size_t at);

/// The place of the first of `marks` outside quotes, or `npos`.
std::size_t find_unquoted(std::string_view text, std::string_view marks);

/// As `take_field`, but with quoted names kept whole.
std::string_view take_name(std::string_view& text);

/// Whether a later name on the same line could close a quote that `name` leaves open.
bool leaves_quote_open(std::string_view name);

}  // namespace dlx::detail
