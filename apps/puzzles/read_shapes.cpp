#include "drawing.hpp"

#include <dlx/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dlx::puzzles {
namespace {

using detail::Drawing;
using detail::is_remark;

/// "NAME", "NAME 3", "NAME 0:2" or "NAME any".
Piece read_heading(std::string_view line, const LineReader& reader) {
  Piece piece{std::string(take_field(line)), {}};
  const std::size_t hash = std::min(line.find('#'), line.size());
  const std::string_view copies = trim(is_remark(line.substr(hash)) ? line.substr(0, hash) : line);
  try {
    if (!copies.empty()) piece.copies = parse_copies(copies);
  } catch (const Error& cause) {
    throw reader.error(cause.what());
  }
  return piece;
}

}  // namespace

std::optional<Multiplicity> parse_copies(std::string_view text) {
  constexpr long long max_copies = 1'000'000'000;
  if (lower_case(text) == "any") return std::nullopt;
  const std::size_t colon = text.find(':');
  const long long least = parse_integer(text.substr(0, colon)).value_or(-1);
  const long long most = parse_integer(text.substr(colon + 1)).value_or(-1);
  if (least < 0 || least > most || most > max_copies) {
    throw Error(fmt::format("{} is not a number of copies; write 3, 0:2 or any, at most {}",
                            quote(text), max_copies));
  }
  return Multiplicity{static_cast<std::uint32_t>(least), static_cast<std::uint32_t>(most)};
}

std::optional<Board> box_board(std::string_view size, Lattice lattice) {
  if (size.find_first_not_of("0123456789xX") != std::string_view::npos ||
      size.find_first_of("xX") == std::string_view::npos)
    return std::nullopt;
  std::vector<long long> sides;
  for (std::string_view rest = size; !rest.empty();)
    sides.push_back(parse_integer(take_field(rest, "xX")).value_or(0));
  if (sides.size() < 2 || sides.size() > 3)
    throw Error(fmt::format("{} is not a size; write it as in 6x10 or 3x4x5", quote(size)));
  detail::check_volume(sides, "the board " + quote(size));
  // A box that is one cell thick is flat, whichever side that is.
  if (const auto thin = std::ranges::find(sides, 1); sides.size() == 3 && thin != sides.end())
    sides.erase(thin);
  if (sides.size() == 2) sides.insert(sides.begin(), 1);
  if (lattice != Lattice::square && sides[0] > 1)
    throw Error("only square cells make a solid; give two sides, as in 6x6");
  std::map<Point, char> cells;
  const int slant = lattice == Lattice::square ? 0 : 1;
  for (int layer = 0; layer < sides[0]; ++layer) {
    for (int row = 0; row < sides[1]; ++row) {
      for (int column = 0; column < (1 + slant) * sides[2];
           column += lattice == Lattice::hexagonal ? 2 : 1)
        cells[from_page(lattice, {layer, row, column - slant * row})] = '#';
    }
  }
  return detail::board_of(lattice, cells);
}

Board read_board(std::istream& input, const std::string& name, const std::vector<Piece>& pieces) {
  std::string letters;
  for (const Piece& piece : pieces) {
    if (piece.name.size() == 1 && piece.name.find_first_of("#?.") != 0) letters += piece.name;
  }
  LineReader reader(input, name);
  Drawing drawing(pieces.empty() ? Lattice::square : pieces.front().lattice, "#?." + letters);
  while (const auto line = reader.next()) {
    if (!is_remark(*line, letters)) drawing.add_line(*line, reader);
  }
  if (drawing.is_empty()) throw reader.error("the board has no cells; draw each as '#'");
  return drawing.finish();
}

std::vector<Piece> read_pieces(std::istream& input, const std::string& name, Lattice lattice) {
  LineReader reader(input, name);
  std::vector<Piece> pieces;
  std::set<std::string> names;
  Drawing drawing(lattice, "#.");
  std::size_t heading_line = 0;
  std::size_t cells = 0;
  const auto finish_piece = [&] {
    if (drawing.is_empty())
      throw Error(name, heading_line,
                  fmt::format("piece {} has no cells; draw each as '#' under its name",
                              quote(pieces.back().name)));
    pieces.back().cells = drawing.finish().cells;
    pieces.back().lattice = lattice;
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
      drawing.add_line(*line, reader);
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
