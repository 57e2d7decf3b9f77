#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace dlx::detail {

/// Gives a file new content, atomically and durably. After an error it is as it was. It keeps its
/// permissions, and a symbolic link to it stays one.
std::error_code replace_file(const std::string& path, std::string_view content);

}  // namespace dlx::detail
