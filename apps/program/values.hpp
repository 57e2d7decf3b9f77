#pragma once

#include <dlx/parts.hpp>
#include <dlx/sudoku/grid.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

// The values that flags take. Each parser throws `Error`, saying what it expected.
namespace dlx::cli {

std::uint64_t parse_in_range(std::string_view text, std::uint64_t least, std::uint64_t most);
double parse_seconds(std::string_view text);
/// "2.5" or "2.5%"
double parse_percent(std::string_view text);
/// "500M", "2G", "1.5GiB" or a number of bytes.
std::uint64_t parse_bytes(std::string_view text);
/// "3,17,4"
std::vector<OptionId> parse_options(std::string_view text);
/// "2/8"
Part parse_part(std::string_view text);
/// "2x3"
sudoku::Shape parse_box(std::string_view text);

}  // namespace dlx::cli
