#include "io/problem_text.hpp"

#include "io/quotes.hpp"

#include <dlx/fields.hpp>
#include <dlx/problem.hpp>

#include <fmt/format.h>

#include <utility>

namespace dlx::detail {
namespace {

/// `//` inside a name, as in a URL, starts no comment.
std::string_view without_comment(std::string_view line) {
  if (line.find("//") == std::string_view::npos) return line;
  for (std::size_t at = 0; at < line.size(); at += unit_length(line, at)) {
    if (!line.substr(at).starts_with("//")) continue;
    if (at == 0 || line[at - 1] == ' ' || line[at - 1] == '\t' || line[at - 1] == ';') {
      return line.substr(0, at);
    }
  }
  return line;
}

}  // namespace

ProblemText::ProblemText(LineReader& reader) : name_(reader.name()) {
  bool continues = false;
  while (const auto raw = reader.next()) {
    std::string_view line = trim(without_comment(*raw));
    if (!continues) {
      if (line.empty() || line.starts_with('|')) continue;
      lines_.push_back({characters_.size(), reader.line_number()});
      characters_.append(raw->data(), line.data());
    }
    continues = line.ends_with('\\');
    if (continues) line.remove_suffix(1);
    characters_ += line;
    if (continues) characters_ += ' ';
    if (std::cmp_greater(characters_.size(), max_bytes) || lines_.size() > 2 * max_options) {
      throw reader.error(
          fmt::format("the input is past the limit of {} GiB or {} lines; split the problem",
                      max_bytes >> 30, 2 * max_options));
    }
  }
  if (lines_.empty()) throw reader.error("the input holds only comments; add a line of items");
}

std::string_view ProblemText::operator[](std::size_t index) const {
  const std::size_t end = index + 1 < size() ? lines_[index + 1].begin : characters_.size();
  return std::string_view(characters_).substr(lines_[index].begin, end - lines_[index].begin);
}

}  // namespace dlx::detail
