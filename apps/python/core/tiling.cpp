#include "bindings.hpp"

#include <dlx/puzzles/tiling.hpp>
#include "draw/tiling_picture.hpp"

#include <dlx/verify.hpp>

#include <array>
#include <sstream>

namespace dlx::python {
namespace {

using puzzles::Lattice;
using puzzles::Tiling;

/// The board and the pieces are as the program takes them, but with a file's text in place of its
/// name.
void make_tiling(Tiling* place, const std::string& board, const std::string& pieces,
                 const std::optional<std::string>& copies, bool may_flip, Lattice lattice) {
  std::istringstream pieces_text(pieces);
  std::istringstream board_text(board);
  auto set = puzzles::named_pieces(pieces);
  if (!set && pieces.find('\n') == std::string::npos)
    throw Error(quote(pieces) +
                " is no set of pieces; name one, or give names and drawings on several lines");
  if (!set) set = read_pieces(pieces_text, "pieces", lattice);
  for (puzzles::Piece& piece : *set) {
    if (copies) piece.copies = puzzles::parse_copies(*copies);
  }
  const auto box = box_board(board, set->front().lattice);
  new (place) Tiling(box ? *box : read_board(board_text, "board", *set), *set, may_flip);
}

puzzles::Layout layout_of(const Tiling& tiling, const Cover& cover) {
  if (verify(tiling.problem(), cover)) throw Error("these options are no tiling");
  return tiling.layout(cover);
}

/// The name of each piece, with its cells as a drawing has them.
nb::list pieces_of(const Tiling& tiling, const Cover& cover) {
  const puzzles::Layout layout = layout_of(tiling, cover);
  const puzzles::Cells cells = layout.cells();
  const puzzles::Cells places = on_page(layout.lattice, cells);
  const bool is_solid = bounds(places).second.layer > 1;
  nb::list pieces;
  std::vector<nb::list> cells_by_piece(layout.names.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto [layer, row, column] = places[i];
    if (const int piece = layout.at(cells[i]); piece >= 0)
      cells_by_piece[piece].append(is_solid ? nb::make_tuple(layer, row, column)
                                            : nb::make_tuple(row, column));
  }
  for (std::size_t piece = 0; piece < layout.names.size(); ++piece)
    pieces.append(nb::make_tuple(layout.names[piece], cells_by_piece[piece]));
  return pieces;
}

}  // namespace

void bind_tiling(nb::module_& core) {
  const nb::arg any;
  nb::enum_<Lattice>(core, "Lattice")
      .value("square", Lattice::square)
      .value("hexagonal", Lattice::hexagonal)
      .value("triangular", Lattice::triangular);
  nb::class_<Tiling>(core, "Tiling")
      .def("__init__", make_tiling, any, any, nb::arg().none(), any, any)
      .def("problem", [](const Tiling& tiling) { return to_python(tiling.problem()); })
      .def("symmetries", &Tiling::symmetries)
      .def("pieces", pieces_of)
      .def("text",
           [](const Tiling& tiling, const Cover& cover) {
             return draw::to_text(layout_of(tiling, cover), false);
           })
      .def("svg", [](const Tiling& tiling, const Cover& cover) {
        return draw::svg_sheet(std::array{draw::to_svg(layout_of(tiling, cover))});
      });
}

}  // namespace dlx::python
