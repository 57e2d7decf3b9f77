#pragma once

#include <string>
#include <string_view>

// Text as a reader sees it, rather than as its bytes.
namespace dlx::plan {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// In one Unicode normal form, with straight quotes, no invisible characters, and single plain
/// spaces between its words.
std::string normalized(std::string_view text);
/// The same in small letters.
std::string folded(std::string_view text);

/// Latin, Greek and Cyrillic letters lose their accents. In other scripts, marks tell letters
/// apart.
std::string without_accents(std::string_view text);
/// Each character beyond ASCII becomes '?', as when a program cannot encode it.
std::string with_question_marks(std::string_view text);
/// What `text` was before its UTF-8 was taken for Latin-1, as "JosÃ©" was "José"; or else `text`.
std::string without_mojibake(std::string_view text);

}  // namespace dlx::plan
