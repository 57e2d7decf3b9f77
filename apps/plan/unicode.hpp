#pragma once

#include <string>
#include <string_view>

// All that needs Unicode's tables. The page has the browser's, and everything else utf8proc's. Text
// that is not UTF-8, as an argument may be, stays as it is.
namespace dlx::plan::unicode {

/// In the form NFKC, without what is invisible, and with plain spaces, dashes and quotes.
std::string as_seen(std::string_view text);
/// The same, with case folding.
std::string without_case(std::string_view text);
/// In the form NFD, without the marks of Latin, Greek and Cyrillic letters.
std::string without_marks(std::string_view text);

}  // namespace dlx::plan::unicode
