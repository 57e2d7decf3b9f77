#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace dlx::sudoku::detail {

/// Unpacks text that the JavaScript library LZ-string has put into base64 or into a link. Each
/// character beyond ASCII becomes '?'. Throws `Error` if it is damaged, or longer than `most`.
std::string unpack_lz_string(std::string_view packed, std::size_t most);

}  // namespace dlx::sudoku::detail
