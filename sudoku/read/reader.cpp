#include "read/lines.hpp"
#include "read/row_collector.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>
#include <dlx/sudoku/reader.hpp>

#include <utility>

namespace dlx::sudoku {
namespace {

/// Whether a line such as "[State]" opens the section of puzzles. Nothing if it opens none.
std::optional<bool> opens_puzzles(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('[') || !line.ends_with(']') || line.size() < 3) return std::nullopt;
  const std::string name = lower_case(line.substr(1, line.size() - 2));
  if (!detail::is_letter(name.front()) || name.find(',') != std::string::npos) return std::nullopt;
  return name.starts_with("puzzle");
}

}  // namespace

class Reader::Source {
 public:
  Source(std::istream& input, std::string name, std::optional<Shape> shape)
      : lines_(input, std::move(name)), shape_(shape), rows_(shape) {}

  std::optional<Record> next(bool may_wait) {
    while (ready_.empty() && !at_end_ && (may_wait || lines_.has_line_ready())) {
      const auto line = lines_.next();
      at_end_ = !line;
      if (line) {
        read(*line);
      } else {
        take_grids(true);
      }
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
  void read(std::string_view line) {
    if (const auto opens = opens_puzzles(line)) {
      in_puzzles_ = *opens;
      return take_grids(true);
    }
    if (!in_puzzles_) return;
    auto meaning = detail::classify(line, rows_.is_within_grid(), shape_);
    if (auto* const record = std::get_if<Record>(&meaning)) {
      take_grids(true);
      record->line = lines_.line_number();
      ready_.push_back(std::move(*record));
    } else if (auto* const row = std::get_if<detail::Row>(&meaning)) {
      row->line = lines_.line_number();
      rows_.add(std::move(*row));
      take_grids(false);
    } else {
      if (std::get<detail::Filler>(meaning) == detail::Filler::blank) rows_.add_blank_line();
      take_grids(std::get<detail::Filler>(meaning) == detail::Filler::title);
    }
  }

  void take_grids(bool closed) {
    while (auto record = rows_.take(closed)) ready_.push_back(std::move(*record));
  }

  LineReader lines_;
  std::optional<Shape> shape_;
  detail::RowCollector rows_;
  std::deque<Record> ready_;
  bool in_puzzles_ = true;
  bool has_records_ = false;
  bool at_end_ = false;
};

Reader::Reader(std::istream& input, std::string name, std::optional<Shape> shape)
    : source_(std::make_unique<Source>(input, std::move(name), shape)) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::optional<Record> Reader::next() { return source_->next(true); }
std::optional<Record> Reader::next_if_ready() { return source_->next(false); }

}  // namespace dlx::sudoku
