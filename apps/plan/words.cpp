#include "plan/words.hpp"

#include "plan/text.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dlx::plan {
namespace {

struct Sign {
  std::string_view typed;
  std::string_view meant;
};
constexpr auto signs =
    std::to_array<Sign>({{"<=", "<="}, {"=<", "<="}, {"≤", "<="}, {"⩽", "<="}, {"≦", "<="},
                         {">=", ">="}, {"=>", ">="}, {"≥", ">="}, {"⩾", ">="}, {"≧", ">="},
                         {"!=", "!="}, {"<>", "!="}, {"≠", "!="}, {"==", "="}, {"=", "="},
                         {"<", "<"},   {">", ">"},   {":", ":"},  {",", ","},  {"+", "+"}});

/// A mark between two digits is part of a time or a number.
const Sign* sign_at(std::string_view line, std::size_t at) {
  const auto sign = std::ranges::find_if(
      signs, [&](Sign each) { return line.substr(at).starts_with(each.typed); });
  const bool is_in_number = (line[at] == ':' || line[at] == ',') && at > 0 &&
                            at + 1 < line.size() && is_digit(line[at - 1]) &&
                            is_digit(line[at + 1]);
  return sign == signs.end() || is_in_number ? nullptr : &*sign;
}

}  // namespace

Words::Words(std::string line) : line_(std::move(line)) {
  for (std::size_t at = 0; (at = line_.find_first_not_of(' ', at)) != std::string::npos;
       at = tokens_.back().end) {
    // "Room #3" is a name.
    if (line_[at] == '#' && (tokens_.empty() || !is_digit(line_[at + 1]))) break;
    if (line_[at] == '"' || line_[at] == '\'') {
      const std::size_t close = line_.find(line_[at], at + 1);
      if (close == std::string::npos) throw Error("a quote opens and is never closed");
      tokens_.push_back({Token::Kind::quoted, line_.substr(at + 1, close - at - 1), at, close + 1});
    } else if (const Sign* const sign = sign_at(line_, at)) {
      tokens_.push_back({Token::Kind::sign, std::string(sign->meant), at, at + sign->typed.size()});
    } else {
      std::size_t end = at + 1;
      while (end < line_.size() && line_[end] != ' ' && line_[end] != '"' &&
             sign_at(line_, end) == nullptr)
        ++end;
      tokens_.push_back({Token::Kind::word, folded(line_.substr(at, end - at)), at, end});
    }
  }
  // A sentence may end in a full stop.
  if (!tokens_.empty() && tokens_.back().kind == Token::Kind::word &&
      tokens_.back().text.ends_with('.')) {
    tokens_.back().text.pop_back();
    if (--tokens_.back().end == tokens_.back().begin) tokens_.pop_back();
  }
  line_.resize(tokens_.empty() ? 0 : tokens_.back().end);
}

std::size_t Words::length_of(std::string_view words, std::size_t place) const {
  std::size_t length = 0;
  for (std::string_view word; !(word = take_field(words)).empty(); ++length) {
    if (place + length == tokens_.size()) return 0;
    const Token& token = tokens_[place + length];
    if (token.kind == Token::Kind::quoted || token.text != word) return 0;
  }
  return length;
}

bool Words::take(std::string_view words) {
  const std::size_t length = length_of(words, next_);
  next_ += length;
  return length > 0;
}

void Words::expect(std::string_view words) {
  if (!take(words)) throw error({words});
}

std::string Words::found() const {
  return is_empty() ? "the end of the line"
                    : quote(std::string_view(line_).substr(tokens_[next_].begin));
}

Error Words::error(std::initializer_list<std::string_view> expected) const {
  std::string names;
  for (const std::string_view& each : expected)
    names += (names.empty() ? "" : &each == expected.end() - 1 ? " or " : ", ") + quote(each);
  return Error(fmt::format("expected {}, but found {}", names, found()));
}

bool Words::is_end(std::size_t place, std::initializer_list<std::string_view> ends) const {
  return place == tokens_.size() || tokens_[place].kind != Token::Kind::word ||
         std::ranges::any_of(ends, [&](std::string_view end) { return length_of(end, place) > 0; });
}

std::string Words::text_to(std::size_t end) const {
  if (end == next_ + 1 && tokens_[next_].kind == Token::Kind::quoted) return tokens_[next_].text;
  return line_.substr(tokens_[next_].begin, tokens_[end - 1].end - tokens_[next_].begin);
}

std::string Words::take_phrase(std::string_view what,
                               std::initializer_list<std::string_view> ends) {
  if (is_empty() || tokens_[next_].kind == Token::Kind::sign)
    throw Error(fmt::format("expected {}, but found {}", what, found()));
  std::size_t end = next_ + 1;
  while (tokens_[next_].kind == Token::Kind::word && !is_end(end, ends)) ++end;
  std::string phrase = text_to(end);
  next_ = end;
  return phrase;
}

std::string Words::take_word(std::string_view what) {
  if (is_end(next_, {})) throw Error(fmt::format("expected {}, but found {}", what, found()));
  return tokens_[next_++].text;
}

std::optional<std::size_t> Words::take_known_column(const Table& table,
                                                    std::initializer_list<std::string_view> ends) {
  constexpr std::size_t longest = 12;
  for (std::size_t end = std::min(tokens_.size(), next_ + longest); end > next_; --end) {
    if (!is_end(end, ends)) continue;
    const std::string name = text_to(end);
    auto column = table.find_column(name);
    if (!column && folded(name).ends_with('s'))
      column = table.find_column(name.substr(0, name.size() - 1));
    if (!column) continue;
    next_ = end;
    return column;
  }
  return std::nullopt;
}

std::size_t Words::take_column(const Table& table, std::initializer_list<std::string_view> ends) {
  if (const auto column = take_known_column(table, ends)) return *column;
  throw Error(table.complaint_of_column(take_phrase("the name of a column", ends)));
}

}  // namespace dlx::plan
