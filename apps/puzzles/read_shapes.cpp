#include <dlx/puzzles/shapes.hpp>

#include <dlx/fields.hpp>
#include <dlx/line_reader.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace dlx::puzzles {
namespace {

/// In the form of a piece file, with "/" for a line end.
const std::map<std::string_view, std::string_view>& piece_sets() {
  static const std::map<std::string_view, std::string_view> sets{
      {"dominoes", "D any/##"},
      {"tetrominoes", "I/####/L/###/#/O/##/##/S/.##/##/T/###/.#"},
      {"pentominoes",
       "F/.##/##/.#/I/#####/L/####/#/N/###/..##/P/###/##/T/###/.#/.#/"
       "U/#.#/###/V/###/#/#/W/#/##/.##/X/.#/###/.#/Y/####/.#/Z/##/.#/.##"},
      {"soma", "V/##/#/L/###/#/T/###/.#/Z/##/.##/A/##/#//.#/B/##/#//./#/P/##/#//#"}};
  return sets;
}

void check_volume(const std::vector<long long>& sides, std::string_view what) {
  double volume = 1;
  for (const long long side : sides) volume *= static_cast<double>(side);
  if (volume < 1 || volume > max_cells)
    throw Error(fmt::format("{} must span 1 to {} cells; give another size", what, max_cells));
}

/// A '#' is a cell too, so it starts a comment only at the start of a line and before a title.
bool is_remark(std::string_view line) {
  line = trim(line);
  const std::size_t start = line.find_first_not_of('#');
  if (start == 0 || start == std::string_view::npos) return false;
  // Other programs draw with these too, so a row of them is a slip to be reported.
  const auto marks_in = [](std::string_view field) {
    return field.find_first_not_of("#.?xXoO*_") == std::string_view::npos ? field.size() : 0;
  };
  const bool is_apart = line[start] == ' ' || line[start] == '\t';
  const bool may_be_row =
      !is_apart && (line.size() < start + 3 || line.find_first_of("#.?", start) < line.find(' '));
  return !may_be_row && is_title(split_fields(line.substr(start)), line.size(), marks_in);
}

/// The lines of one drawing. An empty line starts the next layer.
class Drawing {
 public:
  void add_line(std::string_view line, const LineReader& reader, std::string_view marks) {
    const std::string_view drawn = trim(line);
    if (drawn.empty()) {
      if (next_.row > 0) next_ = {next_.layer + 1, 0, 0};
      return;
    }
    const auto indent = static_cast<std::size_t>(drawn.data() - line.data());
    if (indent != indent_.value_or(indent))
      throw reader.error("this line is indented differently; write '.' where there is no cell");
    indent_ = indent;
    if (const std::size_t bad = drawn.find_first_not_of(marks); bad != std::string_view::npos) {
      throw reader.error(
          fmt::format("{} is not part of a drawing; use only the marks {}, with no spaces",
                      quote(drawn.substr(bad)), marks));
    }
    height_ = std::max<long long>(height_, next_.row + 1);
    width_ = std::max<long long>(width_, std::ssize(drawn));
    try {
      check_volume({next_.layer + 1, height_, width_}, "a drawing");
    } catch (const Error& cause) {
      throw reader.error(cause.what());
    }
    for (next_.column = 0; next_.column < std::ssize(drawn); ++next_.column) {
      if (drawn[next_.column] == '.') continue;
      board_.cells.push_back(next_);
      board_.is_optional.push_back(drawn[next_.column] == '?');
    }
    ++next_.row;
  }

  [[nodiscard]] bool is_empty() const { return board_.cells.empty(); }
  /// Cells were added in sorted order, so they keep their places.
  [[nodiscard]] Board finish() const { return {normalized(board_.cells), board_.is_optional}; }

 private:
  Board board_;
  Point next_;
  long long height_ = 0;
  long long width_ = 0;
  std::optional<std::size_t> indent_;
};

/// "NAME", "NAME 3", "NAME 0:2" or "NAME any".
Piece read_heading(std::string_view line, const LineReader& reader) {
  Piece piece{std::string(take_field(line)), {}};
  const std::size_t hash = std::min(line.find('#'), line.size());
  const std::string_view copies = trim(is_remark(line.substr(hash)) ? line.substr(0, hash) : line);
  if (copies.empty()) return piece;
  if (lower_case(copies) == "any") return {piece.name, {}, std::nullopt};
  const std::size_t colon = copies.find(':');
  const long long least = parse_integer(copies.substr(0, colon)).value_or(-1);
  const long long most = colon == std::string_view::npos
                             ? least
                             : parse_integer(copies.substr(colon + 1)).value_or(-1);
  if (least < 0 || least > most || most > max_multiplicity) {
    throw reader.error(fmt::format(
        "{} is not a number of copies; write 3, 0:2 or any after a piece's name, at most {}",
        quote(copies), max_multiplicity));
  }
  piece.copies = Multiplicity{static_cast<std::uint32_t>(least), static_cast<std::uint32_t>(most)};
  return piece;
}

}  // namespace

std::optional<Board> box_board(std::string_view size) {
  if (size.find_first_not_of("0123456789xX") != std::string_view::npos ||
      size.find_first_of("xX") == std::string_view::npos)
    return std::nullopt;
  std::vector<long long> sides;
  for (std::string_view rest = size; !rest.empty();)
    sides.push_back(parse_integer(take_field(rest, "xX")).value_or(0));
  if (sides.size() < 2 || sides.size() > 3)
    throw Error(fmt::format("{} is not a size; write it as in 6x10 or 3x4x5", quote(size)));
  check_volume(sides, "the board " + quote(size));
  // A box that is one cell thick is flat, whichever side that is.
  if (const auto thin = std::ranges::find(sides, 1); sides.size() == 3 && thin != sides.end())
    sides.erase(thin);
  if (sides.size() == 2) sides.insert(sides.begin(), 1);
  Board board;
  for (int layer = 0; layer < sides[0]; ++layer) {
    for (int row = 0; row < sides[1]; ++row) {
      for (int column = 0; column < sides[2]; ++column) board.cells.push_back({layer, row, column});
    }
  }
  board.is_optional.resize(board.cells.size());
  return board;
}

Board read_board(std::istream& input, const std::string& name) {
  LineReader reader(input, name);
  Drawing drawing;
  while (const auto line = reader.next()) {
    if (!is_remark(*line)) drawing.add_line(*line, reader, "#?.");
  }
  if (drawing.is_empty()) throw reader.error("the board has no cells; draw each as '#'");
  return drawing.finish();
}

std::optional<std::vector<Piece>> named_pieces(std::string_view name) {
  const auto found = piece_sets().find(lower_case(name));
  if (found == piece_sets().end()) return std::nullopt;
  std::string text(found->second);
  std::ranges::replace(text, '/', '\n');
  std::istringstream input(text);
  return read_pieces(input, std::string(name));
}

std::vector<Piece> read_pieces(std::istream& input, const std::string& name) {
  LineReader reader(input, name);
  std::vector<Piece> pieces;
  std::set<std::string> names;
  Drawing drawing;
  std::size_t heading_line = 0;
  std::size_t cells = 0;
  const auto finish_piece = [&] {
    if (drawing.is_empty())
      throw Error(name, heading_line,
                  fmt::format("piece {} has no cells; draw each as '#' under its name",
                              quote(pieces.back().name)));
    pieces.back().cells = std::exchange(drawing, {}).finish().cells;
    cells += pieces.back().cells.size();
    if (pieces.size() > max_pieces || cells > max_cells) {
      throw reader.error(
          fmt::format("more than {} pieces or {} cells in all; use fewer", max_pieces, max_cells));
    }
  };
  while (const auto line = reader.next()) {
    if (is_remark(*line)) continue;
    const std::string_view text = trim(*line);
    if (text.empty() || text.starts_with('#') || text.starts_with('.')) {
      if (pieces.empty() && !text.empty())
        throw reader.error("a drawing without a name; put a line with the piece's name above it");
      drawing.add_line(*line, reader, "#.");
      continue;
    }
    if (!pieces.empty()) finish_piece();
    pieces.push_back(read_heading(text, reader));
    heading_line = reader.line_number();
    if (!names.insert(pieces.back().name).second) {
      throw reader.error(
          fmt::format("a second piece named {}; rename it, or give the first a number of copies",
                      quote(pieces.back().name)));
    }
  }
  if (pieces.empty()) throw reader.error("the file holds only comments; add a piece");
  finish_piece();
  return pieces;
}

}  // namespace dlx::puzzles
