#include "read/lines.hpp"
#include "read/row_collector.hpp"
#include "read/variants.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>
#include <dlx/sudoku/reader.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace dlx::sudoku {
namespace {

/// The name, in small letters, of the section that a line such as "[State]" opens.
std::optional<std::string> section_of(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('[') || !line.ends_with(']') || line.size() < 3) return std::nullopt;
  std::string name = lower_case(line.substr(1, line.size() - 2));
  const bool is_row = name.find_first_not_of("x0123456789 ") == std::string::npos;
  if (!detail::is_letter(name.front()) || is_row || name.find_first_of(",[") != std::string::npos)
    return std::nullopt;
  return name;
}

/// Whether a section only repeats its puzzle, as far as someone has solved it.
bool is_section_of_progress(std::string_view name) {
  constexpr std::array<std::string_view, 6> words{"state",    "pencil",    "colo",
                                                  "solution", "candidate", "answer"};
  return std::ranges::any_of(words, [&](std::string_view word) { return name.starts_with(word); });
}

bool opens_object(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('{')) return false;
  line = trim(line.substr(1));
  return line.empty() || line.starts_with('"');
}

}  // namespace

class Reader::Source {
 public:
  Source(std::istream& input, std::string name, std::optional<Shape> shape, Warn warn)
      : lines_(input, std::move(name)),
        shape_(shape),
        warn_(std::move(warn)),
        rows_(shape, [this](std::size_t line, std::string_view cause) { doubt(line, cause); }) {}

  std::optional<Record> next(bool may_wait) {
    while (ready_.empty() && !at_end_ && (may_wait || lines_.has_line_ready())) {
      const auto line = lines_.next();
      at_end_ = !line;
      if (line) gather(*line);
      if (at_end_) read_object();
      if (at_end_) take_grids(true);
    }
    if (ready_.empty()) {
      if (at_end_ && !std::exchange(has_records_, true))
        throw lines_.error(
            "no Sudoku grid in the input; give 9 rows of 9 cells, or 81 cells on a line");
      return std::nullopt;
    }
    has_records_ = true;
    Record record = std::move(ready_.front());
    ready_.pop_front();
    return record;
  }

 private:
  enum class Section { puzzles, progress, other };

  /// Holds back the lines of a JSON object until it is whole.
  void gather(std::string_view line) {
    if (object_.empty()) {
      line_number_ = lines_.line_number();
      if (!opens_object(line)) return read(line);
      nesting_ = {};
    }
    object_.append(line).push_back('\n');
    nesting_.add(line);
    if (nesting_.depth <= 0 || object_.size() > detail::most_json_bytes) read_object();
  }

  /// Unless it is a variant, its lines are read like any others.
  void read_object() {
    const std::string object = std::exchange(object_, {});
    std::optional<Record> variant;
    if (section_ == Section::puzzles) variant = detail::read_variant(object, shape_, doubt_here_);
    if (variant) return add(std::move(*variant), line_number_);
    for (std::size_t start = 0; start < object.size(); ++line_number_) {
      const std::size_t end = object.find('\n', start);
      read(std::string_view(object).substr(start, end - start));
      start = end + 1;
    }
  }

  void read(std::string_view line) {
    if (const auto name = section_of(line)) return open_section(*name);
    if (section_ == Section::progress) return;
    auto meaning = detail::classify(line, rows_.is_within_grid(), shape_, doubt_here_);
    auto* const puzzle = std::get_if<detail::LinePuzzle>(&meaning);
    auto* const row = std::get_if<detail::Row>(&meaning);
    if (section_ == Section::other) {
      if (puzzle != nullptr || row != nullptr)
        doubt(line_number_,
              "grids outside a section [Puzzle] are passed over; rename the section to read them");
      return;
    }
    if (const auto* const stray = std::get_if<detail::Stray>(&meaning)) return add_stray(*stray);
    const auto* const filler = std::get_if<detail::Filler>(&meaning);
    if (filler == nullptr || *filler == detail::Filler::title) strays_ = 0;
    if (puzzle != nullptr) {
      if (puzzle->has_second)
        doubt(line_number_,
              "only the first grid of a line is read; give each puzzle a line of its own");
      add(std::move(puzzle->record), line_number_);
    } else if (row != nullptr) {
      row->line = line_number_;
      rows_.add(std::move(*row));
      take_grids(false);
    } else {
      if (*filler == detail::Filler::blank) rows_.add_blank_line();
      take_grids(*filler == detail::Filler::title);
    }
  }

  /// Until a file has a section [Puzzle], a name that is not known is only a title.
  void open_section(const std::string& name) {
    take_grids(true);
    if (name.starts_with("puzzle")) {
      section_ = Section::puzzles;
      has_sections_ = true;
    } else if (detail::is_section_of_rules(name)) {
      section_ = Section::progress;
      add(detail::faulty("this section adds rules in a form that dlx does not read; give a "
                         "jigsaw's or a killer's string, or f-puzzles JSON"),
          line_number_);
    } else {
      section_ = is_section_of_progress(name) ? Section::progress
                 : has_sections_              ? Section::other
                                              : Section::puzzles;
    }
  }

  /// Refuses one grid for every nine strays, so that later answers most likely keep their places.
  void add_stray(const detail::Stray& stray) {
    if (rows_.is_within_grid() || stray.cells_beside_words) take_grids(true);
    if (std::exchange(last_stray_, stray).cells_beside_words != stray.cells_beside_words)
      strays_ = 0;
    if (strays_ % 9 == 0) first_stray_line_ = line_number_;
    if (++strays_ % 9 != min_size) return;
    add(detail::faulty("these lines are no grid that dlx can read; write '.' for each blank, and "
                       "leave out labels, regions and cages"),
        first_stray_line_);
  }

  void add(Record record, std::size_t line) {
    take_grids(true);
    record.line = line;
    ready_.push_back(std::move(record));
  }

  void doubt(std::size_t line, std::string_view cause) {
    if (warn_ && doubts_.emplace(cause).second) warn_(Error(lines_.name(), line, cause).what());
  }

  void take_grids(bool closed) {
    while (auto record = rows_.take(closed)) ready_.push_back(std::move(*record));
  }

  LineReader lines_;
  std::optional<Shape> shape_;
  Warn warn_;
  /// Each is told once, however long the file.
  std::set<std::string> doubts_;
  detail::Doubt doubt_here_ = [this](std::string_view cause) { doubt(line_number_, cause); };
  /// Of the line at hand, or of the first that is held back.
  std::size_t line_number_ = 0;
  std::string object_;
  detail::JsonNesting nesting_;
  detail::RowCollector rows_;
  std::deque<Record> ready_;
  Section section_ = Section::puzzles;
  bool has_sections_ = false;
  detail::Stray last_stray_;
  std::size_t strays_ = 0;
  std::size_t first_stray_line_ = 0;
  bool has_records_ = false;
  bool at_end_ = false;
};

Reader::Reader(std::istream& input, std::string name, std::optional<Shape> shape, Warn warn)
    : source_(std::make_unique<Source>(input, std::move(name), shape, std::move(warn))) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::optional<Record> Reader::next() { return source_->next(true); }
std::optional<Record> Reader::next_if_ready() { return source_->next(false); }

}  // namespace dlx::sudoku
