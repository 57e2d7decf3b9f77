#pragma once

#include <dlx/line_reader.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dlx::detail {

/// The lines of a problem file that say something: comments and blank lines are gone, and
/// continued lines are joined. Indents stay, as a tab may be an empty cell. All are held, since the
/// format shows only in the whole.
class ProblemText {
 public:
  static constexpr std::uint64_t max_bytes = std::uint64_t{4} << 30;

  /// Throws `Error` if no line is left.
  explicit ProblemText(LineReader& reader);

  [[nodiscard]] std::size_t bytes() const { return characters_.size(); }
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

  /// A copy in which each line is what `line_at` gives for its index.
  template <class LineAt>
  [[nodiscard]] ProblemText with_lines(LineAt line_at) const {
    ProblemText changed = *this;
    changed.characters_.clear();
    for (std::size_t index = 0; index < size(); ++index) {
      changed.lines_[index].begin = changed.characters_.size();
      changed.characters_ += line_at(index);
    }
    return changed;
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

}  // namespace dlx::detail
