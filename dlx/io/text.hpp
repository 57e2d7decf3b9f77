#pragma once

#include <dlx/line_reader.hpp>
#include <dlx/problem.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace dlx::detail {

/// The lines of a problem file that say something: comments and blank lines are gone, and
/// continued lines are joined. All are held, since the format shows only in the whole.
class Text {
 public:
  static constexpr std::size_t max_bytes = std::size_t{4} << 30;

  /// Throws `Error` if no line is left.
  explicit Text(LineReader& reader);

  [[nodiscard]] std::size_t size() const { return lines_.size(); }
  [[nodiscard]] std::string_view operator[](std::size_t index) const;
  [[nodiscard]] Error error(std::size_t index, std::string_view cause) const {
    return {name_, lines_[index].number, cause};
  }

  /// Calls `read` with each line from `first` up to `last`, and adds the place to any `Error` it
  /// throws.
  template <class Read>
  void read_lines(std::size_t first, std::size_t last, Read read) const {
    for (std::size_t index = first; index < last; ++index) {
      try {
        read((*this)[index]);
      } catch (const Error& cause) {
        throw error(index, cause.what());
      }
    }
  }

 private:
  struct Line {
    std::size_t begin = 0;
    std::size_t number = 0;
  };

  std::string name_;
  std::string characters_;
  std::vector<Line> lines_;
};

Problem read_dlx(const Text& text);
Problem read_matrix(const Text& text);
Problem read_orlib(const Text& text);

/// Whether every field of `line` is 0 or 1.
bool is_matrix_row(std::string_view line);
bool starts_like_matrix_row(std::string_view line);
/// Whether `text` is all integers and opens like an OR-Library file; it may yet be a damaged one.
bool resembles_orlib(const Text& text);

}  // namespace dlx::detail
