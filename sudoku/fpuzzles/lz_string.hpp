#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace dlx::sudoku::detail {

/// As the JavaScript library LZ-string packs text into base64.
std::string pack_lz_string(std::string_view ascii);

/// Unpacks JSON from that, or from the form for links. Throws `Error` if it is damaged, or longer
/// than `most`.
std::string unpack_lz_string(std::string_view packed, std::size_t most);

}  // namespace dlx::sudoku::detail
