#pragma once

#include <string>
#include <string_view>

namespace dlx::test {

/// Gives `input` to the parser named. Returns whether it was accepted; an `Error` is a refusal.
/// Throws `std::logic_error` if what was accepted breaks a promise.
bool fuzz(std::string_view parser, const std::string& input);

}  // namespace dlx::test
