#pragma once

#include <span>
#include <string>
#include <string_view>

namespace dlx::plan {

/// The fewest letters to add, drop, change or swap, whatever their case. Only the start of a long
/// text counts.
std::size_t edit_distance(std::string_view one, std::string_view other);

/// As in "did you mean 'person'?". `known` must not be empty.
std::string suggestion(std::string_view text, std::span<const std::string> known);

/// Whether two texts differ by a slip of the pen, and not as "Room 1" and "Room 2" or "team A" and
/// "team B" do.
bool is_slip(std::string_view one, std::string_view other);

}  // namespace dlx::plan
