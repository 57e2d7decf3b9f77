#pragma once

#include "graph_formats.hpp"

#include <string>
#include <string_view>

namespace dlx::puzzles {

struct DotToken {
  enum class Kind { name, keyword, mark, end };

  Kind kind = Kind::end;
  /// A name without its quotes, a keyword in small letters, or a mark such as "--".
  std::string text;
  std::size_t line = 0;
};

/// The tokens of Graphviz's DOT language, without its comments.
class DotTokens {
 public:
  explicit DotTokens(const GraphText& text) : text_(text), rest_(text.lines.front().text) {}

  /// Throws `Error` at a string or a comment that never ends.
  DotToken next();

 private:
  bool next_line();
  void skip_space_and_comments();
  std::string take_string();
  std::string take_html();
  std::string take_numeral();

  const GraphText& text_;
  std::size_t line_ = 0;
  std::string_view rest_;
};

}  // namespace dlx::puzzles
