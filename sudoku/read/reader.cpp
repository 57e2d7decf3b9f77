#include "read/json_puzzles.hpp"
#include "read/lines.hpp"
#include "read/row_collector.hpp"
#include "read/variants.hpp"

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>
#include <dlx/sudoku/reader.hpp>
#include <dlx/sudoku/rules.hpp>

#include <algorithm>
#include <array>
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

/// What a line says apart from its puzzle, whose runs of letters are no words.
std::vector<detail::Mention> mentions_beside_puzzle(std::string_view line) {
  constexpr std::size_t longest_word = 24;
  std::string words;
  for (auto field = take_field(line, " \t,;\""); !field.empty();
       field = take_field(line, " \t,;\"")) {
    if (field.size() <= longest_word) words.append(field).push_back(' ');
  }
  return detail::find_mentions(words);
}

}  // namespace

class Reader::Source {
 public:
  Source(std::istream& input, std::string name, std::optional<Shape> shape, Warn warn,
         std::string rules)
      : lines_(input, std::move(name)), shape_(shape), rows_(shape) {
    rules::named(rules);  // A wrong name is the caller's fault, and no record's.
    remarks_ = {std::move(rules), [this, warn = std::move(warn)](std::string_view what) {
                  if (warn) warn(Error(lines_.name(), line_number_, what).what());
                }};
  }

  std::optional<Record> next(bool may_wait) {
    while (ready_.empty() && !at_end_ && (may_wait || lines_.has_line_ready())) {
      const auto line = lines_.next();
      at_end_ = !line;
      if (line) gather(*line);
      if (at_end_) finish();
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
      if (!detail::opens_json(line)) return read(line);
      nesting_ = {};
    }
    object_.append(line).push_back('\n');
    nesting_.add(line);
    if (nesting_.depth <= 0 || object_.size() > detail::most_json_bytes) read_object();
  }

  void read_object() {
    const std::string object = std::exchange(object_, {});
    if (object.empty() || section_ == Section::progress) return;
    for (Record& record : detail::read_json(object, shape_, remarks_))
      add(std::move(record), line_number_);
  }

  void read(std::string_view line) {
    if (const auto name = section_of(line)) return open_section(*name);
    if (section_ == Section::progress) return;
    auto meaning = detail::classify(line, rows_.is_within_grid(), shape_, remarks_);
    if (const auto* const stray = std::get_if<detail::Stray>(&meaning)) {
      if (section_ == Section::puzzles) add_stray(*stray);
      return note_title(line);
    }
    const auto* const filler = std::get_if<detail::Filler>(&meaning);
    if (filler == nullptr || *filler == detail::Filler::title) strays_ = 0;
    if (auto* const puzzle = std::get_if<Record>(&meaning)) {
      if (puzzle->grid && std::ssize(line) != puzzle->grid->shape().cells())
        require(mentions_beside_puzzle(line), *puzzle);
      add(std::move(*puzzle), line_number_);
    } else if (auto* const row = std::get_if<detail::Row>(&meaning)) {
      row->line = line_number_;
      rows_.add(std::move(*row));
      take_grids(false);
    } else {
      if (*filler == detail::Filler::blank) rows_.add_blank_line();
      take_grids(*filler == detail::Filler::title);
      if (*filler == detail::Filler::title) note_title(line);
    }
  }

  /// Titles speak of the puzzles below them, up to the next title.
  void note_title(std::string_view text) {
    if (std::exchange(has_puzzle_under_title_, false)) title_.clear();
    constexpr std::size_t most_mentions = 100;
    for (detail::Mention& mention : detail::find_mentions(text)) {
      if (title_.empty()) title_line_ = line_number_;
      if (title_.size() < most_mentions) title_.push_back(std::move(mention));
    }
  }

  /// Words at the end of the file can only speak of the last puzzle, which is answered by now.
  void finish() {
    read_object();
    take_grids(true);
    if (has_puzzle_under_title_ || (!has_records_ && ready_.empty())) return;
    if (const auto lost = remarks_.find_lost_rule(title_, last_variant_.value_or(Grid())))
      ready_.push_back(detail::faulty("below the last puzzle, " + *lost, title_line_));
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
    if (section_ != Section::progress) {
      note_title(name);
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
    release(std::move(record));
  }

  void take_grids(bool closed) {
    while (auto record = rows_.take(closed)) release(std::move(*record));
  }

  void require(std::span<const detail::Mention> mentions, Record& record) const {
    const auto lost = record.grid ? remarks_.find_lost_rule(mentions, *record.grid) : std::nullopt;
    if (lost) record = detail::faulty(*lost, record.line);
  }

  void release(Record record) {
    has_puzzle_under_title_ = true;
    if (section_ == Section::other && record.grid)
      record = detail::faulty(
          "this grid is outside a section [Puzzle]; rename its section, or delete it", record.line);
    require(title_, record);
    last_variant_.reset();
    if (record.grid && !record.grid->is_plain()) last_variant_ = record.grid;
    try {
      if (record.grid && !remarks_.rules.empty()) add_given_rules(*record.grid);
    } catch (const Error& error) {
      record = detail::faulty(error.what(), record.line);
    }
    ready_.push_back(std::move(record));
  }

  /// Plain grids of one shape come to share them, and so one model.
  void add_given_rules(Grid& grid) {
    const bool is_plain = grid.is_plain();
    if (is_plain && ruled_ && ruled_->shape() == grid.shape()) return grid.share_rules_of(*ruled_);
    detail::add_rules(grid, remarks_.rules);
    if (is_plain) ruled_ = grid;
  }

  LineReader lines_;
  std::optional<Shape> shape_;
  detail::Remarks remarks_;
  std::vector<detail::Mention> title_;
  std::size_t title_line_ = 0;
  bool has_puzzle_under_title_ = false;
  std::optional<Grid> last_variant_;
  std::optional<Grid> ruled_;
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

Reader::Reader(std::istream& input, std::string name, std::optional<Shape> shape, Warn warn,
               std::string rules)
    : source_(std::make_unique<Source>(input, std::move(name), shape, std::move(warn),
                                       std::move(rules))) {}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::optional<Record> Reader::next() { return source_->next(true); }
std::optional<Record> Reader::next_if_ready() { return source_->next(false); }

}  // namespace dlx::sudoku
