#pragma once

#include "plan/table.hpp"

#include <initializer_list>

namespace dlx::plan {

/// One line of rules, as words and signs to be taken from its front. Every method throws `Error`
/// with the cause alone.
class Words {
 public:
  /// `line` is `normalized`. A comment is left out.
  explicit Words(std::string line);

  [[nodiscard]] bool is_empty() const { return next_ == tokens_.size(); }
  /// The whole sentence.
  [[nodiscard]] const std::string& text() const { return line_; }
  /// Whether these words come next, in any case and not in quotes.
  [[nodiscard]] bool has(std::string_view words) const { return length_of(words, next_) > 0; }
  [[nodiscard]] bool has_quoted() const {
    return !is_empty() && tokens_[next_].kind == Token::Kind::quoted;
  }
  bool take(std::string_view words);
  void expect(std::string_view words);
  /// For where none of the `expected` comes next.
  [[nodiscard]] Error error(std::initializer_list<std::string_view> expected) const;

  /// All up to the next sign or any of the `ends`, or one text in quotes. It must not be empty.
  std::string take_phrase(std::string_view what, std::initializer_list<std::string_view> ends);
  /// The longest name of a column that comes next and ends as a phrase does, even if it holds such
  /// an end.
  std::optional<std::size_t> take_known_column(const Table& table,
                                               std::initializer_list<std::string_view> ends);
  std::size_t take_column(const Table& table, std::initializer_list<std::string_view> ends);
  std::string take_word(std::string_view what);

 private:
  struct Token {
    enum class Kind { word, sign, quoted };
    Kind kind = Kind::word;
    /// A word in small letters, a sign in ASCII, or what is between the quotes.
    std::string text;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  [[nodiscard]] std::size_t length_of(std::string_view words, std::size_t place) const;
  [[nodiscard]] bool is_end(std::size_t place, std::initializer_list<std::string_view> ends) const;
  [[nodiscard]] std::string text_to(std::size_t end) const;
  [[nodiscard]] std::string found() const;

  std::string line_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
};

}  // namespace dlx::plan
